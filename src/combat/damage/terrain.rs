//! Doors, windows and trapdoors.

use std::sync::Arc;

use crate::{board::Terrain, combat::prelude::*};

pub fn apply_terrain(
    bodies: Query<(&Position, Vitals)>,
    mut ground: ResMut<Ground>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
) {
    for TerrainChange { by, at, to } in changes.terrain.drain(..) {
        let closes = matches!(to, Terrain::ClosedDoor | Terrain::ClosedTrapdoor);
        // Someone may have stepped in at the same instant, or be there unseen.
        let mut there = bodies.iter().filter(|(position, _)| position.at == at);
        if closes && there.any(|(_, vitals)| vitals.health().is_alive()) {
            log.record(by, FighterEvent::Jammed { at });
        } else {
            Arc::make_mut(&mut ground.map).set(at, to);
        }
    }
}
