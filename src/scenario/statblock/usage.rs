//! What is printed after a weapon's or a skill's name: values, damage and range.

use super::{
    Quote,
    cursor::{Cursor, Token},
    equipment::Equipment,
    numbers::Amount,
    scans::with_digits,
    vocabulary::{BuiltInSkill, Label, StatField, is_metres},
};
use crate::rules::{Attribute, damage::DamageKind};

#[derive(Debug, Default)]
pub struct Usage {
    /// A weapon's attack value, or a skill's only value.
    pub attack: Option<Amount>,
    pub defense: Option<Amount>,
    pub percent: bool,
    pub damage: Option<PrintedDamage>,
    /// The normal range, and the maximum if it is given.
    pub range: Option<(i64, Option<i64>)>,
    /// Its ranges when thrown, as for `range`.
    pub thrown: Option<(i64, Option<i64>)>,
    pub kind: Option<DamageKind>,
    /// An aside in brackets, after the name.
    pub aside: Option<Quote>,
}

#[derive(Debug)]
pub struct PrintedDamage {
    /// As printed, and not yet checked against the limits.
    pub dice: String,
    pub plus_strength: bool,
    pub form: DamageForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageForm {
    Dice,
    /// With letters for digits.
    Scanned,
    /// A bare number, for which a one-sided die stands in.
    Flat,
}

/// The punctuation allowed before a labelled detail.
const BETWEEN: &str = ",;:.-/()[]•·";

impl Usage {
    /// Whether there is more than a lone number, which could be anything.
    pub fn is_more_than_a_number(&self) -> bool {
        self.percent || self.is_weapon_like()
    }

    /// Whether it has a defence, damage or a range, as only a weapon does.
    pub fn is_weapon_like(&self) -> bool {
        self.defense.is_some()
            || self.damage.is_some()
            || self.range.is_some()
            || self.thrown.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.attack.is_none() && !self.is_weapon_like()
    }

    /// Reads as much as there is, which may be nothing.
    pub fn read(name_end: Cursor) -> (Self, Cursor) {
        let mut usage = Self::default();
        let mut end = name_end;
        if let Some(after) = end.aside() {
            usage.aside = Some(Quote::new(end.line, end.until(after)));
            end = after;
        }
        let end = usage.read_on(end);
        (usage, end)
    }

    /// Reads whatever further details there are.
    pub fn read_on<'a>(&mut self, mut end: Cursor<'a>) -> Cursor<'a> {
        while let Some(after) = self.detail(end) {
            end = after.mark("])").unwrap_or(after);
        }
        end
    }

    fn detail<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let labelled = start.skip_wrapping(BETWEEN).label();
        let labelled =
            labelled.and_then(|(label, after)| self.labelled(label, after.skip_separator()));
        labelled.or_else(|| self.values(start)).or_else(|| self.damage(start.skip(",:-([")))
    }

    fn labelled<'a>(&mut self, label: Label, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let start = start.line_break().unwrap_or(start);
        let value = match label {
            Label::Damage => return self.damage(start).or_else(|| self.flat_damage(start)),
            Label::Range | Label::Thrown => {
                let field = if label == Label::Range { &mut self.range } else { &mut self.thrown };
                let (range, end) = start.range().filter(|_| field.is_none())?;
                *field = Some(range);
                return Some(end);
            }
            Label::Attack if self.attack.is_none() => return self.pair(start),
            Label::Defense if self.defense.is_none() => &mut self.defense,
            _ => return None,
        };
        let (amount, end) = start.amount()?;
        *value = Some(amount);
        Some(end.skip("%"))
    }

    /// Parses unlabelled values. On the next line, or after the damage, a lone number does not
    /// count.
    fn values<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        if self.attack.is_some() || self.defense.is_some() {
            return None;
        }
        let start = start.skip_separator();
        let needs_mark = start.line_break().is_some() || self.damage.is_some();
        let start = start.line_break().unwrap_or(start);
        let has_mark = start.skill()?.1.mark("%/").is_some();
        if needs_mark && !has_mark { None } else { self.pair(start) }
    }

    /// `45/40`, `30%` or `45`.
    fn pair<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        if let Some(([attack, defense], end)) = start.range_of_pairs() {
            self.attack = Some(attack);
            self.defense = Some(defense);
            return Some(end);
        }
        let (attack, after) = start.skill()?;
        let slash = after.skip("%").mark("/").map(|it| it.line_break().unwrap_or(it));
        let defense = slash.and_then(|it| it.scanned_number().or_else(|| it.amount()));
        let end = defense.map_or(after, |(_, end)| end).skip("%");
        // Three numbers are a date.
        if end.mark("/").and_then(Cursor::number).is_some() {
            return None;
        }
        self.percent = after.mark("%").is_some();
        self.attack = Some(attack);
        self.defense = defense.map(|(amount, _)| amount).or(self.defense);
        Some(end)
    }

    /// Dice, and the kind of damage if it follows: `1d6 de fogo`.
    fn damage<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let (damage, end) = start.dice().filter(|_| self.damage.is_none())?;
        self.damage = Some(damage);
        let kind = end.skip("(").maybe("de,por,of").damage_kind();
        let kind = kind.filter(|&(kind, after)| {
            kind != DamageKind::Poison && after.skip_separator().number().is_none()
        });
        self.kind = kind.map(|(kind, _)| kind);
        Some(kind.map_or(end, |(_, after)| after))
    }

    /// `dano 2`.
    fn flat_damage<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let (value, end) = start.number().filter(|&(value, end)| {
            value > 0 && self.damage.is_none() && end.mark("%/").is_none()
        })?;
        if end.range_link().and_then(Cursor::number).is_some() {
            return None;
        }
        let bonus = end.mark("+").and_then(Cursor::strength_bonus);
        self.damage = Some(PrintedDamage {
            dice: format!("1d1+{}", value - 1),
            plus_strength: bonus.is_some(),
            form: DamageForm::Flat,
        });
        Some(bonus.unwrap_or(end))
    }
}

impl Cursor<'_> {
    /// A skill's value. A scanned one needs a digit, or any capital O would count.
    fn skill(self) -> Option<(Amount, Self)> {
        let scanned = self
            .scanned_number()
            .filter(|(_, end)| self.until(*end).contains(|c: char| c.is_ascii_digit()));
        scanned.or_else(|| self.amount())
    }

    /// `20/20 a 40/50`, as its middle.
    fn range_of_pairs(self) -> Option<([Amount; 2], Self)> {
        let pair = |start: Self| {
            let (attack, after) = start.number()?;
            let (defense, end) = after.skip("%").mark("/")?.number()?;
            Some((attack, defense, end.skip("%")))
        };
        let (low_attack, low_defense, after) = pair(self)?;
        let (attack, defense, end) = pair(after.range_link()?)?;
        Some(([Amount::middle(low_attack, attack), Amount::middle(low_defense, defense)], end))
    }

    /// `1d6`, `1D6 + 5`, `1d6+bônus`.
    pub fn dice(self) -> Option<(PrintedDamage, Self)> {
        let (Token::Dice(printed), mut end) = self.token() else { return None };
        let dice = with_digits(printed);
        let mut form = if dice == printed { DamageForm::Dice } else { DamageForm::Scanned };
        let mut bonus = None;
        let mut plus_strength = false;
        loop {
            let plus = end.mark("+").map(|it| it.skip_wrapping(""));
            let signed = plus.or(end.mark("-"));
            let scanned =
                plus.and_then(Self::scanned_number).map(|(amount, after)| (amount.value, after));
            let number = scanned.or_else(|| signed?.number());
            if let Some((number, after)) =
                number.filter(|(_, after)| bonus.is_none() && after.mark("%/").is_none())
            {
                bonus = Some(if plus.is_some() { number } else { -number });
                form = if scanned.is_some() { DamageForm::Scanned } else { form };
                end = after;
            } else if let Some(after) = plus.and_then(Self::strength_bonus) {
                plus_strength = true;
                end = after;
            } else {
                let dice = format!("{dice}{:+}", bonus.unwrap_or(0));
                return Some((PrintedDamage { dice, plus_strength, form }, end));
            }
        }
    }

    /// `40/100`, `40m/100m` or `30 metros`.
    fn range(self) -> Option<((i64, Option<i64>), Self)> {
        let distance = |start: Self| {
            let (metres, end) = start.number().filter(|(_, end)| end.mark("%").is_none())?;
            Some((metres, end.word().filter(|it| is_metres(it.0)).map_or(end, |it| it.1)))
        };
        let (normal, end) = distance(self)?;
        let maximum = end.mark("/-").and_then(distance).filter(|&(maximum, _)| maximum >= normal);
        Some(((normal, maximum.map(|(maximum, _)| maximum)), maximum.map_or(end, |(_, end)| end)))
    }

    fn strength_bonus(self) -> Option<Self> {
        let strength = Label::Stat(StatField::Attribute(Attribute::Str));
        self.skip_label(Label::Bonus).or_else(|| self.skip_label(strength))
    }

    /// Whether a weapon's labelled detail begins here, and so its name has ended.
    pub fn is_at_detail(self) -> bool {
        self.label().is_some_and(|(label, end)| {
            Usage::default().labelled(label, end.skip_separator()).is_some()
        })
    }

    /// Skips a few words in brackets, such as `(couro)` or `(x2)`, if they hold no values.
    pub fn aside(self) -> Option<Self> {
        const MAX_TOKENS: usize = 16;
        let mut next = self.mark("(")?;
        next.word()?;
        if next.equipment(false).is_some_and(|(it, _)| matches!(it, Equipment::Ammo { .. }))
            || next.creature_trait().is_some()
            || next.protection().is_some()
        {
            return None;
        }
        // A shield in brackets tells where some IP comes from.
        let labelled =
            next.label().filter(|(label, _)| *label != Label::BuiltInSkill(BuiltInSkill::Shield));
        if labelled.is_some_and(|(_, after)| {
            after.skip_separator().word().is_none() && after.mark(")").is_none()
        }) {
            return None;
        }
        for _ in 0..MAX_TOKENS {
            match next.token() {
                (Token::Mark(')'), end) => return Some(end),
                (Token::Mark('%' | '/') | Token::Break { .. } | Token::End, _) => return None,
                (_, after) => next = after,
            }
        }
        None
    }
}
