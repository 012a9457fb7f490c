//! Labelled numbers: `CON 12`, `IP: 1-3`, `14PVs`, and tables of them.

use super::{
    cursor::{Cursor, Token},
    vocabulary::{Figure, Label, is_ordinal_ending, is_through},
};

/// A number from the text, and how it was arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub value: i64,
    pub reading: Reading,
}

/// How a value follows from what was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Exact,
    /// The middle of a range, as in `8 a 12`.
    Middle,
    Guessed,
    /// Hit points followed by heroic points, as in `22+10`.
    WithoutHeroic,
}

impl Amount {
    pub fn exact(value: i64) -> Self {
        Self { value, reading: Reading::Exact }
    }

    fn guessed(value: i64) -> Self {
        Self { value, reading: Reading::Guessed }
    }
}

/// A table's column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    Figure(Figure),
}

impl Cursor<'_> {
    /// A number, or the middle of a range with its half rounded up.
    pub fn amount(self) -> Option<(Amount, Self)> {
        let (low, after) = self.number()?;
        let link = after.skip("%");
        let link = link.mark("-~").or_else(|| Some(link.word().filter(|it| is_through(it.0))?.1));
        Some(match link.and_then(Self::number).filter(|&(high, _)| high >= low) {
            Some((high, end)) => {
                (Amount { value: (low + high + 1) / 2, reading: Reading::Middle }, end)
            }
            None => (Amount::exact(low), after),
        })
    }

    /// Skips the punctuation between a label and its number, but not a minus sign.
    pub fn lead(self) -> Self {
        let next = self.skip(".:=[(…");
        let dash = next
            .mark("-")
            .filter(|after| self.is_glued() && next.at == self.at || !after.is_glued());
        dash.unwrap_or(next)
    }

    /// Parses a label and then its number, on the same line or the next.
    pub fn figure(self) -> Option<(Figure, Amount, Self)> {
        let (label, after) = self.label()?;
        let start = after.lead();
        let start = start.line_break().filter(|it| it.figure_reversed().is_none()).unwrap_or(start);
        let (amount, end) = start.amount()?;
        let figure = match label {
            Label::Figure(figure) => figure,
            // A higher number after "Attack" is a weapon's.
            Label::Attack if amount.value < 10 => Figure::Attacks,
            _ => return None,
        };
        let (amount, end) = end.rest_of(figure, amount)?;
        Some((figure, amount, end.mark("])").unwrap_or(end)))
    }

    /// Parses what follows a stat's first number. `None` if that makes the number unreliable.
    fn rest_of(self, figure: Figure, amount: Amount) -> Option<(Amount, Self)> {
        let Amount { value, .. } = amount;
        if let Some((other, end)) = self.mark("/").and_then(Self::number) {
            // Hit points are given as those left, out of the maximum.
            let value = if figure == Figure::Hp { value.max(other) } else { value };
            return (figure != Figure::Attacks).then_some((Amount::guessed(value), end));
        }
        if let Some((_, end)) = self.mark("+").and_then(Self::number) {
            let heroic = figure == Figure::Hp && amount.reading == Reading::Exact;
            let reading = if heroic { Reading::WithoutHeroic } else { Reading::Guessed };
            return Some((Amount { value, reading }, end));
        }
        // Sheets print an attribute's test value beside it.
        if let Some((test, end)) = self.skip("([=-").number()
            && matches!(figure, Figure::Attribute(_))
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
                if self.is_glued() && word.len() < 3 && self.label().is_none() =>
            {
                None
            }
            (Token::Mark('.' | ','), next)
                if self.is_glued() && next.is_glued() && next.is_stray_number() =>
            {
                None
            }
            _ if self.is_stray_number() => None,
            _ => Some((amount, self)),
        }
    }

    fn is_stray_number(self) -> bool {
        self.number().is_some() && self.figure_reversed().is_none()
    }

    /// Parses a number and then its label: `14PVs`, `2 ataques`, `6º nível`.
    pub fn figure_reversed(self) -> Option<(Figure, Amount, Self)> {
        let (amount, after) = self.amount()?;
        let ending = after.word().filter(|&(word, _)| after.is_glued() && is_ordinal_ending(word));
        let ordinal = after.mark("ºª°").or(ending.map(|(_, end)| end));
        let (figure, end) = match ordinal.map_or(after, |end| end.skip("-")).label()? {
            (Label::Figure(Figure::Attribute(_)), _) => return None,
            (Label::Figure(figure), end) => (figure, end),
            (Label::Attack, end) if amount.value == 1 => (Figure::Attacks, end),
            _ => return None,
        };
        let has_own_number = ordinal.is_none() && end.skip(":=[").number().is_some();
        (!has_own_number && !end.is_mid_sentence()).then_some((figure, amount, end))
    }

    /// Skips the separators and line breaks between two cells of a table.
    pub fn next_cell(self) -> Self {
        const RULINGS: &str = ",;:/-+=#[]";
        self.skip_wrapping(RULINGS).skip_wrapping(RULINGS).aligned()
    }

    /// Parses a table's header row: three or more labels with no numbers between them.
    pub fn columns(self) -> Option<(Vec<Column>, Self)> {
        let mut columns = Vec::new();
        let mut end = self;
        while let Some((label, after)) = end.next_cell().label() {
            let column = match label {
                Label::Name if columns.is_empty() => Column::Name,
                Label::Figure(figure) => Column::Figure(figure),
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
