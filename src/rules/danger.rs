//! What a fighter has to fear: the blows declared at it, and those that a cell would invite.

use super::{
    DeclaredOrder, Fighter, FighterId, Order, Scene, SideId, Skill, View,
    defense::{self, DefensePool, Threat},
    forecast::{default_splits, stance_later},
    legality,
    odds::{Odds, odds},
};
use crate::board::Cell;

/// The blows known to be coming at a fighter, each with its odds against the defence that it has
/// assigned, or else would by default.
pub fn incoming<'a>(view: View<'a>, target: &'a Fighter) -> Vec<(Threat<'a>, Odds)> {
    let threats = defense::threats(view, target);
    let splits = match view.defenses_of(target) {
        Some(assigned) => assigned.iter().map(|defense| defense.split.clone()).collect(),
        None => default_splits(view, &DefensePool::of(view, target), &threats),
    };
    let with_odds = |threat: Threat<'a>| {
        let guard = splits.iter().find_map(|split| split.guard_against(threat.id));
        (threat, odds(view, threat.blow, guard))
    };
    threats.into_iter().map(with_odds).collect()
}

/// The chances of those blows, if the fighter gave these orders.
pub fn chances_after(
    scene: &Scene,
    viewer: Option<SideId>,
    id: FighterId,
    orders: impl Iterator<Item = DeclaredOrder>,
) -> Vec<Skill> {
    let mut supposed = scene.clone();
    supposed.plans[id.0].orders = orders.collect();
    let blows = incoming(supposed.seen_by(viewer), supposed.fighter(id));
    blows.into_iter().map(|(_, odds)| odds.chance).collect()
}

/// The enemies known to `viewer` who could charge a fighter if it stood on a cell, from where
/// they have declared that they are going.
pub fn chargers(
    scene: &Scene,
    viewer: Option<SideId>,
    mover: FighterId,
    cell: Cell,
) -> Vec<FighterId> {
    let mut moved = scene.clone();
    let heard = scene.seen_by(viewer);
    for enemy in heard.conscious_enemies_of(scene.fighter(mover)) {
        let later = stance_later(heard, enemy);
        // Of two who make for one cell, neither is sure to get there.
        if later.at != cell {
            moved.fighters[enemy.id.0].stance = later;
        }
    }
    moved.fighters[mover.0].stance.at = cell;
    let view = moved.seen_by(viewer);
    let charge = Order::AllOut { target: mover, weapon: None };
    let enemies = view.conscious_enemies_of(moved.fighter(mover));
    enemies
        .filter(|enemy| legality::check(view, enemy, &[], &charge).is_ok())
        .map(Fighter::id)
        .collect()
}
