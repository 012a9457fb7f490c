//! Planning a move, following it, and settling moves that meet.

use std::collections::HashMap;

use smallvec::SmallVec;

use super::{Fighter, Percent, View, senses, zone};
use crate::board::{Cell, Facing, Metres, Obstacle, Path, PathCost, Reachable, Toward};

/// The cells within a budget that a mover's side knows to be barred: a conscious enemy blocks a step.
fn known_blockers<'a>(
    view: View<'a>,
    mover: &'a Fighter,
    budget: Metres,
) -> impl Iterator<Item = Obstacle> {
    let near = view.as_known_to(mover).living_around(mover.at(), budget.0);
    let enemies = near.filter(|other| other.is_conscious() && other.is_enemy_of(mover));
    enemies.map(|enemy| Obstacle::Blocks(enemy.at()))
}

/// Those, and the zones of control.
pub fn known_obstacles<'a>(
    view: View<'a>,
    mover: &'a Fighter,
    budget: Metres,
) -> impl Iterator<Item = Obstacle> {
    let zones = zone::controlled_cells(view, mover, budget);
    known_blockers(view, mover, budget).chain(zones.map(Obstacle::Halts))
}

/// Where a fighter can get to, as if hidden enemies were not there.
pub fn reachable(view: View, mover: &Fighter, budget: Metres) -> Reachable {
    Reachable::flood(view.map_for(mover), mover.at(), budget, known_obstacles(view, mover, budget))
}

/// The same at any distance, as if there were no zones of control.
pub fn reachable_through_zones(view: View, mover: &Fighter) -> Reachable {
    let budget = Metres::UNLIMITED;
    Reachable::flood(view.map_for(mover), mover.at(), budget, known_blockers(view, mover, budget))
}

/// Whether a move may end on a cell, for all that the mover's side knows.
pub fn looks_free(view: View, mover: &Fighter, cell: Cell) -> bool {
    let is_vacant =
        || view.as_known_to(mover).living_at(cell).is_none_or(|holder| holder.id == mover.id);
    (view.map().is_walkable(cell) || cell == mover.at()) && is_vacant()
}

/// Even a flier ends its move where others could stand.
fn can_stop_on(truth: View, cell: Cell) -> bool {
    truth.map().is_walkable(cell) && truth.living_at(cell).is_none()
}

/// The cheapest path to a cell within a budget, as if hidden enemies were not there.
pub fn path_to(view: View, mover: &Fighter, to: Cell, budget: Metres) -> Option<Path> {
    view.map_for(mover).cheapest_path(mover.at(), to, budget, known_obstacles(view, mover, budget))
}

/// The same of any length, as if there were no zones of control.
pub fn path_through_zones(view: View, mover: &Fighter, to: Cell) -> Option<Path> {
    let budget = Metres::UNLIMITED;
    view.map_for(mover).cheapest_path(mover.at(), to, budget, known_blockers(view, mover, budget))
}

/// The path that a declared move takes in its beat: a new one if moves adapt and one is open, and
/// otherwise the declared one as far as zones of control allow.
pub fn path_in_beat(view: View, mover: &Fighter, declared: &Path, budget: Metres) -> Path {
    let to = declared.end();
    if view.rules().moves_adapt
        && looks_free(view, mover, to)
        && let Some(path) = path_to(view, mover, to, budget)
    {
        return path;
    }
    let length = Metres(declared.steps.len() as i32);
    let zones: Vec<_> = zone::controlled_cells(view, mover, length).collect();
    let mut path = declared.clone();
    path.stop_where_blocked(|from, _| from == declared.start || !zones.contains(&from));
    path
}

/// The walk of up to `stride` that ends nearest to a cell, by the way that is left from there.
pub fn advance(view: View, mover: &Fighter, goal: Cell, stride: Metres) -> Option<Path> {
    let (map, field) = (view.map_for(mover), reachable(view, mover, stride));
    let far_enough = PathCost::unhindered(mover.at(), goal).metres() as i32 + 2 * stride.0;
    let from_goal = Reachable::flood(map, goal, Metres(far_enough), []);
    let rank = |&(cell, cost): &(Cell, PathCost)| {
        if map.at_hand(cell, goal) {
            return (false, None, 0, cost);
        }
        let left = from_goal.cost(cell);
        (left.is_none(), left, cell.distance_squared(goal), cost)
    };
    let (end, _) =
        field.cells().filter(|&(cell, _)| looks_free(view, mover, cell)).min_by_key(rank)?;
    field.path_to(map, end).filter(Path::moves)
}

/// The way to face that leaves the fewest enemies in reach behind a fighter, and is then closest to
/// the nearest of them. None if no enemy is in reach.
pub fn facing_on_guard(view: View, fighter: &Fighter) -> Option<Facing> {
    let at = fighter.at();
    let mut enemies = senses::nearest_enemies(view, fighter, Metres(1));
    enemies.retain(|enemy| view.map().in_reach(at, enemy.at()));
    let nearest = Facing::toward(at, enemies.first()?.at())?;
    let behind = |facing| {
        enemies
            .iter()
            .filter(|enemy| view.rules().rear_arc.contains(at, facing, enemy.at()))
            .count()
    };
    Facing::ALL.into_iter().min_by_key(|&facing| (behind(facing), facing.turns_to(nearest)))
}

/// The walk to the cheapest free cell that has `target` in reach.
pub fn approach(view: View, mover: &Fighter, target: &Fighter, stride: Metres) -> Option<Path> {
    let (map, start) = (view.map_for(mover), mover.at());
    if !PathCost::unhindered_to_touch(start, target.at()).fits(stride) {
        return None;
    }
    let crowd = view.as_known_to(mover).living_around(target.at(), 1);
    let taken: SmallVec<[_; 9]> = crowd.filter(|it| it.id != mover.id).map(Fighter::at).collect();
    let serves = |cell| {
        map.in_reach(cell, target.at())
            && !taken.contains(&cell)
            && (view.map().is_walkable(cell) || cell == start)
    };
    let obstacles: SmallVec<[_; 32]> = known_obstacles(view, mover, stride).collect();
    let at_least = |cell| Some(PathCost::unhindered(start, cell)).filter(|cost| cost.fits(stride));
    let nearest = best_place(view, target, at_least, serves)?;
    map.unhindered_path(start, nearest, &obstacles).or_else(|| {
        let toward = Toward::Beside(target.at());
        let (field, _) = Reachable::flood_toward(map, start, stride, obstacles, toward, serves);
        field.path_to(map, best_place(view, target, |cell| field.cost(cell), serves)?)
    })
}

/// Of the cells that a mover can get to, the cheapest free one that has `target` in reach.
pub fn striking_place(
    view: View,
    mover: &Fighter,
    target: &Fighter,
    field: &Reachable,
) -> Option<Cell> {
    let serves = |cell| view.map().in_reach(cell, target.at()) && looks_free(view, mover, cell);
    best_place(view, target, |cell| field.cost(cell), serves)
}

fn best_place(
    view: View,
    target: &Fighter,
    cost_to: impl Fn(Cell) -> Option<PathCost>,
    serves: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let mut best: Option<((PathCost, bool, bool, bool), Cell)> = None;
    for cell in target.at().neighbours() {
        let is_as_cheap = |&cost: &PathCost| best.is_none_or(|((least, ..), _)| cost <= least);
        let Some(cost) = cost_to(cell).filter(is_as_cheap) else { continue };
        // Ties go to the better odds, so that no direction of the compass is favoured.
        let is_weak_flank =
            view.rules().flank_defense != Percent::WHOLE && senses::is_at_flank(view, target, cell);
        let rank =
            (cost, !senses::is_behind(view, target, cell), !is_weak_flank, !view.is_dark(cell));
        if best.is_none_or(|(best, _)| rank < best) && serves(cell) {
            best = Some((rank, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

/// Cuts a path to as much as can really be followed, hidden enemies and closed doors included.
pub fn follow(truth: View, mover: &Fighter, path: &mut Path) {
    if !path.moves() {
        return;
    }
    let near = truth.living_around(path.start, path.steps.len() as i32);
    let blocks = |holder: &&Fighter| holder.is_enemy_of(mover) && holder.is_conscious();
    let blockers: Vec<_> = near.filter(blocks).map(Fighter::at).collect();
    path.stop_where_blocked(|from, to| {
        truth.map_for(mover).allows_step(from, to) && !blockers.contains(&to)
    });
    path.back_up_while(|cell| !can_stop_on(truth, cell));
}

/// Cuts a move short at the trapdoors that open in its beat: only a flier steps onto one, or off it.
pub fn stop_at_trapdoors(truth: View, mover: &Fighter, path: &mut Path, opening: &[Cell]) {
    path.stop_where_blocked(|from, to| {
        mover.flies() || !(opening.contains(&from) || opening.contains(&to))
    });
    path.back_up_while(|cell| !can_stop_on(truth, cell) || opening.contains(&cell));
}

/// Backs up the moves of one beat that would end on the same cell, until none does.
pub fn settle(truth: View, paths: &mut [Path]) {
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
            path.back_up_while(|cell| !can_stop_on(truth, cell));
            settled = false;
        }
        if settled {
            return;
        }
    }
}
