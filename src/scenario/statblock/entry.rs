//! The entries that a text is parsed into, before they are grouped by fighter.

use std::ops::Range;

use super::{
    Quote, Remark,
    equipment::Equipment,
    markup::tidy,
    numbers::{Amount, Interpretation},
    protection::PrintedProtection,
    traits::Trait,
    usage::Usage,
    vocabulary::{BuiltInSkill, StatField, is_connective},
};

#[derive(Debug)]
pub struct Entry {
    pub kind: EntryKind,
    pub bytes: Range<usize>,
    pub line: usize,
    pub break_before: BreakBefore,
}

#[derive(Debug)]
pub enum EntryKind {
    Stat(StatField, Amount),
    /// A weapon or a skill.
    WeaponOrSkill(Box<WeaponOrSkill>),
    BlindFighting,
    Protection(PrintedProtection),
    Trait(Trait),
    Equipment(Equipment),
    /// What follows "Name:", or heads a table's row.
    Name,
    Heading,
    /// Anything else: a title, a description, or something garbled.
    Prose,
}

#[derive(Debug)]
pub struct WeaponOrSkill {
    pub name: String,
    pub built_in: Option<BuiltInSkill>,
    pub usage: Usage,
    /// How many of it are carried.
    pub count: i64,
    /// Whether its name or its place shows it to be a weapon, whatever its values.
    pub is_weapon: bool,
}

/// The largest break between an entry and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BreakBefore {
    None,
    Line,
    Paragraph,
}

impl Quote {
    pub(super) fn new(line: usize, text: &str) -> Self {
        const LONGEST: usize = 80;
        let mut letters = tidy(text);
        let mut text: String = letters.by_ref().take(LONGEST).collect();
        if letters.next().is_some() {
            text.push('…');
        }
        Self { line, text }
    }
}

impl Entry {
    pub fn is_prose(&self) -> bool {
        matches!(self.kind, EntryKind::Prose)
    }

    /// The stat that it gives, unless it only mentions one.
    pub fn stat(&self) -> Option<StatField> {
        let EntryKind::Stat(stat, amount) = self.kind else { return None };
        (amount.interpretation != Interpretation::Mentioned).then_some(stat)
    }

    pub fn deals_damage(&self) -> bool {
        matches!(&self.kind, EntryKind::WeaponOrSkill(named) if named.usage.damage.is_some())
    }

    pub fn quote(&self, text: &str) -> Quote {
        Quote::new(self.line, &text[self.bytes.clone()])
    }

    /// The remark that this entry was skipped. `None` for a heading or bare punctuation.
    pub fn not_understood(&self, text: &str) -> Option<Remark> {
        let said = &text[self.bytes.clone()];
        let says_something = said.contains(char::is_alphanumeric) && !is_connective(said.trim());
        let is_lost = says_something && !matches!(self.kind, EntryKind::Heading);
        is_lost.then(|| Remark::NotUnderstood(self.quote(text)))
    }
}
