//! One moment of a battle, as a set-up of its own.

use super::{
    Scenario,
    file::{FighterFile, NarrationFile, Pairs, ScenarioFile},
};
use crate::{
    board::Map,
    rules::{Fighter, Scene},
};

impl Scenario {
    /// What a set-up cannot say is lost: lasting effects, rituals, and things on the ground.
    pub(crate) fn set_up_as(&self, scene: &Scene) -> ScenarioFile {
        let fighters = || scene.present();
        let control = (scene.sides())
            .filter(|&side| fighters().any(|fighter| fighter.side() == side))
            .map(|side| (scene.side_name(side).to_owned(), self.player_of(side)));
        let mut file = ScenarioFile {
            control: Pairs(control.collect()),
            horses: scene.field.horses.iter().copied().map(Into::into).collect(),
            fighters: fighters().map(|fighter| FighterFile::of(scene, fighter)).collect(),
            rounds: Vec::new(),
            narration: NarrationFile::default(),
            state: None,
            ..self.file.clone()
        };
        let map = with_footing_for_all(scene);
        if map != *self.opening.field.map {
            let glyphs: Vec<_> = map.cells().map(|cell| map.terrain(cell).glyph()).collect();
            let rows = glyphs.chunks(map.width() as usize).map(String::from_iter);
            (file.map, file.size) = (Some(rows.collect()), None);
        }
        file
    }
}

/// A set-up puts nobody down a trapdoor or in a closed door, so those are worked back.
fn with_footing_for_all(scene: &Scene) -> Map {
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
