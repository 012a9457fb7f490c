//! Operations on a file that is being edited, and so may be invalid.

use std::{path::Path, sync::Arc};

use super::{
    ARMOURY, BadFile, Problem, Scenario, SourceText, check,
    file::{FighterFile, Pairs, ScenarioFile},
    parse,
};
use crate::{
    board::{Area, Cell, Facing, Map},
    language::fold,
    rules::FormatVersion,
};

impl ScenarioFile {
    /// The width and height of a new set-up's map.
    pub const BLANK_SIZE: (i32, i32) = (24, 16);

    /// Nobody, on this map, under the newest rules.
    pub fn on(map: &Map) -> Self {
        Self {
            version: Some(FormatVersion::NEWEST.number()),
            map: Some(map.rows()),
            ..Self::default()
        }
    }

    /// Without what belongs to one fight: its title, briefing and goals.
    pub fn without_story(mut self) -> Self {
        for (_, translation) in self.translations.iter_mut() {
            (translation.name, translation.description) = (None, None);
        }
        Self { name: None, description: None, goals: Pairs::default(), ..self }
    }

    /// Changes the map for another. Each fighter takes the nearest free cell, and whatever lay on
    /// the old one is gone.
    pub fn move_to(&mut self, map: &Map) {
        self.set_map(map);
        self.horses.clear();
        self.lying.clear();
        self.shadows.clear();
        for fighter in std::mem::take(&mut self.fighters) {
            self.add_fighter(fighter, map);
        }
    }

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
        let is_free = |cell| self.fighters.iter().all(|it| it.at != cell);
        fighter.at =
            map.nearest_free(map.area().nearest_to(fighter.at), is_free).unwrap_or(fighter.at);
        fighter.name = self.unused_name(&fighter.name);
        self.fighters.push(fighter);
        self.fighters.len() - 1
    }

    /// Moves a fighter to the free cell nearest to one, facing its nearest enemy, or with none the
    /// middle of the map. Those later in the list have yet to be placed, and make way.
    pub fn place(&mut self, index: usize, wanted: Cell, map: &Map) {
        let Some((placed, [fighter, later @ ..])) = self.fighters.split_at_mut_checked(index)
        else {
            return;
        };
        let at = map
            .nearest_free(wanted, |cell| placed.iter().all(|it| it.at != cell))
            .unwrap_or(wanted);
        if let Some(in_the_way) = later.iter_mut().find(|it| it.at == at) {
            in_the_way.at = fighter.at;
        }
        let enemies = placed.iter().filter(|it| it.side != fighter.side && map.contains(it.at));
        let watched = enemies.map(|it| it.at).min_by_key(|enemy| enemy.distance_squared(at));
        fighter.at = at;
        fighter.facing =
            Facing::toward(at, watched.unwrap_or(map.area().centre())).unwrap_or(fighter.facing);
    }

    /// Adds a fighter within an area, facing the enemy: one who fights hand to hand at the front,
    /// and any other at the back.
    pub fn deploy_fighter(
        &mut self,
        fighter: FighterFile,
        area: Area,
        enemy: Cell,
        map: &Map,
    ) -> usize {
        let weapon = fighter.weapons.first();
        let shoots =
            weapon.is_some_and(|it| it.range.or_else(|| ARMOURY.weapon(&it.name)?.range).is_some());
        let is_timid = weapon.is_none_or(|it| it.attack.is_some_and(|attack| attack < 40));
        let toward = Facing::toward(area.centre(), enemy).unwrap_or_default();
        let way = if shoots || is_timid { toward.opposite() } else { toward };
        let wanted = area.nearest_to(area.centre().step(way).step(way));
        let is_free = |cell| area.contains(cell) && self.fighters.iter().all(|it| it.at != cell);
        let at = map.nearest_free(wanted, is_free).unwrap_or(wanted);
        self.add_fighter(FighterFile { at, facing: toward, ..fighter }, map)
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

    /// Follows the renaming of a power or an item in every sheet. With no `new` name it is taken
    /// from them.
    pub fn rename_definition(&mut self, old: &str, new: Option<&str>) {
        let keeps = |name: &mut String| {
            if name == old
                && let Some(new) = new
            {
                new.clone_into(name);
                return true;
            }
            name != old
        };
        for fighter in &mut self.fighters {
            fighter.powers.retain_mut(keeps);
            fighter.items.retain_mut(keeps);
            fighter.holding.take_if(|name| !keeps(name));
        }
    }

    /// Updates whatever names a fighter or a side, after an edit that renamed or removed some.
    ///
    /// `before` is the list of fighters before the edit.
    pub fn update_references(&mut self, before: &[FighterFile]) {
        let pairs =
            || before.iter().zip(&self.fighters).filter(|_| before.len() == self.fighters.len());
        let renamed = pairs()
            .find(|(old, new)| old.name != new.name)
            .map(|(old, new)| (old.name.clone(), new.name.clone()));
        let is_gone = |side: &String| self.fighters.iter().all(|it| it.side != *side);
        let is_new = |side: &String| before.iter().all(|it| it.side != *side);
        let renamed_side = pairs().find(|(old, new)| is_gone(&old.side) && is_new(&new.side));
        let renamed_side = renamed_side.map(|(old, new)| (old.side.clone(), new.side.clone()));

        let names: Vec<_> = self.fighters.iter().map(|it| it.name.clone()).collect();
        let sides: Vec<_> = self.fighters.iter().map(|it| it.side.clone()).collect();
        let keeps_fighter = |name: &mut String| follow(name, renamed.as_ref(), &names);
        let keeps_side = |side: &mut String| follow(side, renamed_side.as_ref(), &sides);
        for fighter in &mut self.fighters {
            fighter.aiming_at.take_if(|target| !keeps_fighter(target));
        }
        self.lying.retain_mut(|(_, thing)| {
            let Some(owner) = &mut thing.of else { return true };
            keeps_fighter(owner)
        });
        self.control.retain_mut(|(side, _)| keeps_side(side));
        self.deploy.retain_mut(|(side, _)| keeps_side(side));
        self.steadfast.iter_mut().for_each(|sides| sides.retain_mut(keeps_side));
        self.goals.retain_mut(|(side, goals)| {
            goals.retain_mut(|goal| goal.fighter_mut().is_none_or(keeps_fighter));
            keeps_side(side) && !goals.is_empty()
        });
    }
}

/// Applies a renaming to a reference. Returns whether it then names one of the `known`.
fn follow(name: &mut String, renamed: Option<&(String, String)>, known: &[String]) -> bool {
    if let Some((_, new)) = renamed.filter(|(old, _)| old == name) {
        name.clone_from(new);
    }
    known.contains(name)
}
