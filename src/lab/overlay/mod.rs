//! A question answered for every cell of the map, and for a pair of fighters.
//!
//! Each answer comes from moving a fighter in a copy of the scene and asking the rules. The lab
//! sees everything, as the Narrator does. All functions panic on a fighter of another scene.

mod blows;
mod danger;
mod grid;
mod pair;
mod query;
mod range;
mod sight;
#[cfg(test)]
mod tests;
mod volley;

pub use blows::{BlowDetail, BlowEstimate, aim_from, aim_map, blow_from, blow_map};
pub use danger::{danger_map, enemy_attacks_at};
pub use grid::Grid;
pub use pair::{AtDistance, ManeuverOdds, by_distance, side_by_side};
pub use query::BlowQuery;
pub use range::{Gait, range_map};
pub use sight::{Hiding, Sight, cell_sight, sight_map};
pub use volley::{AimOrShoot, Volley, aim_or_shoot};

use crate::{
    board::Cell,
    rules::{FighterId, Scene, legality::Refusal},
};

/// Moves a fighter to a cell, if that is walkable and free.
fn place(scene: &mut Scene, id: FighterId, cell: Cell) -> Result<(), Refusal> {
    let map = &scene.field.map;
    if !map.is_walkable(cell) {
        return Err(Refusal::Impassable(map.terrain(cell)));
    }
    if scene.whole().living_at(cell).is_some_and(|holder| holder.id != id) {
        return Err(Refusal::Occupied);
    }
    scene.fighters[id.0].stance.at = cell;
    Ok(())
}
