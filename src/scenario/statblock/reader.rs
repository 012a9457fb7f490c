//! Parses a text into entries. Every word and number ends up in some entry.

use std::collections::VecDeque;

use super::{
    blocks::without_count,
    cursor::{Cursor, Token},
    entry::{BreakBefore, Entry, EntryKind},
    equipment::Equipment,
    numbers::{Amount, Column, Interpretation},
    phrase::{self, LONGEST_NAME, Section},
    vocabulary::{Label, StatField},
};

pub struct EntryReader<'a> {
    cursor: Cursor<'a>,
    /// The cells of a table's row, read together.
    ready: VecDeque<Entry>,
    /// The columns of the current table, or empty outside a table.
    columns: Vec<Column>,
    section: Section,
    last: LastEntry,
}

/// What the entry before the cursor was, where that changes how the next is read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastEntry {
    Ip,
    Prose,
    Other,
}

impl Iterator for EntryReader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.ready.is_empty() && !self.read_row() {
            let break_before = self.skip_punctuation()?;
            if break_before == BreakBefore::Paragraph && self.section == Section::Equipment {
                self.section = Section::Other;
            }
            let (start, kind, end) = self.read(break_before);
            let is_a_figure = matches!(kind, EntryKind::Stat(stat, _) if stat != StatField::Ip || self.section != Section::Equipment);
            if is_a_figure || matches!(kind, EntryKind::Name) {
                self.section = Section::Other;
            }
            self.last = match kind {
                EntryKind::Stat(StatField::Ip, _) | EntryKind::Protection(_) => LastEntry::Ip,
                EntryKind::Prose => LastEntry::Prose,
                _ => LastEntry::Other,
            };
            self.cursor = end;
            return Some(entry(kind, start, end, break_before));
        }
        self.ready.pop_front()
    }
}

fn entry(kind: EntryKind, start: Cursor, end: Cursor, break_before: BreakBefore) -> Entry {
    Entry { kind, bytes: start.at..end.at.max(start.at), line: start.line, break_before }
}

impl<'a> EntryReader<'a> {
    pub fn new(text: &'a str) -> Self {
        let cursor = Cursor::new(text);
        Self {
            cursor,
            ready: VecDeque::new(),
            columns: Vec::new(),
            section: Section::Other,
            last: LastEntry::Other,
        }
    }

    /// Advances to the start of the next entry. `None` at the end of the text.
    fn skip_punctuation(&mut self) -> Option<BreakBefore> {
        let mut break_before =
            if self.cursor.at == 0 { BreakBefore::Paragraph } else { BreakBefore::None };
        loop {
            self.cursor = self.cursor.skip_spaces();
            let (token, after) = self.cursor.token();
            match token {
                Token::End => return None,
                Token::Break { blank_line: true } => break_before = BreakBefore::Paragraph,
                Token::Break { blank_line: false } => {
                    break_before = break_before.max(BreakBefore::Line)
                }
                Token::Mark('(') if self.cursor.aside().is_some() => return Some(break_before),
                Token::Mark(_) => {}
                // The numbering of a list.
                Token::Number(_)
                    if break_before != BreakBefore::None
                        && after.mark(".)").and_then(Cursor::word).is_some() => {}
                _ => return Some(break_before),
            }
            self.cursor = after;
        }
    }

    /// Parses the entry at the cursor, and returns its start, its kind and its end.
    fn read(&mut self, break_before: BreakBefore) -> (Cursor<'a>, EntryKind, Cursor<'a>) {
        let start = self.cursor;
        let listed = self.section == Section::Equipment;
        let (kind, end) = if let Some(end) = start.aside() {
            // The armour that the IP comes from.
            let worn = start.skip("(").equipment(self.last == LastEntry::Ip);
            match worn.filter(|(it, after)| {
                matches!(it, Equipment::Armor(_)) && after.mark(")").is_some()
            }) {
                Some((armor, _)) => (EntryKind::Equipment(armor), end),
                None => phrase::bracketed_weapon(start).unwrap_or((EntryKind::Prose, end)),
            }
        } else if let Some((columns, end)) = start.columns() {
            // With no valid row after them the labels are prose. They are still consumed together,
            // so that the last does not take the row's first number as its value.
            let kind =
                if row(end, &columns).is_some() { EntryKind::Heading } else { EntryKind::Prose };
            self.columns = columns;
            (kind, end)
        } else if let Some((values, end)) = start.protection() {
            (EntryKind::Protection(values), end)
        } else if let Some(end) = title_with_a_trait(start, break_before) {
            (EntryKind::Prose, end)
        } else if let Some((found, end)) = start.creature_trait() {
            (EntryKind::Trait(found), end)
        } else if let Some(found) = self.stat(start) {
            found
        } else if let Some((found, end)) = start.equipment(listed) {
            (EntryKind::Equipment(found), end)
        } else if let Some(found) = phrase::counted_weapon(start).filter(|(kind, _)| {
            listed || matches!(kind, EntryKind::WeaponOrSkill(it) if it.usage.is_weapon_like())
        }) {
            found
        } else if let Some((start, end)) = given_name(start) {
            return (start, EntryKind::Name, end);
        } else if let Some(found) = self.heading(start) {
            found
        } else if start.word().is_some() {
            phrase::read(start, break_before, self.section)
        } else {
            (EntryKind::Prose, start.token().1.skip("%"))
        };
        (start, kind, end)
    }

    /// A stat with no punctuation between it and prose is only mentioned, unless it has a label before
    /// it and the prose could be a name.
    fn stat(&self, start: Cursor<'a>) -> Option<(EntryKind, Cursor<'a>)> {
        let labelled = start.stat();
        let (stat, amount, end) = labelled.or_else(|| start.stat_reversed())?;
        let before = start
            .word_before()
            .filter(|_| self.last == LastEntry::Prose && stat != StatField::Level);
        let is_mentioned = before.is_some_and(|word| {
            labelled.is_none() || word.starts_with(char::is_lowercase) && end.is_mid_sentence()
        });
        let amount = if is_mentioned {
            Amount { interpretation: Interpretation::Mentioned, ..amount }
        } else {
            amount
        };
        Some((EntryKind::Stat(stat, amount), end))
    }

    /// Queues the cells of the current table's next row, and returns whether there was one.
    fn read_row(&mut self) -> bool {
        match row(self.cursor, &self.columns) {
            Some((entries, end)) => {
                self.ready = entries;
                self.cursor = end;
            }
            None => self.columns.clear(),
        }
        !self.ready.is_empty()
    }

    /// Parses a label that has no value after it.
    fn heading(&mut self, start: Cursor<'a>) -> Option<(EntryKind, Cursor<'a>)> {
        let (label, end) = start.label()?;
        let stands_alone = end.mark(":").is_some() || end.is_at_line_end();
        let has_value = matches!(end.skip_separator().peek(), Token::Number(_) | Token::Dice(_));
        match label {
            Label::BlindFighting => return Some((EntryKind::BlindFighting, end)),
            Label::Skills => self.section = Section::Skills,
            Label::Equipment
                if stands_alone
                    && (!has_value || end.skip_separator().count_before().is_some()) =>
            {
                self.section = Section::Equipment
            }
            Label::Heading | Label::Attack | Label::Stat(StatField::Attacks)
                if stands_alone && !has_value => {}
            _ => return None,
        }
        Some((EntryKind::Heading, end))
    }
}

/// The end of a name such as "Aranha Morta-viva", which heads a sheet and holds a trait's word.
fn title_with_a_trait(start: Cursor<'_>, break_before: BreakBefore) -> Option<Cursor<'_>> {
    const LONGEST_DESCRIPTION: usize = 30;
    if break_before != BreakBefore::Paragraph {
        return None;
    }
    start.traits_in_name().next()?;
    let end = start.within_name().last()?;
    let rest_of_line = end.rest().split('\n').next().unwrap_or_default();
    let is_whole = end.stat().is_some()
        || end.skip(":").is_at_line_end()
        || without_count(rest_of_line).0.trim().is_empty();
    // Lines of words alone may stand between a name and its sheet.
    let continues = |at: &Cursor<'_>| match at.peek() {
        Token::Word(_) | Token::Mark(_) => true,
        Token::Break { blank_line } => !blank_line || at.token().1.stat().is_some(),
        _ => at.line == start.line && at.peek() != Token::End,
    };
    let opens_a_sheet = std::iter::successors(Some(end), |at| continues(at).then(|| at.token().1))
        .take(LONGEST_DESCRIPTION)
        .any(|at| matches!(at.stat(), Some((StatField::Attribute(_), ..))));
    (is_whole && opens_a_sheet).then_some(end)
}

/// The span after "Name:", up to a stat, a comma, a semicolon or the end of the line.
fn given_name(start: Cursor) -> Option<(Cursor, Cursor)> {
    let start = start.skip_label(Label::Name)?.mark(":=-")?.skip_spaces();
    let mut end = start;
    let is_a_label = |at: Cursor| {
        at.word().is_some_and(|(_, after)| after.mark(":").is_some()) && at.at > start.at
    };
    while !end.is_at_line_end()
        && end.mark(",;").is_none()
        && end.stat().is_none()
        && !is_a_label(end)
    {
        end = end.token().1;
    }
    (end.at > start.at).then_some((start, end))
}

/// A table's row, if it has exactly a cell for each column.
fn row<'a>(start: Cursor<'a>, columns: &[Column]) -> Option<(VecDeque<Entry>, Cursor<'a>)> {
    let stats = columns.iter().filter_map(|column| match column {
        Column::Stat(stat) => Some(*stat),
        Column::Name => None,
    });
    if columns.is_empty() {
        return None;
    }
    let start = start.next_cell();
    let mut cells = VecDeque::new();
    let mut end = start;
    if columns[0] == Column::Name {
        // A name may end in a number, so the cells are counted from the end of the line.
        let mut starts = Vec::new();
        while !end.skip(",;").is_at_line_end() {
            if starts.len() > columns.len() + 2 * LONGEST_NAME {
                return None;
            }
            end = end.skip(",;").skip_spaces();
            starts.push(end);
            end = end.amount().map_or_else(|| end.token().1, |(_, after)| after);
        }
        end = *starts.get(starts.len().checked_sub(columns.len())? + 1)?;
        cells.push_back(entry(EntryKind::Name, start, end, BreakBefore::Paragraph));
    }
    for stat in stats {
        let cell = end.next_cell();
        let (amount, after) = cell.amount().filter(|(_, after)| after.mark("%").is_none())?;
        let break_before = if cells.is_empty() { BreakBefore::Line } else { BreakBefore::None };
        cells.push_back(entry(EntryKind::Stat(stat, amount), cell, after, break_before));
        end = after;
    }
    end.skip(",;/").number().is_none().then_some((cells, end))
}
