//! Imports fighters from Daemon stat blocks, as books and forums print them.
//!
//! `markup` strips the formatting, and `reader` parses the text into entries by this grammar. Each
//! rule is a method of `Cursor`, which returns the position after what it read.
//!
//! ```text
//! entry      = table | protection | trait | stat | equipment | name | heading | phrase
//! stat       = label amount | amount label                       (numbers, scans)
//! protection = "IP" (amount kind | kind amount)+                 (protection)
//! trait      = regeneration | immunity | gender | poison | word  (traits)
//! equipment  = count? (item | armour | ammunition) count?        (equipment)
//! phrase     = count? words (values | damage | range)*           (phrase, usage)
//! ```
//!
//! `blocks` groups those by
//! fighter, and `builder` makes a fighter of each block. Whatever does not fit becomes a
//! [`Remark`].

mod blocks;
mod builder;
mod cursor;
mod entry;
mod equipment;
mod markup;
mod numbers;
mod phrase;
mod protection;
mod reader;
mod remark;
mod scans;
#[cfg(test)]
mod tests;
mod traits;
mod usage;
mod vocabulary;
mod weapon_names;
mod weapons;

use std::{collections::HashMap, sync::Arc};

pub use remark::{Concern, Quote, Remark};
pub use vocabulary::StatField;

use super::{BadFile, Fault, Limit, Place, Problem, SourceText, file::FighterFile};
use crate::language::{Language, say};

/// A fighter read from one stat block, with the remarks on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// With a blank side, at `(0, 0)`.
    pub fighter: FighterFile,
    pub remarks: Vec<Remark>,
}

/// A fault that aborts the import, and its line.
struct ImportError {
    line: usize,
    fault: Fault,
}

/// Reads every stat block of a text. A fighter that has no name is given one in `language`.
///
/// # Errors
///
/// If there is no stat block, if every one passes a limit of the file format, or if there are too many.
pub fn import(source: SourceText, language: Language) -> Result<Vec<Imported>, BadFile> {
    let whole = |fault| Problem { place: Place::File, fault };
    let problem = if source.is_too_large() {
        whole(Fault::OverLimit(Limit::FileSize))
    } else {
        match fighters(&markup::strip(&source.text), language) {
            Ok(fighters) if !fighters.is_empty() => return Ok(fighters),
            Ok(_) if source.text.trim().is_empty() => whole(Fault::EmptyStatBlocks),
            Ok(_) => whole(Fault::NoStatBlock),
            Err(ImportError { line, fault }) => {
                Problem { place: Place::Text(source.line(line)), fault }
            }
        }
    };
    Err(BadFile::new(Arc::new(source), vec![problem]))
}

fn fighters(text: &str, language: Language) -> Result<Vec<Imported>, ImportError> {
    let mut fighters = Vec::<Imported>::new();
    let mut names = HashMap::new();
    // Remarks on the text before the first fighter.
    let mut strays = Vec::new();
    let mut first_error = None;
    for block in blocks::StatBlocks::of(text) {
        let Some(line) = block.first_line().filter(|_| block.is_fighter()) else {
            let remarks = fighters.last_mut().map_or(&mut strays, |last| &mut last.remarks);
            remarks.extend(block.entries.iter().filter_map(|entry| entry.not_understood(text)));
            continue;
        };
        let (mut imported, copies) = match builder::build(&block) {
            Ok(built) => built,
            Err(error) => {
                let remark = Remark::SkippedBlock { line: error.line, fault: error.fault.clone() };
                fighters.last_mut().map_or(&mut strays, |last| &mut last.remarks).push(remark);
                first_error.get_or_insert(error);
                continue;
            }
        };
        if fighters.len() + copies > Limit::Fighters.max() {
            return Err(ImportError { line, fault: Fault::OverLimit(Limit::Fighters) });
        }
        imported.remarks.splice(..0, strays.drain(..));
        for number in 1..=copies {
            // The remarks are the same for every copy, so only the first has them.
            let mut copy = Imported {
                fighter: imported.fighter.clone(),
                remarks: std::mem::take(&mut imported.remarks),
            };
            if copies > 1 && !copy.fighter.name.is_empty() {
                copy.fighter.name = format!("{} {number}", stem(&copy.fighter.name));
            }
            copy.ensure_unique_name(&mut names, language);
            fighters.push(copy);
        }
    }
    first_error.filter(|_| fighters.is_empty()).map_or(Ok(fighters), Err)
}

/// As much of a name as leaves room for a number.
fn stem(name: &str) -> String {
    name.chars().take(Limit::NameLength.max() - " 2000".len()).collect()
}

impl Imported {
    /// Names the fighter if it has no name, and numbers it if the name is taken.
    ///
    /// `taken` maps each name to the last number that was appended to it.
    fn ensure_unique_name(&mut self, taken: &mut HashMap<String, usize>, language: Language) {
        let name = &mut self.fighter.name;
        let nameless = name.is_empty();
        if nameless {
            *name = say!(language, "import-nameless");
        }
        let repeated = taken.contains_key(name);
        let stem = stem(name);
        let wanted = name.clone();
        let mut number = taken.get(name).copied().unwrap_or(1);
        while taken.contains_key(name) {
            number += 1;
            *name = format!("{stem} {number}");
        }
        taken.insert(name.clone(), 1);
        taken.insert(wanted, number);
        if nameless {
            self.remarks.insert(0, Remark::NoName);
        } else if repeated {
            self.remarks.insert(0, Remark::Renamed(stem));
        }
    }
}
