//! A file that is being edited, and so may be wrong for a while.

use std::{path::Path, sync::Arc};

use super::{
    BadFile, Problem, Scenario, Source, check,
    file::{FighterFile, ScenarioFile},
    parse,
};
use crate::{
    board::{Cell, Map},
    language::fold,
};

impl ScenarioFile {
    /// Reads a file's fields, without asking whether they make a battle.
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let source = Source::open(path)?;
        parse::scenario(&source).map_err(|problem| BadFile::new(source.into(), vec![problem]))
    }

    /// Every problem and, unless not even the map can be made out, the scenario with stand-ins for
    /// what is wrong. That is fit to be drawn, and with no problems to be played.
    pub fn examined(&self) -> (Option<Scenario>, Vec<Problem>) {
        check::examine(self.clone(), Arc::new(Source::from_text("", "")))
    }

    /// Without what was played from it.
    pub fn set_up(self) -> Self {
        Self { rounds: Vec::new(), state: None, narration: Default::default(), ..self }
    }

    pub fn set_map(&mut self, map: &Map) {
        (self.map, self.size) = (Some(map.rows()), None);
    }

    /// Adds a fighter on the nearest free cell, under a name that no other has in any language.
    /// Gives its place.
    pub fn enlist(&mut self, mut fighter: FighterFile, map: &Map) -> usize {
        let free =
            |cell: &Cell| map.is_walkable(*cell) && self.fighters.iter().all(|it| it.at != *cell);
        let mut rings = (0..map.width().max(map.height())).map(|radius| fighter.at.square(radius));
        let nearest = |ring: &mut dyn Iterator<Item = Cell>| {
            ring.filter(free).min_by_key(|it| it.distance_squared(fighter.at))
        };
        fighter.at = rings.find_map(|mut ring| nearest(&mut ring)).unwrap_or(fighter.at);

        let stem =
            fighter.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end().to_owned();
        let mut names =
            [fighter.name.clone()].into_iter().chain((2..).map(|copy| format!("{stem} {copy}")));
        let is_present = |name: &String| self.fighters.iter().any(|it| it.name == *name);
        let translates_one = |name: &String| {
            let mut words = self.translations.iter().flat_map(|(_, it)| it.words.iter());
            words.any(|(word, translated)| translated == name && is_present(word))
        };
        let unused = names.find(|name| !is_present(name) && !translates_one(name));
        fighter.name = unused.unwrap_or_default();
        self.fighters.push(fighter);
        self.fighters.len() - 1
    }

    /// Copies the powers and items that a fighter needs from another file's own.
    pub fn borrow_definitions(&mut self, fighter: &FighterFile, from: &Self) {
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

    /// Takes from a fighter the powers and items that only another file defines, and names them.
    pub fn strip_undefined(&self, fighter: &mut FighterFile, from: &Self) -> Vec<String> {
        let defines = |file: &Self, name: &String| {
            let powers = file.powers.iter().map(|it| &it.name);
            powers.chain(file.items.iter().map(|it| &it.name)).any(|it| fold(it) == fold(name))
        };
        let foreign = |name: &mut String| defines(from, name) && !defines(self, name);
        let mut taken: Vec<_> = fighter.powers.extract_if(.., foreign).collect();
        taken.extend(fighter.items.extract_if(.., foreign).chain(fighter.holding.take_if(foreign)));
        taken
    }

    /// Keeps what names fighters and sides in step with an edit of the fighters, which were `before`.
    pub fn mend_references(&mut self, before: &[FighterFile]) {
        if before.len() == self.fighters.len() {
            let renamed = before.iter().zip(&self.fighters).find(|(old, new)| old.name != new.name);
            if let Some((old, new)) = renamed.map(|(old, new)| (old.name.clone(), new.name.clone()))
            {
                let aims = self.fighters.iter_mut().filter_map(|it| it.aiming_at.as_mut());
                aims.filter(|target| **target == old).for_each(|target| target.clone_from(&new));
            }
        }
        let names: Vec<_> = self.fighters.iter().map(|it| it.name.clone()).collect();
        self.fighters
            .iter_mut()
            .for_each(|it| _ = it.aiming_at.take_if(|target| !names.contains(target)));
        self.control.retain(|(side, _)| self.fighters.iter().any(|it| it.side == *side));
    }
}
