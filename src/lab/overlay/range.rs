//! How a fighter could get to each cell in one round.

use super::Grid;
use crate::{
    board::{Metres, PathCost},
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

/// Agrees with `legality::check` on every cell, but searches for paths only once.
pub fn range_map(scene: &Scene, id: FighterId) -> Grid<Result<Gait, Refusal>> {
    let view = scene.whole();
    let mover = scene.fighter(id);
    let (walk, run) = (mover.walk(), mover.run(view.rules()));
    let staying = legality::check(view, mover, &[], &Order::Walk { to: mover.at(), facing: None });
    let field = movement::reachable(view, mover, Metres::UNLIMITED);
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
        match field.cost(cell).ok_or(Refusal::NoPath)? {
            cost if cost.fits(walk) => Ok(Gait::Walk(cost)),
            cost if cost.fits(run) => Ok(Gait::Run(cost)),
            cost => Err(Refusal::TooFar { needs: cost.metres(), has: run.max(walk) }),
        }
    })
}
