//! Groups a text's entries by fighter, and finds the entry that names each.

use super::{
    entry::{Entry, Opens, What},
    reader::Reader,
    vocabulary::{Figure, is_race},
};

/// The entries of one fighter, with the prose around them.
pub struct Block<'a> {
    pub text: &'a str,
    pub entries: Vec<Entry>,
}

/// Splits a text into blocks. A new one begins where the stats of the current one repeat.
pub struct Blocks<'a> {
    reader: Reader<'a>,
    open: Block<'a>,
    /// The index of each stat's first entry in the current block.
    seen: Vec<(Figure, usize)>,
    /// The first stat to repeat since the last title. One repeat alone is taken for a typo or an
    /// aside.
    repeat: Option<Repeat>,
}

/// A stat that appears twice, with the indices of both entries.
#[derive(Clone, Copy)]
struct Repeat {
    figure: Figure,
    first: usize,
    again: usize,
}

impl<'a> Blocks<'a> {
    pub fn of(text: &'a str) -> Self {
        let open = Block { text, entries: Vec::new() };
        Self { reader: Reader::new(text), open, seen: Vec::new(), repeat: None }
    }

    /// Records the newest entry, and returns the index at which a new block begins, if one does.
    fn boundary(&mut self) -> Option<usize> {
        let again = self.open.entries.len() - 1;
        let after_title = again > 0
            && self.open.entries[again - 1].opens != Opens::Nothing
            && self.open.is_title(again - 1);
        if after_title && self.open.entries[again].opens != Opens::Nothing {
            self.repeat = None;
        }
        let figure = self.open.entries[again].figure()?;
        let Some(&(_, first)) = self.seen.iter().find(|(seen, _)| *seen == figure) else {
            self.seen.push((figure, again));
            return None;
        };
        let this = Repeat { figure, first, again };
        let repeat = *self.repeat.get_or_insert(this);
        let opens_sheet = after_title
            && self.open.entries[again].opens != Opens::Nothing
            && matches!(figure, Figure::Attribute(_));
        (repeat.figure != figure || opens_sheet).then(|| self.open.start_of_next(repeat))
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        let mut boundary = None;
        while boundary.is_none()
            && let Some(entry) = self.reader.next()
        {
            self.open.push(entry);
            boundary = self.boundary();
        }
        let later = self.open.entries.split_off(boundary.unwrap_or(self.open.entries.len()));
        let entries = std::mem::replace(&mut self.open.entries, later);
        let figures = self.open.entries.iter().enumerate();
        self.seen = figures.filter_map(|(at, entry)| Some((entry.figure()?, at))).collect();
        self.repeat = None;
        (!entries.is_empty()).then_some(Block { text: self.open.text, entries })
    }
}

impl<'a> Block<'a> {
    /// Appends an entry. Prose on one line is merged, and so is a long passage except for its last
    /// lines.
    fn push(&mut self, entry: Entry) {
        const LINES_KEPT_APART: usize = 8;
        match self.entries.last_mut() {
            Some(last) if last.is_prose() && entry.is_prose() && entry.opens == Opens::Nothing => {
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
        self.entries.iter().find(|entry| entry.figure().is_some()).map(|entry| entry.line)
    }

    /// Whether it has enough stats to be a fighter, and not prose that mentions one or two.
    pub fn is_fighter(&self) -> bool {
        let weight = |entry: &Entry| match entry.figure() {
            Some(Figure::Attribute(_)) => 3,
            Some(Figure::Hp | Figure::Ip | Figure::Attacks) => 2,
            _ if entry.deals_damage() => 2,
            _ => 0,
        };
        // The threshold is two attributes, or any three stats or weapons.
        self.entries.iter().map(weight).sum::<usize>() >= 6
    }

    /// Whether an entry could be a fighter's name.
    fn is_title(&self, index: usize) -> bool {
        const MOST_WORDS: usize = 10;
        let entry = &self.entries[index];
        let text = self.text_of(index);
        let leads_figures = || {
            let next = self.entries.get(index + 1);
            text.starts_with(char::is_uppercase)
                && next.is_some_and(|it| it.figure().is_some() && it.opens == Opens::Nothing)
        };
        match entry.what {
            What::Name => true,
            What::Prose => {
                (entry.opens != Opens::Nothing || leads_figures())
                    && text.starts_with(char::is_alphabetic)
                    && text.split_whitespace().nth(MOST_WORDS).is_none()
                    && !text.contains([':', '\n'])
            }
            _ => false,
        }
    }

    /// The best index, between a stat and its repeat, for the next block to begin at.
    fn start_of_next(&self, Repeat { first, again, .. }: Repeat) -> usize {
        let opens = |at: usize| self.entries[at].opens;
        let last = |fits: &dyn Fn(usize) -> bool| (first + 1..=again).rev().find(|&at| fits(at));
        last(&|at| matches!(self.entries[at].what, What::Name))
            .or_else(|| last(&|at| self.is_title(at) && opens(at) == Opens::Paragraph))
            .or_else(|| last(&|at| self.is_title(at)))
            .or_else(|| last(&|at| opens(at) == Opens::Paragraph))
            .or_else(|| last(&|at| opens(at) == Opens::Line))
            .unwrap_or(again)
    }

    /// The index of the entry that names the fighter, and whether there were other candidates.
    pub fn title(&self) -> Option<(usize, bool)> {
        if let Some(given) = self.entries.iter().position(|it| matches!(it.what, What::Name)) {
            return Some((given, false));
        }
        let body = self.entries.iter().position(|it| it.figure().is_some() || it.deals_damage())?;
        let titles: Vec<_> = (0..body).filter(|&at| self.is_title(at)).collect();
        let describes = |at: usize| {
            let text = self.text_of(at);
            let is_sentence = self.text[self.entries[at].bytes.end..].starts_with('.');
            is_sentence || text.contains(',') || text.split_whitespace().next().is_some_and(is_race)
        };
        let best = titles.iter().rev().find(|&&at| !describes(at)).or(titles.first())?;
        Some((*best, titles.len() > 1))
    }
}
