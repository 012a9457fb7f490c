//! Parses a text into entries. Every word and number ends up in some entry.

use std::collections::VecDeque;

use super::{
    cursor::{Cursor, Token},
    entry::{Entry, Named, Opens, What},
    figures::Column,
    markup::tidy,
    usage::Usage,
    vocabulary::{Figure, Label, is_connective},
};
use crate::scenario::armoury::ARMOURY;

/// More words than this in a row are a sentence, and not the name of a weapon or a skill.
const LONGEST_NAME: usize = 6;

pub struct Reader<'a> {
    cursor: Cursor<'a>,
    /// The cells of a table's row, read together.
    ready: VecDeque<Entry>,
    /// The columns of the current table, or empty outside a table.
    columns: Vec<Column>,
    /// Whether the cursor is under a skills heading, where a lone number is a skill's value.
    among_skills: bool,
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        if self.ready.is_empty() && !self.read_row() {
            let opens = self.skip_punctuation()?;
            let (start, what, end) = self.read(opens);
            if matches!(what, What::Figure(..) | What::Name) {
                self.among_skills = false;
            }
            self.cursor = end;
            return Some(entry(what, start, end, opens));
        }
        self.ready.pop_front()
    }
}

fn entry(what: What, start: Cursor, end: Cursor, opens: Opens) -> Entry {
    Entry { what, bytes: start.at..end.at.max(start.at), line: start.line, opens }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let cursor = Cursor::new(text);
        Self { cursor, ready: VecDeque::new(), columns: Vec::new(), among_skills: false }
    }

    /// Advances to the start of the next entry. `None` at the end of the text.
    fn skip_punctuation(&mut self) -> Option<Opens> {
        let mut opens = if self.cursor.at == 0 { Opens::Paragraph } else { Opens::Nothing };
        loop {
            self.cursor = self.cursor.aligned();
            let (token, after) = self.cursor.token();
            match token {
                Token::End => return None,
                Token::Break { blank_line: true } => opens = Opens::Paragraph,
                Token::Break { blank_line: false } => opens = opens.max(Opens::Line),
                Token::Mark('(') if self.cursor.aside().is_some() => return Some(opens),
                Token::Mark(_) => {}
                // The numbering of a list.
                Token::Number(_)
                    if opens != Opens::Nothing
                        && after.mark(".)").and_then(Cursor::word).is_some() => {}
                _ => return Some(opens),
            }
            self.cursor = after;
        }
    }

    /// Parses the entry at the cursor, and returns its start, its kind and its end.
    fn read(&mut self, opens: Opens) -> (Cursor<'a>, What, Cursor<'a>) {
        let start = self.cursor;
        let (what, end) = if let Some(end) = start.aside() {
            (What::Prose, end)
        } else if let Some((columns, end)) = start.columns() {
            // With no valid row after them the labels are prose. They are still consumed together,
            // so that the last does not take the row's first number as its value.
            let what = if row(end, &columns).is_some() { What::Heading } else { What::Prose };
            self.columns = columns;
            (what, end)
        } else if let Some((figure, amount, end)) =
            start.figure().or_else(|| start.figure_reversed())
        {
            (What::Figure(figure, amount), end)
        } else if let Some((start, end)) = given_name(start) {
            return (start, What::Name, end);
        } else if let Some(found) = self.heading(start) {
            found
        } else if start.word().is_some() {
            self.phrase(start, opens)
        } else {
            (What::Prose, start.token().1.skip("%"))
        };
        (start, what, end)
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
    fn heading(&mut self, start: Cursor<'a>) -> Option<(What, Cursor<'a>)> {
        let (label, end) = start.label()?;
        let stands_alone = end.mark(":").is_some() || end.is_at_line_end();
        let has_value = matches!(end.lead().peek(), Token::Number(_) | Token::Dice(_));
        match label {
            Label::BlindFighting => return Some((What::BlindFighting, end)),
            Label::Skills => self.among_skills = true,
            Label::Heading | Label::Attack | Label::Figure(Figure::Attacks)
                if stands_alone && !has_value => {}
            _ => return None,
        }
        Some((What::Heading, end))
    }

    /// Parses a run of words: a weapon or a skill if suitable values follow, and otherwise prose.
    fn phrase(&mut self, start: Cursor<'a>, opens: Opens) -> (What, Cursor<'a>) {
        let (words, name_end) = words(start);
        let (usage, end) = Usage::read(name_end);
        let value = name_end.lead();
        let ends_title = value
            .figure_reversed()
            .is_some_and(|(figure, ..)| figure == Figure::Level || value.token().1.is_glued());
        if usage.is_empty() || ends_title {
            return (What::Prose, name_end);
        }
        let name: String = tidy(start.until(name_end)).collect();
        let label = start.label().filter(|(_, after)| after.at == name_end.at).map(|it| it.0);
        let knack = if let Some(Label::Knack(knack)) = label { Some(knack) } else { None };
        let is_known = knack.is_some() || ARMOURY.weapon(&name).is_some();
        let is_sentence = words.len() > LONGEST_NAME
            || words.last().is_some_and(|word| is_connective(word))
            || (!is_known && !usage.is_martial() && end.is_mid_sentence() && !self.among_skills);
        let is_numbered_title =
            opens != Opens::Nothing && end.skip_wrapping(":").figure().is_some();
        let counts = match label {
            Some(Label::Figure(_)) => usage.percent,
            Some(Label::Damage | Label::Range | Label::Defense) => false,
            _ => usage.is_telling() || is_known || (self.among_skills && !is_numbered_title),
        };
        if counts && !is_sentence {
            (What::Named(Box::new(Named { name, knack, usage })), end)
        } else {
            (What::Prose, end)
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
            let begins_figure = next.figure().is_some_and(|(figure, _, after)| {
                let in_sentence = word.starts_with(char::is_lowercase) && after.is_mid_sentence();
                figure == Figure::Level || !(is_connective(last) || in_sentence)
            });
            // As in "1d6 de fogo Faca 30/20".
            let begins_name = first.starts_with(char::is_lowercase)
                && word.starts_with(char::is_uppercase)
                && !is_connective(last);
            if begins_figure || begins_name || next.is_at_detail() {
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
    let start = start.past(Label::Name)?.mark(":=-")?.aligned();
    let mut end = start;
    while !end.is_at_line_end() && end.mark(",;").is_none() && end.figure().is_none() {
        end = end.token().1;
    }
    (end.at > start.at).then_some((start, end))
}

/// A table's row, if it has exactly a cell for each column.
fn row<'a>(start: Cursor<'a>, columns: &[Column]) -> Option<(VecDeque<Entry>, Cursor<'a>)> {
    let figures = columns.iter().filter_map(|column| match column {
        Column::Figure(figure) => Some(*figure),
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
            end = end.skip(",;").aligned();
            starts.push(end);
            end = end.amount().map_or_else(|| end.token().1, |(_, after)| after);
        }
        end = *starts.get(starts.len().checked_sub(columns.len())? + 1)?;
        cells.push_back(entry(What::Name, start, end, Opens::Paragraph));
    }
    for figure in figures {
        let cell = end.next_cell();
        let (amount, after) = cell.amount().filter(|(_, after)| after.mark("%").is_none())?;
        let opens = if cells.is_empty() { Opens::Line } else { Opens::Nothing };
        cells.push_back(entry(What::Figure(figure, amount), cell, after, opens));
        end = after;
    }
    end.skip(",;/").number().is_none().then_some((cells, end))
}
