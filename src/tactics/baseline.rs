//! `Simple` and `Berserker`: the baselines that `Tactical` is measured against. Do not improve them.

use std::collections::HashSet;

use smallvec::SmallVec;

use crate::{
    board::{Cell, Doors, Metres, Reachable},
    rules::{Condition, Fighter, Order, View, legality, movement},
};

fn is_legal(view: View, fighter: &Fighter, order: &Order) -> bool {
    legality::check(view, fighter, &[], order).is_ok()
}

/// Attacks the nearest enemy that it can; otherwise stands up, or walks toward the nearest.
pub fn simple(view: View, me: &Fighter) -> Vec<Order> {
    let mut enemies: SmallVec<[_; 8]> = view.conscious_enemies_of(me).collect();
    enemies.sort_by_key(|enemy| enemy.at().distance_squared(me.at()));
    let mut attacks = enemies.iter().map(|enemy| Order::Attack { target: enemy.id, weapon: None });
    if let Some(attack) = attacks.find(|attack| is_legal(view, me, attack)) {
        let shots_left = view.weapon(me.first_weapon(view.things())).ammo;
        vec![attack; me.blows_a_round().min(shots_left.map_or(usize::MAX, |left| left as usize))]
    } else if me.is(Condition::Prone) {
        vec![Order::StandUp]
    } else {
        step_toward(view, me, &enemies)
            .map(|to| Order::Walk { to, facing: None })
            .into_iter()
            .collect()
    }
}

/// Goes all-out at the weakest enemy that it could strike; otherwise plays as `Simple`.
pub fn berserker(view: View, me: &Fighter) -> Vec<Order> {
    let mut enemies: SmallVec<[_; 8]> = view.conscious_enemies_of(me).collect();
    enemies.sort_by_key(|enemy| (enemy.hp(), enemy.at().distance_squared(me.at())));
    let mut charges = enemies.iter().map(|enemy| Order::AllOut { target: enemy.id, weapon: None });
    charges
        .find(|charge| is_legal(view, me, charge))
        .map_or_else(|| simple(view, me), |charge| vec![charge])
}

/// One walk along the way to the nearest enemy, or as near to one as any way leads.
fn step_toward(view: View, me: &Fighter, nearest_first: &[&Fighter]) -> Option<Cell> {
    let map = view.map_for(me);
    let nearest = nearest_first.first()?;
    let taken: HashSet<_> =
        view.fighters().filter(|other| other.health.is_alive()).map(Fighter::at).collect();
    let free =
        |cell: Cell| cell == me.at() || (!taken.contains(&cell) && view.map().is_walkable(cell));
    let around = |enemy: &&Fighter| {
        let at = enemy.at();
        at.neighbours().filter(move |&cell| map.in_reach(cell, at))
    };
    let goals: HashSet<_> =
        nearest_first.iter().flat_map(around).filter(|&cell| free(cell)).collect();

    // Where terrain parts it from every goal, the search need go no farther than the near bank.
    let region = map.region_of(me.at(), Doors::Block);
    let cut_off = region.filter(|region| !goals.iter().any(|&goal| region.contains(goal)));
    let bank =
        cut_off.and_then(|region| region.nearest(nearest.at(), Cell::distance_squared, free));
    let distance = |cell: Cell| cell.distance_squared(nearest.at());
    let is_end = |cell| match bank {
        Some(bank) => distance(cell) == distance(bank) && free(cell),
        None => goals.contains(&cell),
    };
    let obstacles = movement::known_obstacles(view, me, Metres::UNLIMITED);
    let (field, end) = Reachable::flood_until(map, me.at(), Metres::UNLIMITED, obstacles, is_end);
    let goal = end.filter(|_| bank.is_none());
    let closest = || {
        let cells = field.cells().filter(|&(cell, _)| free(cell));
        cells.min_by_key(|&(cell, cost)| (distance(cell), cost)).map(|(cell, _)| cell)
    };
    let path = field.path_to(map, goal.or_else(closest)?)?;
    let within_a_walk = |cell: &Cell| field.cost(*cell).is_some_and(|cost| cost.fits(me.walk()));
    path.steps.into_iter().rfind(|cell| within_a_walk(cell) && free(*cell))
}
