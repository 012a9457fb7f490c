//! The values that knobs take, and how they are read from flags.

use std::{fmt, ops::RangeInclusive};

use strum::IntoEnumIterator;

use super::{FighterStat, Knob};
use crate::{
    board::{Cell, Facing, Metres},
    language::meant,
    rules::{Dice, ForbiddenOrders, FormatVersion, HouseRules, WantedValue, WeaponRange},
    scenario::{Controller, Fault, NameKind, set_rule},
};

/// A value for a knob. It displays in the syntax of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnobValue {
    Number(i32),
    /// One of a house rule's few settings.
    Choice(&'static str),
    Player(Controller),
    Dice(Dice),
    /// Both of a weapon's ranges at once.
    Ranges(WeaponRange),
    Cell(Cell),
    Facing(Facing),
    Orders(ForbiddenOrders),
}

/// The values that a knob takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnobDomain {
    Numbers(RangeInclusive<i32>),
    Choices(Vec<KnobValue>),
    Dice,
    Cells,
    Orders,
}

impl KnobValue {
    /// The number that a range of values steps through. For dice it is their bonus.
    pub fn ordinal(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Dice(dice) => Some(dice.bonus),
            _ => None,
        }
    }

    /// The same kind of value with another [`Self::ordinal`].
    pub fn with_ordinal(self, ordinal: i32) -> Self {
        match self {
            Self::Dice(dice) => Self::Dice(Dice { bonus: ordinal, ..dice }),
            _ => Self::Number(ordinal),
        }
    }
}

impl KnobDomain {
    /// The range of [`KnobValue::ordinal`], if the values have one.
    pub fn ordinals(&self) -> Option<RangeInclusive<i32>> {
        match self {
            Self::Numbers(range) => Some(range.clone()),
            Self::Dice => Some(-Dice::LARGEST_BONUS..=Dice::LARGEST_BONUS),
            Self::Choices(_) | Self::Cells | Self::Orders => None,
        }
    }
}

impl Knob {
    /// Parses a value for this knob, as a file or a flag gives it.
    pub fn read(self, text: &str) -> Result<KnobValue, Fault> {
        let text = text.trim();
        let bad = |wanted| Fault::BadRule {
            rule: self.field().to_owned(),
            found: text.to_owned(),
            wanted,
        };
        match (self, self.domain()) {
            (Self::Player(_), _) => Controller::meant(text).map(KnobValue::Player),
            (Self::Rule(rule), domain) => {
                let mut rules = HouseRules::defaults(FormatVersion::NEWEST);
                set_rule(&mut rules, rule.into(), text)?;
                let usual = rules.get(rule);
                let value = match domain {
                    KnobDomain::Choices(all) => all.into_iter().find(|it| it.to_string() == usual),
                    KnobDomain::Orders => Some(KnobValue::Orders(rules.forbid)),
                    _ => usual.parse().ok().map(KnobValue::Number),
                };
                value.ok_or_else(|| Fault::unknown(NameKind::Word, text, []))
            }
            (Self::Stat(_, stat), KnobDomain::Numbers(range)) => {
                if let (FighterStat::Range(_), Some((normal, maximum))) = (stat, pair(text)) {
                    let [normal, maximum] = [normal, maximum].map(Metres);
                    return Ok(KnobValue::Ranges(WeaponRange { normal, maximum }));
                }
                let number =
                    text.trim_end_matches('%').parse().ok().filter(|it| range.contains(it));
                number.map(KnobValue::Number).ok_or_else(|| bad(WantedValue::Between(range)))
            }
            (_, KnobDomain::Dice) => text
                .parse()
                .map(KnobValue::Dice)
                .map_err(|why| Fault::BadDice(text.to_owned(), why)),
            (_, KnobDomain::Cells) => {
                let (x, y) = pair(text).ok_or_else(|| Fault::NotACell(text.to_owned()))?;
                Ok(KnobValue::Cell(Cell::new(x, y)))
            }
            (_, KnobDomain::Choices(_) | KnobDomain::Orders) => {
                let words: Vec<_> =
                    Facing::iter().map(|it| KnobValue::Facing(it).to_string()).collect();
                let unknown =
                    || Fault::unknown(NameKind::Word, text, words.iter().map(String::as_str));
                meant(text, Facing::iter(), Into::into).map(KnobValue::Facing).ok_or_else(unknown)
            }
        }
    }
}

/// `(3, 4)`, `3,4` or `3/4`.
fn pair(text: &str) -> Option<(i32, i32)> {
    let (first, second) = text.trim_matches(['(', ')']).split_once([',', '/'])?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

impl fmt::Display for KnobValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Choice(word) => f.write_str(word),
            Self::Player(player) => f.write_str(player.into()),
            Self::Dice(dice) => dice.fmt(f),
            Self::Ranges(WeaponRange { normal, maximum }) => write!(f, "({normal}, {maximum})"),
            Self::Cell(cell) => cell.fmt(f),
            Self::Facing(facing) => write!(f, "{facing:?}"),
            Self::Orders(orders) => orders.fmt(f),
        }
    }
}
