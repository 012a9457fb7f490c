//! Operations on a file that is being edited, and so may be invalid.

use std::{path::Path, sync::Arc};

use super::{
    BadFile, Problem, Scenario, SourceText, check,
    file::{FighterFile, ScenarioFile},
    parse,
};
use crate::{
    board::{Cell, Map},
    language::fold,
};

impl ScenarioFile {
    /// Parses a file without checking it.
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let source = SourceText::open(path)?;
        parse::scenario(&source).map_err(|problem| BadFile::new(source.into(), vec![problem]))
    }

    /// Checks the file, and returns a scenario and every problem.
    ///
    /// The scenario has placeholders for invalid values, so it can be drawn, but played only if
    /// there are no problems. It is `None` if the map is unusable.
    pub fn check_draft(&self) -> (Option<Scenario>, Vec<Problem>) {
        check::check_all(self.clone(), Arc::new(SourceText::from_text("", "")))
    }

    /// The set-up alone, without rounds, saved state or the Narrator's settings.
    pub fn set_up(self) -> Self {
        Self { rounds: Vec::new(), state: None, narration: Default::default(), ..self }
    }

    pub fn set_map(&mut self, map: &Map) {
        self.map = Some(map.rows());
        self.size = None;
    }

    /// Adds a fighter on the nearest free cell and under an unused name. Returns its index.
    pub fn add_fighter(&mut self, mut fighter: FighterFile, map: &Map) -> usize {
        fighter.at = self.nearest_free_cell(fighter.at, map).unwrap_or(fighter.at);
        fighter.name = self.unused_name(&fighter.name);
        self.fighters.push(fighter);
        self.fighters.len() - 1
    }

    fn nearest_free_cell(&self, wanted: Cell, map: &Map) -> Option<Cell> {
        let is_free =
            |cell: &Cell| map.is_walkable(*cell) && self.fighters.iter().all(|it| it.at != *cell);
        (0..map.width().max(map.height())).find_map(|radius| {
            wanted.square(radius).filter(is_free).min_by_key(|cell| cell.distance_squared(wanted))
        })
    }

    /// `wanted`, numbered if another fighter has that name in any language.
    fn unused_name(&self, wanted: &str) -> String {
        let is_present = |name: &String| self.fighters.iter().any(|it| it.name == *name);
        let is_translation = |name: &String| {
            let mut words = self.translations.iter().flat_map(|(_, it)| it.words.iter());
            words.any(|(word, translated)| translated == name && is_present(word))
        };
        let stem = wanted.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_present(&name) || is_translation(&name) {
            number += 1;
            name = format!("{stem} {number}");
        }
        name
    }

    /// Copies from another file the definitions of the powers and items that a fighter uses.
    pub fn copy_definitions(&mut self, fighter: &FighterFile, from: &Self) {
        let among = |name: &str, names: &mut dyn Iterator<Item = &String>| {
            names.map(|it| fold(it)).any(|it| it == fold(name))
        };
        for power in from.powers.iter().filter(|it| among(&it.name, &mut fighter.powers.iter())) {
            if !among(&power.name, &mut self.powers.iter().map(|it| &it.name)) {
                self.powers.push(power.clone());
            }
        }
        let carried = || fighter.items.iter().chain(&fighter.holding);
        for item in from.items.iter().filter(|it| among(&it.name, &mut carried())) {
            if !among(&item.name, &mut self.items.iter().map(|it| &it.name)) {
                self.items.push(item.clone());
            }
        }
    }

    /// Removes from a fighter the powers and items that only `from` defines. Returns their names.
    pub fn strip_undefined(&self, fighter: &mut FighterFile, from: &Self) -> Vec<String> {
        let defines = |file: &Self, name: &String| {
            let powers = file.powers.iter().map(|it| &it.name);
            powers.chain(file.items.iter().map(|it| &it.name)).any(|it| fold(it) == fold(name))
        };
        let foreign = |name: &mut String| defines(from, name) && !defines(self, name);
        let mut taken: Vec<_> = fighter.powers.extract_if(.., foreign).collect();
        taken.extend(fighter.items.extract_if(.., foreign));
        taken.extend(fighter.holding.take_if(foreign));
        taken
    }

    /// Updates `aiming_at` and `control` after an edit that renamed or removed fighters.
    ///
    /// `before` is the list of fighters before the edit.
    pub fn update_references(&mut self, before: &[FighterFile]) {
        if before.len() == self.fighters.len() {
            let renamed = before.iter().zip(&self.fighters).find(|(old, new)| old.name != new.name);
            if let Some((old, new)) = renamed.map(|(old, new)| (old.name.clone(), new.name.clone()))
            {
                for fighter in &mut self.fighters {
                    if fighter.aiming_at.as_ref() == Some(&old) {
                        fighter.aiming_at = Some(new.clone());
                    }
                }
            }
        }
        let names: Vec<_> = self.fighters.iter().map(|it| it.name.clone()).collect();
        for fighter in &mut self.fighters {
            fighter.aiming_at.take_if(|target| !names.contains(target));
        }
        self.control.retain(|(side, _)| self.fighters.iter().any(|it| it.side == *side));
    }
}
