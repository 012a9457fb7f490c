//! Parses a text into entries. Every word and number ends up in some entry.

use std::collections::VecDeque;

use super::{
    cursor::{Cursor, Token},
    entry::{BreakBefore, Entry, EntryKind, WeaponOrSkill},
    markup::tidy,
    numbers::Column,
    usage::Usage,
    vocabulary::{Label, StatField, is_connective},
};
use crate::scenario::armoury::ARMOURY;

/// More words than this in a row are a sentence, and not the name of a weapon or a skill.
const LONGEST_NAME: usize = 6;

pub struct EntryReader<'a> {
    cursor: Cursor<'a>,
    /// The cells of a table's row, read together.
    ready: VecDeque<Entry>,
    /// The columns of the current table, or empty outside a table.
    columns: Vec<Column>,
    /// Whether the cursor is under a skills heading, where a lone number is a skill's value.
    among_skills: bool,
}

impl Iterator for EntryReader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.ready.is_empty() && !self.read_row() {
            let break_before = self.skip_punctuation()?;
            let (start, kind, end) = self.read(break_before);
            if matches!(kind, EntryKind::Stat(..) | EntryKind::Name) {
                self.among_skills = false;
            }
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
        Self { cursor, ready: VecDeque::new(), columns: Vec::new(), among_skills: false }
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
        let (kind, end) = if let Some(end) = start.aside() {
            (EntryKind::Prose, end)
        } else if let Some((columns, end)) = start.columns() {
            // With no valid row after them the labels are prose. They are still consumed together,
            // so that the last does not take the row's first number as its value.
            let kind =
                if row(end, &columns).is_some() { EntryKind::Heading } else { EntryKind::Prose };
            self.columns = columns;
            (kind, end)
        } else if let Some((stat, amount, end)) = start.stat().or_else(|| start.stat_reversed()) {
            (EntryKind::Stat(stat, amount), end)
        } else if let Some((start, end)) = given_name(start) {
            return (start, EntryKind::Name, end);
        } else if let Some(found) = self.heading(start) {
            found
        } else if start.word().is_some() {
            self.phrase(start, break_before)
        } else {
            (EntryKind::Prose, start.token().1.skip("%"))
        };
        (start, kind, end)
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
            Label::Skills => self.among_skills = true,
            Label::Heading | Label::Attack | Label::Stat(StatField::Attacks)
                if stands_alone && !has_value => {}
            _ => return None,
        }
        Some((EntryKind::Heading, end))
    }

    /// Parses a run of words: a weapon or a skill if suitable values follow, and otherwise prose.
    fn phrase(&mut self, start: Cursor<'a>, break_before: BreakBefore) -> (EntryKind, Cursor<'a>) {
        let (words, name_end) = words(start);
        let (usage, end) = Usage::read(name_end);
        let value = name_end.skip_separator();
        let ends_title = value
            .stat_reversed()
            .is_some_and(|(stat, ..)| stat == StatField::Level || value.token().1.is_adjacent());
        if usage.is_empty() || ends_title {
            return (EntryKind::Prose, name_end);
        }
        let name: String = tidy(start.until(name_end)).collect();
        let label = start.label().filter(|(_, after)| after.at == name_end.at).map(|it| it.0);
        let built_in =
            if let Some(Label::BuiltInSkill(built_in)) = label { Some(built_in) } else { None };
        let is_known = built_in.is_some() || ARMOURY.weapon(&name).is_some();
        let is_sentence = words.len() > LONGEST_NAME
            || words.last().is_some_and(|word| is_connective(word))
            || (!is_known
                && !usage.is_weapon_like()
                && end.is_mid_sentence()
                && !self.among_skills);
        let is_numbered_title =
            break_before != BreakBefore::None && end.skip_wrapping(":").stat().is_some();
        let counts = match label {
            Some(Label::Stat(_)) => usage.percent,
            Some(Label::Damage | Label::Range | Label::Defense) => false,
            _ => {
                usage.is_more_than_a_number()
                    || is_known
                    || (self.among_skills && !is_numbered_title)
            }
        };
        if counts && !is_sentence {
            (EntryKind::WeaponOrSkill(Box::new(WeaponOrSkill { name, built_in, usage })), end)
        } else {
            (EntryKind::Prose, end)
        }
    }
}

/// Collects words up to the first that starts another entry.
fn words<'a>(start: Cursor<'a>) -> (Vec<&'a str>, Cursor<'a>) {
    let label_end = start.label().map_or(start.at, |(_, end)| end.at);
    let mut words = Vec::<&str>::new();
    let mut end = start;
    loop {
        let within_label = end.at < label_end;
        let next =
            if within_label { end.skip_wrapping(".") } else { wrapped(start, end).unwrap_or(end) };
        let Some((word, after)) = next.word() else { break };
        if let (Some(first), Some(last), false) = (words.first(), words.last(), within_label) {
            let begins_stat = next.stat().is_some_and(|(stat, _, after)| {
                let in_sentence = word.starts_with(char::is_lowercase) && after.is_mid_sentence();
                stat == StatField::Level || !(is_connective(last) || in_sentence)
            });
            // As in "1d6 de fogo Faca 30/20".
            let begins_name = first.starts_with(char::is_lowercase)
                && word.starts_with(char::is_uppercase)
                && !is_connective(last);
            if begins_stat || begins_name || next.is_at_detail() {
                break;
            }
        }
        words.truncate(LONGEST_NAME);
        words.push(word);
        end = after;
    }
    (words, end)
}

/// The start of the next line, if a weapon's name is broken across the two.
fn wrapped<'a>(start: Cursor<'a>, end: Cursor<'a>) -> Option<Cursor<'a>> {
    let next = end.line_break()?;
    let ends = std::iter::successors(next.word(), |(_, after)| after.word());
    let mut names = ends.take(3).map(|(_, after)| start.until(after));
    names.any(|name| ARMOURY.weapon(name).is_some()).then_some(next)
}

/// The span after "Name:", up to a stat, a comma, a semicolon or the end of the line.
fn given_name(start: Cursor) -> Option<(Cursor, Cursor)> {
    let start = start.skip_label(Label::Name)?.mark(":=-")?.skip_spaces();
    let mut end = start;
    while !end.is_at_line_end() && end.mark(",;").is_none() && end.stat().is_none() {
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
