//! Planning a move, following it, and settling moves that meet.

use std::collections::HashMap;

use smallvec::SmallVec;

use super::{Fighter, View, senses};
use crate::board::{Cell, Metres, Path, PathCost, Reachable, Toward};

/// The cells within a budget that a mover's side knows to be barred: a conscious enemy blocks a step.
pub fn known_blockers<'a>(
    view: View<'a>,
    mover: &'a Fighter,
    budget: Metres,
) -> impl Iterator<Item = Cell> {
    let near = view.as_known_to(mover).living_around(mover.at(), budget.0);
    near.filter(|other| other.is_conscious() && other.is_enemy_of(mover)).map(Fighter::at)
}

/// Where a fighter can get to, as if hidden enemies were not there.
pub fn reachable(view: View, mover: &Fighter, budget: Metres) -> Reachable {
    Reachable::flood(view.map(), mover.at(), budget, known_blockers(view, mover, budget))
}

/// Whether a move may end on a cell, for all that the mover's side knows.
pub fn looks_free(view: View, mover: &Fighter, cell: Cell) -> bool {
    view.as_known_to(mover).living_at(cell).is_none_or(|holder| holder.id == mover.id)
}

/// The cheapest path to a cell within a budget, as if hidden enemies were not there.
pub fn path_to(view: View, mover: &Fighter, to: Cell, budget: Metres) -> Option<Path> {
    view.map().cheapest_path(mover.at(), to, budget, known_blockers(view, mover, budget))
}

/// The walk to the cheapest free cell that has `target` in reach.
pub fn approach(view: View, mover: &Fighter, target: &Fighter, stride: Metres) -> Option<Path> {
    let (map, start) = (view.map(), mover.at());
    if !PathCost::unhindered_to_touch(start, target.at()).fits(stride) {
        return None;
    }
    let crowd = view.as_known_to(mover).living_around(target.at(), 1);
    let taken: SmallVec<[_; 9]> = crowd.filter(|it| it.id != mover.id).map(Fighter::at).collect();
    let serves = |cell| map.in_reach(cell, target.at()) && !taken.contains(&cell);
    let blockers = known_blockers(view, mover, stride);
    let toward = Toward::Beside(target.at());
    let (field, _) = Reachable::flood_toward(map, start, stride, blockers, toward, serves);
    field.path_to(map, best_place(view, target, &field, serves)?)
}

/// Of the cells that a mover can get to, the cheapest free one that has `target` in reach.
pub fn striking_place(
    view: View,
    mover: &Fighter,
    target: &Fighter,
    field: &Reachable,
) -> Option<Cell> {
    let serves = |cell| view.map().in_reach(cell, target.at()) && looks_free(view, mover, cell);
    best_place(view, target, field, serves)
}

fn best_place(
    view: View,
    target: &Fighter,
    field: &Reachable,
    serves: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let mut best = None;
    for cell in target.at().neighbours() {
        let Some(cost) = field.cost(cell) else { continue };
        // Ties go to the better odds, so that no direction of the compass is favoured.
        let rank = (cost, !senses::is_behind(view, target, cell), !view.is_dark(cell));
        if best.is_none_or(|(best, _)| rank < best) && serves(cell) {
            best = Some((rank, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

/// As much of a path as can really be followed, hidden enemies and closed doors included.
pub fn follow(truth: View, mover: &Fighter, planned: &Path) -> Path {
    let mut path = planned.clone();
    if !path.moves() {
        return path;
    }
    let near = truth.living_around(path.start, path.steps.len() as i32);
    let blocks = |holder: &&Fighter| holder.is_enemy_of(mover) && holder.is_conscious();
    let blockers: Vec<_> = near.filter(blocks).map(Fighter::at).collect();
    path.stop_where_blocked(|from, to| {
        truth.map().allows_step(from, to) && !blockers.contains(&to)
    });
    path.back_up_while(|cell| truth.living_at(cell).is_some());
    path
}

/// Cuts a move short at the trapdoors that open in its beat: nobody steps onto one, or off it.
pub fn stop_at_holes(truth: View, path: &mut Path, holes: &[Cell]) {
    path.stop_where_blocked(|from, to| !holes.contains(&from) && !holes.contains(&to));
    path.back_up_while(|cell| truth.living_at(cell).is_some());
}

/// Backs up the moves of one beat that would end on the same cell, until none does.
pub fn settle(truth: View, paths: &mut [&mut Path]) {
    if paths.len() < 2 {
        return;
    }
    loop {
        let mut arrivals: HashMap<Cell, usize> = HashMap::new();
        for path in paths.iter() {
            *arrivals.entry(path.end()).or_default() += 1;
        }
        let mut settled = true;
        for path in paths.iter_mut().filter(|path| path.moves() && arrivals[&path.end()] > 1) {
            path.steps.pop();
            path.back_up_while(|cell| truth.living_at(cell).is_some());
            settled = false;
        }
        if settled {
            return;
        }
    }
}
