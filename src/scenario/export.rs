//! Exports one moment of a battle, or its survivors, as a new set-up.

use std::sync::Arc;

use super::{
    Scenario,
    file::{
        ActiveEffectFile, DarkAreaFile, FighterFile, GoalFile, Pairs, ScenarioFile, ThingFile,
        WeaponFile,
    },
};
use crate::{
    board::{Cell, Facing, Map, Terrain},
    language::fold,
    rules::{Battlefield, Condition, Fighter, Round, Scene, SideId, ThingId},
};

/// What the survivors do before their next fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interval {
    /// They go on as they are.
    NoRest,
    /// Hit, magic, faith and heroic points come back. What was used up does not.
    Rest,
}

impl Scenario {
    /// The scene as `viewer` knows it, with dice of its own. A set-up cannot express rituals, so
    /// those are lost.
    pub(crate) fn export_set_up(&self, scene: &Scene, viewer: Option<SideId>) -> ScenarioFile {
        let view = scene.seen_by(viewer);
        let mut known: Vec<_> =
            view.fighters().filter(|it| !it.health.yielded).chain(view.to_come()).collect();
        known.sort_by_key(|it| it.id);
        let control = (scene.sides())
            .filter(|&side| known.iter().any(|fighter| fighter.side() == side))
            .map(|side| (scene.side_name(side).to_owned(), self.controller_of(side)));
        let left = |until: Round| i64::from((until - scene.round).0.max(1));
        let sheet = |fighter: &&Fighter| {
            let effects = fighter.status.effects.iter();
            let effects = effects.map(|it| ActiveEffectFile { until: left(it.until), ..it.into() });
            FighterFile { effects: effects.collect(), ..FighterFile::of(scene, fighter) }
        };
        let shadows = scene.field.dark_areas.iter();
        let mut file = ScenarioFile {
            seed: None,
            dark: scene.setting.dark,
            control: Pairs(control.collect()),
            horses: view.horses().copied().map(Into::into).collect(),
            lying: Vec::new(),
            shadows: shadows
                .map(|it| DarkAreaFile { until: left(it.until), ..it.into() })
                .collect(),
            fighters: known.iter().map(sheet).collect(),
            deploy: Pairs::default(),
            ..self.file.clone().set_up()
        };
        for &(at, thing) in view.lying() {
            file.lay(scene, &known, at, thing);
        }
        for weapon in file.fighters.iter_mut().flat_map(|fighter| &mut fighter.weapons) {
            weapon.gender = self.glossary.genders.get(&fold(&weapon.name)).copied();
        }
        file.update_references(&[]);
        file.take_new_names();
        for goal in file.goals.iter_mut().flat_map(|(_, goals)| goals) {
            if let GoalFile::Survive { rounds } = goal {
                *rounds = (*rounds - i64::from(scene.round.0)).max(1);
            }
        }
        let map = map_with_walkable_cells(scene);
        if map != *self.opening.field.map {
            file.set_map(&map);
        }
        file
    }

    /// A side's living fighters, alone on open ground. They have picked up their own weapons.
    pub(crate) fn export_survivors(
        &self,
        scene: &Scene,
        side: SideId,
        interval: Interval,
    ) -> ScenarioFile {
        let map = Map::open(ScenarioFile::BLANK_SIZE.0, ScenarioFile::BLANK_SIZE.1);
        let mut after = Scene { field: Battlefield::bare(Arc::new(map.clone())), ..scene.clone() };
        for fighter in after.fighters.iter_mut() {
            fighter.health.removed |= fighter.side() != side || !fighter.health.is_alive();
            fighter.status.arrives = None;
            fighter.status.aim = None;
            fighter.status.conditions &= Condition::LASTING;
            fighter.stance.at = Cell::new(2, map.height() / 2);
            fighter.stance.facing = Facing::East;
            for &(_, weapon) in &scene.field.lying {
                if owns(fighter, weapon) {
                    fighter.gear.ready(weapon, &scene.setting.things);
                }
            }
            if interval == Interval::Rest {
                self.rest(fighter);
            }
        }
        let mut file = self.export_set_up(&after, None).without_story();
        file.dark = false;
        file.move_to(&map);
        file
    }

    fn rest(&self, fighter: &mut Fighter) {
        fighter.health.current = fighter.health.maximum;
        let status = &mut fighter.status;
        status.effects.clear();
        if let Some(fresh) = self.opening.fighters.get(fighter.id.0).map(|it| &it.status) {
            status.magic = status.magic.max(fresh.magic);
            status.faith = status.faith.max(fresh.faith);
            status.heroic = status.heroic.max(fresh.heroic);
        }
    }
}

fn owns(fighter: &Fighter, weapon: ThingId) -> bool {
    fighter.attack.weapons.trained.iter().any(|&(own, _)| own == weapon)
}

impl ScenarioFile {
    /// Puts a thing on the ground. A weapon is listed on its owner's sheet, or else on the first.
    /// `fighters` are those of this file.
    fn lay(&mut self, scene: &Scene, fighters: &[&Fighter], at: Cell, id: ThingId) {
        let mut thing =
            ThingFile { name: scene.thing(id).name.clone(), of: None, nth: 0, ammo: None };
        let owner = fighters.iter().position(|it| owns(it, id)).unwrap_or(0);
        let Some(sheet) = self.fighters.get_mut(owner) else { return };
        if let Some(weapon) = WeaponFile::of(scene, fighters[owner], id) {
            thing.of = Some(sheet.name.clone());
            thing.nth = sheet.weapons.iter().filter(|it| it.name == weapon.name).count();
            sheet.weapons.push(WeaponFile { stowed: true, ..weapon });
        }
        self.lying.push((at, thing));
    }

    /// Makes what each fighter is known as its name, unless another has that name.
    fn take_new_names(&mut self) {
        for index in 0..self.fighters.len() {
            let is_free = |name: &String| self.fighters.iter().all(|it| it.name != *name);
            let Some(name) = self.fighters[index].known_as.clone().filter(is_free) else {
                continue;
            };
            let before = self.fighters.clone();
            self.fighters[index].name = name;
            self.fighters[index].known_as = None;
            self.update_references(&before);
        }
    }
}

/// The map with every occupied cell made walkable. A set-up cannot have anyone in an open trapdoor
/// or a closed door, so those are toggled. A wall that was put on a body is taken away.
fn map_with_walkable_cells(scene: &Scene) -> Map {
    let mut map = Map::clone(&scene.field.map);
    let horses = scene.field.horses.iter().map(|&(cell, _)| cell);
    for cell in scene.present().map(Fighter::at).chain(horses) {
        let terrain = map.terrain(cell);
        if !map.is_walkable(cell) {
            map.set(cell, terrain.opened().or(terrain.closed()).unwrap_or(terrain));
        }
        if !map.is_walkable(cell) {
            map.set(cell, Terrain::Ground);
        }
    }
    map
}
