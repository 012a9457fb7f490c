//! Exports one moment of a battle as a new set-up.

use super::{
    Scenario,
    file::{FighterFile, GoalFile, NarrationFile, Pairs, ScenarioFile},
};
use crate::{
    board::Map,
    language::fold,
    rules::{Fighter, Scene, SideId},
};

impl Scenario {
    /// The scene as `viewer` knows it. A set-up cannot express active effects, rituals or things on
    /// the ground, so those are lost.
    pub(crate) fn export_set_up(&self, scene: &Scene, viewer: Option<SideId>) -> ScenarioFile {
        let view = scene.seen_by(viewer);
        let mut known: Vec<_> =
            view.fighters().filter(|it| !it.health.yielded).chain(view.to_come()).collect();
        known.sort_by_key(|it| it.id);
        let fighters = || known.iter().copied();
        let control = (scene.sides())
            .filter(|&side| fighters().any(|fighter| fighter.side() == side))
            .map(|side| (scene.side_name(side).to_owned(), self.controller_of(side)));
        let mut file = ScenarioFile {
            control: Pairs(control.collect()),
            horses: scene.field.horses.iter().copied().map(Into::into).collect(),
            fighters: fighters().map(|fighter| FighterFile::of(scene, fighter)).collect(),
            deploy: Pairs::default(),
            rounds: Vec::new(),
            narration: NarrationFile::default(),
            state: None,
            ..self.file.clone()
        };
        for weapon in file.fighters.iter_mut().flat_map(|fighter| &mut fighter.weapons) {
            weapon.gender = self.glossary.genders.get(&fold(&weapon.name)).copied();
        }
        file.update_references(&[]);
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
}

/// The map with every occupied cell made walkable. A set-up cannot have anyone in an open trapdoor
/// or a closed door, so those are toggled.
fn map_with_walkable_cells(scene: &Scene) -> Map {
    let mut map = Map::clone(&scene.field.map);
    let horses = scene.field.horses.iter().map(|&(cell, _)| cell);
    for cell in scene.present().map(Fighter::at).chain(horses) {
        let terrain = map.terrain(cell);
        if !map.is_walkable(cell) {
            map.set(cell, terrain.opened().or(terrain.closed()).unwrap_or(terrain));
        }
    }
    map
}
