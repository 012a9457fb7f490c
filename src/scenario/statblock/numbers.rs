//! Labelled numbers: `CON 12`, `IP: 1-3`, `14PVs`, and tables of them.

use super::{
    cursor::{Cursor, Token},
    vocabulary::{Label, StatField, is_ordinal_ending},
};
use crate::rules::Dice;

/// A number from the text, and how it was arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub value: i64,
    pub interpretation: Interpretation,
    /// A stat that is printed as a part of it: heroic points in `22+10`, or wounds in `5/9`.
    pub implied: Option<(StatField, i64)>,
}

/// How a value follows from what was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpretation {
    Exact,
    /// The middle of a range, as in `8 a 12`.
    Middle,
    Guessed,
    /// The mean of dice, as in `1d6+10`.
    Mean,
    /// Mentioned in a sentence, and so giving way to a value with a label of its own.
    Mentioned,
}

impl Amount {
    pub fn new(value: i64, interpretation: Interpretation) -> Self {
        Self { value, interpretation, implied: None }
    }

    pub fn exact(value: i64) -> Self {
        Self::new(value, Interpretation::Exact)
    }

    pub fn guessed(value: i64) -> Self {
        Self::new(value, Interpretation::Guessed)
    }

    /// A half is rounded up.
    pub fn middle(low: i64, high: i64) -> Self {
        Self::new((low + high + 1) / 2, Interpretation::Middle)
    }
}

/// A table's column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    Stat(StatField),
}

impl Cursor<'_> {
    /// A number, or the middle of a range with its half rounded up.
    pub fn amount(self) -> Option<(Amount, Self)> {
        let (low, after) = self.number()?;
        Some(match after.range_link().and_then(Self::number).filter(|&(high, _)| high >= low) {
            Some((high, end)) => (Amount::middle(low, high), end),
            None => (Amount::exact(low), after),
        })
    }

    /// Consumes what joins the two ends of a range.
    pub fn range_link(self) -> Option<Self> {
        let link = self.skip("%");
        link.mark("-~").or_else(|| link.one_of("a,ate,ou,or,to"))
    }

    /// The mean of dice and their bonus, with a half rounded up.
    pub fn mean_of_dice(self) -> Option<(Amount, Self)> {
        let (printed, end) = self.dice()?;
        let Dice { count, die, bonus } = printed.dice.parse().ok()?;
        let mean = (i64::from(count) * i64::from(die.0 + 1) + 1) / 2 + i64::from(bonus);
        (mean >= 0 && !printed.plus_strength)
            .then_some((Amount::new(mean, Interpretation::Mean), end))
    }

    /// Skips the punctuation between a label and its number, but not a minus sign.
    pub fn skip_separator(self) -> Self {
        let next = self.skip(".:=[(…");
        let dash = next
            .mark("-")
            .filter(|after| self.is_adjacent() && next.at == self.at || !after.is_adjacent());
        dash.unwrap_or(next)
    }

    /// Parses a label and then its number, on the same line or the next.
    pub fn stat(self) -> Option<(StatField, Amount, Self)> {
        // `AG1 11` is AGI with a misread letter, and not AG with a value of 1.
        let is_longer =
            |(_, after): &(_, Self)| self.label().is_none_or(|(_, end)| end.at < after.at);
        let scanned = self.scanned_label().filter(is_longer).and_then(|(stat, after)| {
            let (stat, amount, end) = Self::value_of(Label::Stat(stat), after)?;
            Some((stat, Amount { interpretation: Interpretation::Guessed, ..amount }, end))
        });
        scanned.or_else(|| self.label().and_then(|(label, after)| Self::value_of(label, after)))
    }

    fn value_of(label: Label, after: Self) -> Option<(StatField, Amount, Self)> {
        if label == Label::Stat(StatField::Attacks)
            && let Some((amount, end)) = after.scanned_attacks()
        {
            return Some((StatField::Attacks, amount, end));
        }
        let start = after.skip_separator();
        let start =
            start.mark("+").filter(|_| label == Label::Stat(StatField::Ip)).unwrap_or(start);
        let start = start.line_break().filter(|it| it.stat_reversed().is_none()).unwrap_or(start);
        if let Label::Stat(stat @ (StatField::Attribute(_) | StatField::Hp)) = label
            && let Some((amount, end)) = start.mean_of_dice()
        {
            return Some((stat, amount, end.mark("])").unwrap_or(end)));
        }
        let (amount, end) = start.scanned_number().or_else(|| start.amount())?;
        let stat = match label {
            Label::Stat(stat) => stat,
            // A higher number after "Attack" is a weapon's.
            Label::Attack if amount.value < 10 => StatField::Attacks,
            _ => return None,
        };
        let (amount, end) = end.stat_suffix(stat, amount)?;
        Some((stat, amount, end.mark("])").unwrap_or(end)))
    }

    /// Parses what follows a stat's first number. `None` if that makes the number unreliable.
    fn stat_suffix(self, stat: StatField, amount: Amount) -> Option<(Amount, Self)> {
        let Amount { value, .. } = amount;
        let out_of =
            self.mark("/").or_else(|| self.one_of("de,of").filter(|_| stat == StatField::Hp));
        if let Some((other, end)) = out_of.and_then(Self::number) {
            // Hit points are given as those left, out of the maximum.
            let amount = match stat {
                StatField::Attacks => return None,
                StatField::Hp => Amount {
                    implied: Some((StatField::Wounds, (other - value).abs())),
                    ..if value <= other { Amount::exact(other) } else { Amount::guessed(value) }
                },
                StatField::Magic | StatField::Faith | StatField::Heroic if value == other => amount,
                _ => Amount::guessed(value),
            };
            return Some((amount, end));
        }
        if let Some((more, end)) = self.skip("(").mark("+").and_then(Self::number) {
            if stat != StatField::Hp {
                return Some((Amount::guessed(value), end));
            }
            let end = end
                .skip_label(Label::Stat(StatField::Heroic))
                .filter(|it| it.skip_separator().number().is_none())
                .unwrap_or(end);
            return Some((Amount { implied: Some((StatField::Heroic, more)), ..amount }, end));
        }
        // Sheets print an attribute's test value beside it.
        if let Some((test, end)) = self.skip("([=-").number()
            && matches!(stat, StatField::Attribute(_))
            && test == 4 * value
        {
            return Some((amount, end.skip("%)]")));
        }
        match self.token() {
            (Token::Mark('%'), _) => None,
            // A scan may have read a 0 or a 1 as a letter.
            (Token::Word(letter @ ("O" | "l" | "I")), end)
                if value < 10 && self.label().is_none() && self.scanned_label().is_none() =>
            {
                Some((Amount::guessed(value * 10 + i64::from(letter != "O")), end))
            }
            (Token::Word(word), _)
                if self.is_adjacent() && word.len() < 3 && self.label().is_none() =>
            {
                None
            }
            (Token::Mark('.' | ','), next)
                if self.is_adjacent() && next.is_adjacent() && next.is_stray_number() =>
            {
                None
            }
            _ if self.is_stray_number() => None,
            _ => Some((amount, self)),
        }
    }

    fn is_stray_number(self) -> bool {
        self.number().is_some() && self.stat_reversed().is_none() && self.scanned_label().is_none()
    }

    /// Parses a number and then its label: `14PVs`, `2 ataques`, `6º nível`.
    pub fn stat_reversed(self) -> Option<(StatField, Amount, Self)> {
        let (mut amount, mut after) = self.amount()?;
        if let Some((heroic, end)) = after.mark("+").and_then(Self::number)
            && end.skip_label(Label::Stat(StatField::Hp)).is_some()
        {
            amount.implied = Some((StatField::Heroic, heroic));
            after = end;
        }
        let ending =
            after.word().filter(|&(word, _)| after.is_adjacent() && is_ordinal_ending(word));
        let ordinal = after.mark("ºª°").or(ending.map(|(_, end)| end));
        let (stat, end) = match ordinal.map_or(after, |end| end.skip("-")).label()? {
            (Label::Stat(StatField::Attribute(_)), _) => return None,
            (Label::Stat(stat), end) => (stat, end),
            (Label::Attack, end) if amount.value == 1 => (StatField::Attacks, end),
            _ => return None,
        };
        let has_own_number = ordinal.is_none() && end.skip(":=[").number().is_some();
        (!has_own_number && !end.is_mid_sentence()).then_some((stat, amount, end))
    }

    /// Skips the separators and line breaks between two cells of a table.
    pub fn next_cell(self) -> Self {
        const SEPARATORS: &str = ",;:/-+=#[]";
        self.skip_wrapping(SEPARATORS).skip_wrapping(SEPARATORS).skip_spaces()
    }

    /// Parses a table's header row: three or more labels with no numbers between them.
    pub fn columns(self) -> Option<(Vec<Column>, Self)> {
        let mut columns = Vec::new();
        let mut end = self;
        while let Some((label, after)) = end.next_cell().label() {
            let column = match label {
                Label::Name if columns.is_empty() => Column::Name,
                Label::Stat(stat) => Column::Stat(stat),
                _ => break,
            };
            if columns.contains(&column) {
                return None;
            }
            columns.push(column);
            end = after.skip(".");
        }
        (columns.len() > 2).then_some((columns, end))
    }
}
