//! How a fighter could get to each cell in one round.

use super::Grid;
use crate::{
    board::PathCost,
    rules::{
        FighterId, Order, Scene,
        legality::{self, Refusal},
        movement,
    },
};

/// How a cell is reached, by walking if possible, with the cost of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk(PathCost),
    Run(PathCost),
}

/// Agrees with `legality::check` on every cell, without a search for each.
pub fn range_map(scene: &Scene, id: FighterId) -> Grid<Result<Gait, Refusal>> {
    let view = scene.whole();
    let mover = scene.fighter(id);
    let (walk, run) = (mover.walk(), mover.run(view.rules()));
    let staying = legality::check(view, mover, &[], &Order::Walk { to: mover.at(), facing: None });
    let farthest = run.max(walk);
    let field = movement::reachable(view, mover, farthest);
    let through_zones = movement::reachable_through_zones(view, mover);
    Grid::over(view.map(), |cell| {
        // A walk to the fighter's own cell is refused as `AlreadyThere` if it can move at all. Any
        // other refusal applies to every cell.
        if let Err(why) = &staying
            && (*why != Refusal::AlreadyThere || cell == mover.at())
        {
            return Err(why.clone());
        }
        if !movement::looks_free(view, mover, cell) {
            return Err(Refusal::Occupied);
        }
        if let Some(cost) = field.cost(cell) {
            return Ok(if cost.fits(walk) { Gait::Walk(cost) } else { Gait::Run(cost) });
        }
        Err(match through_zones.cost(cell) {
            None => Refusal::NoPath,
            Some(cost) if cost.fits(farthest) => Refusal::ZoneOfControl,
            Some(cost) => Refusal::TooFar { needs: cost.metres(), has: farthest },
        })
    })
}
