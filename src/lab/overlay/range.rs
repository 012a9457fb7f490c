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

/// The gentlest move that ends on a cell, with the length of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Walk(PathCost),
    Run(PathCost),
}

/// The judge would search anew for each cell, so its search is made once and read for all.
pub fn range_map(scene: &Scene, id: FighterId) -> Grid<Result<Pace, Refusal>> {
    let (view, mover) = (scene.whole(), scene.fighter(id));
    let (walk, run) = (mover.walk(), mover.run(view.rules()));
    let staying = legality::check(view, mover, &[], &Order::Walk { to: mover.at(), facing: None });
    let field = movement::reachable(view, mover, Metres::UNLIMITED);
    Grid::over(view.map(), |cell| {
        // One who is free to move is refused only its own cell.
        if let Err(why) = &staying
            && (*why != Refusal::AlreadyThere || cell == mover.at())
        {
            return Err(why.clone());
        }
        if !movement::looks_free(view, mover, cell) {
            return Err(Refusal::Occupied);
        }
        match field.cost(cell).ok_or(Refusal::NoPath)? {
            cost if cost.fits(walk) => Ok(Pace::Walk(cost)),
            cost if cost.fits(run) => Ok(Pace::Run(cost)),
            cost => Err(Refusal::TooFar { needs: cost.metres(), has: run.max(walk) }),
        }
    })
}
