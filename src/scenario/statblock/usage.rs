//! What is printed after a weapon's or a skill's name: values, damage and range.

use super::{
    Quote,
    cursor::{Cursor, Token},
    numbers::Amount,
    vocabulary::{BuiltInSkill, Label, StatField, is_metres},
};
use crate::rules::Attribute;

#[derive(Debug, Default)]
pub struct Usage {
    /// A weapon's attack value, or a skill's only value.
    pub attack: Option<Amount>,
    pub defense: Option<Amount>,
    pub percent: bool,
    pub damage: Option<PrintedDamage>,
    /// The normal range, and the maximum if it is given.
    pub range: Option<(i64, Option<i64>)>,
    /// An aside in brackets, after the name.
    pub aside: Option<Quote>,
}

#[derive(Debug)]
pub struct PrintedDamage {
    /// As printed, and not yet checked against the limits.
    pub dice: String,
    pub plus_strength: bool,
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
        self.defense.is_some() || self.damage.is_some() || self.range.is_some()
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
        while let Some(after) = usage.detail(end) {
            end = after.mark("])").unwrap_or(after);
        }
        (usage, end)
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
            Label::Damage => return self.damage(start),
            Label::Range => return self.range(start),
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
        let has_mark = start.amount()?.1.mark("%/").is_some();
        if needs_mark && !has_mark { None } else { self.pair(start) }
    }

    /// `45/40`, `30%` or `45`.
    fn pair<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let (attack, after) = start.amount()?;
        let slash = after.skip("%").mark("/");
        let defense = slash.and_then(|it| it.line_break().unwrap_or(it).amount());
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

    /// `1d6`, `1D6 + 5`, `1d6+bônus`.
    fn damage<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let (Token::Dice(dice), mut end) = start.token() else { return None };
        if self.damage.is_some() {
            return None;
        }
        let mut bonus = None;
        let mut plus_strength = false;
        loop {
            let plus = end.mark("+").map(|it| it.skip_wrapping(""));
            let minus = end.mark("-");
            let number = plus.or(minus).and_then(Cursor::number);
            let number = number.filter(|(_, after)| bonus.is_none() && after.mark("%/").is_none());
            if let Some((number, after)) = number {
                bonus = Some(if plus.is_some() { number } else { -number });
                end = after;
            } else if let Some(after) = plus.and_then(Cursor::strength_bonus) {
                plus_strength = true;
                end = after;
            } else {
                let dice = format!("{dice}{:+}", bonus.unwrap_or(0));
                self.damage = Some(PrintedDamage { dice, plus_strength });
                return Some(end);
            }
        }
    }

    /// `40/100`, `40m/100m` or `30 metros`.
    fn range<'a>(&mut self, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let distance = |start: Cursor<'a>| {
            let (metres, end) = start.number()?;
            Some((metres, end.word().filter(|it| is_metres(it.0)).map_or(end, |it| it.1)))
        };
        let (normal, end) = distance(start).filter(|_| self.range.is_none())?;
        let maximum = end.mark("/-").and_then(distance).filter(|&(maximum, _)| maximum >= normal);
        self.range = Some((normal, maximum.map(|(maximum, _)| maximum)));
        Some(maximum.map_or(end, |(_, end)| end))
    }
}

impl Cursor<'_> {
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
