//! Labelled numbers: `CON 12`, `IP: 1-3`, `14PVs`, and tables of them.

use super::{
    cursor::{Cursor, Token},
    vocabulary::{Label, StatField, is_ordinal_ending, is_range_word},
};

/// A number from the text, and how it was arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub value: i64,
    pub interpretation: Interpretation,
}

/// How a value follows from what was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpretation {
    Exact,
    /// The middle of a range, as in `8 a 12`.
    Middle,
    Guessed,
    /// Hit points followed by heroic points, as in `22+10`.
    WithoutHeroic,
}

impl Amount {
    pub fn exact(value: i64) -> Self {
        Self { value, interpretation: Interpretation::Exact }
    }

    fn guessed(value: i64) -> Self {
        Self { value, interpretation: Interpretation::Guessed }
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
        let link = after.skip("%");
        let link =
            link.mark("-~").or_else(|| Some(link.word().filter(|it| is_range_word(it.0))?.1));
        Some(match link.and_then(Self::number).filter(|&(high, _)| high >= low) {
            Some((high, end)) => (
                Amount { value: (low + high + 1) / 2, interpretation: Interpretation::Middle },
                end,
            ),
            None => (Amount::exact(low), after),
        })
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
        let (label, after) = self.label()?;
        let start = after.skip_separator();
        let start = start.line_break().filter(|it| it.stat_reversed().is_none()).unwrap_or(start);
        let (amount, end) = start.amount()?;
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
        if let Some((other, end)) = self.mark("/").and_then(Self::number) {
            // Hit points are given as those left, out of the maximum.
            let value = if stat == StatField::Hp { value.max(other) } else { value };
            return (stat != StatField::Attacks).then_some((Amount::guessed(value), end));
        }
        if let Some((_, end)) = self.mark("+").and_then(Self::number) {
            let heroic = stat == StatField::Hp && amount.interpretation == Interpretation::Exact;
            let interpretation =
                if heroic { Interpretation::WithoutHeroic } else { Interpretation::Guessed };
            return Some((Amount { value, interpretation }, end));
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
                if value < 10 && self.label().is_none() =>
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
        self.number().is_some() && self.stat_reversed().is_none()
    }

    /// Parses a number and then its label: `14PVs`, `2 ataques`, `6º nível`.
    pub fn stat_reversed(self) -> Option<(StatField, Amount, Self)> {
        let (amount, after) = self.amount()?;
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
