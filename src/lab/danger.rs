//! What a fighter has to fear: the blows declared at it, and those that a cell would invite.

use crate::{
    board::Cell,
    rules::{
        Fighter, FighterId, Order, Scene, SideId, View,
        defense::{self, Resources, Threat},
        forecast::default_splits,
        legality,
        odds::{Odds, odds},
    },
};

/// The blows known to be coming at a fighter, each with its odds against the defence that it has
/// assigned, or else would by default.
pub fn incoming<'a>(view: View<'a>, target: &'a Fighter) -> Vec<(Threat<'a>, Odds)> {
    let threats = defense::threats(view, target);
    let splits = match view.defenses_of(target) {
        Some(assigned) => assigned.iter().map(|defense| defense.split.clone()).collect(),
        None => default_splits(view, &Resources::of(view, target), &threats),
    };
    let with_odds = |threat: Threat<'a>| {
        let guard = splits.iter().find_map(|split| split.guard_against(threat.id));
        (threat, odds(view, threat.blow, guard))
    };
    threats.into_iter().map(with_odds).collect()
}

/// The enemies known to `viewer` who could charge a fighter if it stood on a cell.
pub fn chargers(
    scene: &Scene,
    viewer: Option<SideId>,
    mover: FighterId,
    cell: Cell,
) -> Vec<FighterId> {
    let mut moved = scene.clone();
    moved.fighters[mover.0].stance.at = cell;
    let view = moved.seen_by(viewer);
    let charge = Order::AllOut { target: mover, weapon: None };
    let enemies = view.conscious_enemies_of(moved.fighter(mover));
    enemies
        .filter(|enemy| legality::check(view, enemy, &[], &charge).is_ok())
        .map(Fighter::id)
        .collect()
}
