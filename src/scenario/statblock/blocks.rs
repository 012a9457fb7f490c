//! Groups a text's entries by fighter, and finds the entry that names each.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    entry::{BreakBefore, Entry, EntryKind},
    reader::EntryReader,
    vocabulary::{StatField, is_description, is_page_title},
};

/// The entries of one fighter, with the prose around them.
pub struct StatBlock<'a> {
    pub text: &'a str,
    pub entries: Vec<Entry>,
}

/// Splits a text into blocks. A new one begins where the stats of the current one repeat.
pub struct StatBlocks<'a> {
    reader: EntryReader<'a>,
    current: StatBlock<'a>,
    /// The index of each stat's first entry in the current block.
    seen: Vec<(StatField, usize)>,
    /// The first stat to repeat since the last title. One repeat alone is taken for a typo or an
    /// aside.
    repeat: Option<Repeat>,
}

/// A stat that appears twice, with the indices of both entries.
#[derive(Clone, Copy)]
struct Repeat {
    stat: StatField,
    first: usize,
    again: usize,
}

impl<'a> StatBlocks<'a> {
    pub fn of(text: &'a str) -> Self {
        let current = StatBlock { text, entries: Vec::new() };
        Self { reader: EntryReader::new(text), current, seen: Vec::new(), repeat: None }
    }

    /// Records the newest entry, and returns the index at which a new block begins, if one does.
    fn boundary(&mut self) -> Option<usize> {
        let again = self.current.entries.len() - 1;
        let after_title = again > 0
            && self.current.entries[again - 1].break_before != BreakBefore::None
            && self.current.is_title(again - 1);
        if after_title && self.current.entries[again].break_before != BreakBefore::None {
            self.repeat = None;
        }
        let stat = self.current.entries[again].stat()?;
        let Some(&(_, first)) = self.seen.iter().find(|(seen, _)| *seen == stat) else {
            self.seen.push((stat, again));
            return None;
        };
        let this = Repeat { stat, first, again };
        let repeat = *self.repeat.get_or_insert(this);
        let opens_sheet = after_title
            && self.current.entries[again].break_before != BreakBefore::None
            && matches!(stat, StatField::Attribute(_));
        (repeat.stat != stat || opens_sheet).then(|| self.current.start_of_next(repeat))
    }
}

impl<'a> Iterator for StatBlocks<'a> {
    type Item = StatBlock<'a>;

    fn next(&mut self) -> Option<StatBlock<'a>> {
        let mut boundary = None;
        while boundary.is_none()
            && let Some(entry) = self.reader.next()
        {
            self.current.push(entry);
            boundary = self.boundary();
        }
        let later = self.current.entries.split_off(boundary.unwrap_or(self.current.entries.len()));
        let entries = std::mem::replace(&mut self.current.entries, later);
        let stats = self.current.entries.iter().enumerate();
        self.seen = stats.filter_map(|(at, entry)| Some((entry.stat()?, at))).collect();
        self.repeat = None;
        (!entries.is_empty()).then_some(StatBlock { text: self.current.text, entries })
    }
}

impl<'a> StatBlock<'a> {
    /// Appends an entry. Prose on one line is merged, and so is a long passage except for its last
    /// lines.
    fn push(&mut self, entry: Entry) {
        const LINES_KEPT_APART: usize = 8;
        match self.entries.last_mut() {
            Some(last)
                if last.is_prose()
                    && entry.is_prose()
                    && entry.break_before == BreakBefore::None =>
            {
                last.bytes.end = entry.bytes.end;
            }
            _ => self.entries.push(entry),
        }
        if let Some(start) = self.entries.len().checked_sub(LINES_KEPT_APART + 2)
            && self.entries[start..].iter().all(Entry::is_prose)
        {
            let merged = self.entries.remove(start + 1);
            self.entries[start].bytes.end = merged.bytes.end;
        }
    }

    pub fn text_of(&self, index: usize) -> &'a str {
        &self.text[self.entries[index].bytes.clone()]
    }

    /// The line of its first stat.
    pub fn first_line(&self) -> Option<usize> {
        self.entries.iter().find(|entry| entry.stat().is_some()).map(|entry| entry.line)
    }

    /// Whether it has enough stats to be a fighter, and not prose that mentions one or two.
    pub fn is_fighter(&self) -> bool {
        let weight = |entry: &Entry| match entry.stat() {
            Some(StatField::Attribute(_)) => 3,
            Some(StatField::Hp | StatField::Ip | StatField::Attacks) => 2,
            _ if entry.deals_damage() => 2,
            _ => 0,
        };
        // The threshold is two attributes, or any three stats or weapons.
        self.entries.iter().map(weight).sum::<usize>() >= 6
    }

    /// Whether an entry could be a fighter's name.
    fn is_title(&self, index: usize) -> bool {
        const MAX_WORDS: usize = 10;
        let entry = &self.entries[index];
        let text = self.text_of(index);
        let precedes_stats = || {
            let next = self.entries.get(index + 1);
            text.starts_with(char::is_uppercase)
                && next
                    .is_some_and(|it| it.stat().is_some() && it.break_before == BreakBefore::None)
        };
        match entry.kind {
            EntryKind::Name => true,
            EntryKind::Prose => {
                (entry.break_before != BreakBefore::None || precedes_stats())
                    && without_count(text).0.starts_with(char::is_alphabetic)
                    && text.split_whitespace().nth(MAX_WORDS).is_none()
                    && !text.contains([':', '\n'])
            }
            _ => false,
        }
    }

    /// The best index, between a stat and its repeat, for the next block to begin at.
    fn start_of_next(&self, Repeat { first, again, .. }: Repeat) -> usize {
        let break_before = |at: usize| self.entries[at].break_before;
        let last = |fits: &dyn Fn(usize) -> bool| (first + 1..=again).rev().find(|&at| fits(at));
        last(&|at| matches!(self.entries[at].kind, EntryKind::Name))
            .or_else(|| {
                last(&|at| {
                    self.is_title(at)
                        && break_before(at) == BreakBefore::Paragraph
                        && !self.describes(at)
                })
            })
            .or_else(|| last(&|at| self.is_title(at) && break_before(at) == BreakBefore::Paragraph))
            .or_else(|| last(&|at| self.is_title(at)))
            .or_else(|| last(&|at| break_before(at) == BreakBefore::Paragraph))
            .or_else(|| last(&|at| break_before(at) == BreakBefore::Line))
            .unwrap_or(again)
    }

    /// The index of the entry that names the fighter, and whether there were other candidates.
    pub fn title(&self) -> Option<(usize, bool)> {
        if let Some(given) = self.entries.iter().position(|it| matches!(it.kind, EntryKind::Name)) {
            return Some((given, false));
        }
        let body = self.entries.iter().position(|it| it.stat().is_some() || it.deals_damage())?;
        let titles: Vec<_> = (0..body).filter(|&at| self.is_title(at)).collect();
        let heads_a_page =
            |at: &usize| self.text_of(*at).split_whitespace().next().is_some_and(is_page_title);
        let names: Vec<_> =
            titles.iter().copied().filter(|at| !heads_a_page(at) && !self.describes(*at)).collect();
        // The lines right under a name describe it.
        let is_under_a_name = |at: &usize| {
            self.entries[*at].break_before == BreakBefore::Line
                && at.checked_sub(1).is_some_and(|above| names.contains(&above))
        };
        let best = names.iter().rfind(|at| !is_under_a_name(at));
        let best = best.or(titles.iter().find(|at| !heads_a_page(at))).or(titles.last())?;
        Some((*best, titles.len() > 1))
    }

    /// Whether a possible title reads as a description: a sentence, a race, or a class with its level.
    fn describes(&self, index: usize) -> bool {
        let text = self.text_of(index);
        let is_sentence = self.text[self.entries[index].bytes.end..].starts_with('.');
        let next =
            self.entries.get(index + 1).filter(|next| next.break_before == BreakBefore::None);
        let has_a_level = next.is_some_and(|next| next.stat() == Some(StatField::Level));
        is_sentence
            || has_a_level
            || text.contains(',')
            || text.split_whitespace().next().is_some_and(is_description)
    }
}

/// A title without its count, as in "Esqueleto (x5)" or "5x Esqueleto", and that count.
pub fn without_count(title: &str) -> (&str, Option<usize>) {
    static COUNT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?i)^(\d{1,9})\s*[x×]\s+|\s*[(\[]\s*(\d{1,9})\s*[x×]\s*[)\]]?\s*$|(?:\s*[(\[]\s*|\s+)[x×]\s*(\d{1,9})\s*[)\]]?\s*$";
        Regex::new(pattern).expect("a valid pattern")
    });
    let Some(found) = COUNT.captures(title) else { return (title, None) };
    let whole = found.get_match();
    let name = if whole.start() == 0 { &title[whole.end()..] } else { &title[..whole.start()] };
    (name, found.iter().skip(1).flatten().find_map(|digits| digits.as_str().parse().ok()))
}
