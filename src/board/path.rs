//! Cheapest paths, where a step costs 1 m and a diagonal 1.5 m.

use derive_more::{Add, Sum};
use serde::{Deserialize, Serialize};

use super::{Cell, Facing, Map, Metres};

/// The length of a path, kept in half metres so that it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, Sum)]
pub struct PathCost(i32);

impl PathCost {
    pub(super) const UNREACHED: Self = Self(i32::MAX);
    /// A route takes a closed door only if that saves a long walk.
    pub(super) const OF_OPENING: Self = Self(24);

    pub(super) fn of_step(from: Cell, to: Cell) -> Self {
        Self(if from.x == to.x || from.y == to.y { 2 } else { 3 })
    }

    /// The cost of the way between two cells if nothing is in it.
    pub fn unhindered(from: Cell, to: Cell) -> Self {
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        Self(2 * across.max(down) + across.min(down))
    }

    pub fn fits(self, limit: Metres) -> bool {
        i64::from(self.0) <= 2 * i64::from(limit.0)
    }

    pub fn metres(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

/// A start, and the cells stepped on after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    pub start: Cell,
    pub steps: Vec<Cell>,
}

impl Path {
    pub fn staying(start: Cell) -> Self {
        Self { start, steps: Vec::new() }
    }

    pub fn end(&self) -> Cell {
        self.steps.last().copied().unwrap_or(self.start)
    }

    pub fn moves(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.steps.iter().copied())
    }

    /// Each step, as the cell left and the cell entered.
    pub fn strides(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().zip(self.steps.iter().copied())
    }

    pub fn cost(&self) -> PathCost {
        self.strides().map(|(from, to)| PathCost::of_step(from, to)).sum()
    }

    /// The direction of the last step.
    pub fn heading(&self) -> Option<Facing> {
        self.strides().last().and_then(|(from, to)| Facing::toward(from, to))
    }

    /// Keeps the steps before the first one that is not `open`.
    pub fn stop_where_blocked(&mut self, open: impl Fn(Cell, Cell) -> bool) {
        let free = self.strides().take_while(|&(from, to)| open(from, to)).count();
        self.steps.truncate(free);
    }

    /// Gives up last steps until the end is not `taken`, or is the start.
    pub fn back_up_while(&mut self, taken: impl Fn(Cell) -> bool) {
        while self.steps.pop_if(|&mut end| taken(end)).is_some() {}
    }
}

impl Map {
    /// Whether terrain allows a step between neighbours: a diagonal may not cut a corner.
    pub fn allows_step(&self, from: Cell, to: Cell) -> bool {
        let straight = from.x == to.x || from.y == to.y;
        let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        self.is_walkable(to) && (straight || flanks.into_iter().all(|cell| self.is_walkable(cell)))
    }
}

/// The cost of the cheapest path from one cell to each cell within a budget.
#[derive(Clone, Debug)]
pub struct Reachable {
    start: Cell,
    /// Only the rectangle that the budget can cover is stored.
    corner: Cell,
    width: i32,
    height: i32,
    costs: Vec<PathCost>,
}

impl Reachable {
    /// Spreads out from `start`, never stepping on `blockers`.
    pub fn flood(
        map: &Map,
        start: Cell,
        budget: Metres,
        blockers: impl IntoIterator<Item = Cell>,
    ) -> Self {
        Self::flood_until(map, start, budget, blockers, |_| false).0
    }

    /// As `flood`, but stops at the cheapest cell that is a `goal`, and names it.
    pub fn flood_until(
        map: &Map,
        start: Cell,
        budget: Metres,
        blockers: impl IntoIterator<Item = Cell>,
        goal: impl Fn(Cell) -> bool,
    ) -> (Self, Option<Cell>) {
        let mut field = Self::unreached(map, start, budget);
        let mut blocked = vec![false; field.costs.len()];
        for index in blockers.into_iter().filter_map(|cell| field.index(cell)) {
            blocked[index] = true;
        }
        if let Some(index) = field.index(start) {
            field.costs[index] = PathCost(0);
        }
        // A step costs 2 or 3, so four buckets used in turn do the work of a heap, and quicker.
        let mut buckets = [vec![start], Vec::new(), Vec::new(), Vec::new()];
        let bucket_of = |cost: PathCost| cost.0 as usize % 4;
        let mut cost = PathCost(0);
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            let mut ring = std::mem::take(&mut buckets[bucket_of(cost)]);
            ring.retain(|&cell| field.cost(cell) == Some(cost));
            if let Some(found) = ring.iter().copied().filter(|&cell| goal(cell)).min() {
                return (field, Some(found));
            }
            for cell in ring.drain(..) {
                for next in cell.neighbours() {
                    let Some(index) = field.index(next) else { continue };
                    let cost = cost + PathCost::of_step(cell, next);
                    let better = cost < field.costs[index] && cost.fits(budget);
                    if better && !blocked[index] && map.allows_step(cell, next) {
                        field.costs[index] = cost;
                        buckets[bucket_of(cost)].push(next);
                    }
                }
            }
            buckets[bucket_of(cost)] = ring;
            cost = cost + PathCost(1);
        }
        (field, None)
    }

    fn unreached(map: &Map, start: Cell, budget: Metres) -> Self {
        let radius = budget.0.clamp(0, map.width().max(map.height()));
        let corner = Cell::new((start.x - radius).max(0), (start.y - radius).max(0));
        let width = (start.x + radius + 1).min(map.width()) - corner.x;
        let height = (start.y + radius + 1).min(map.height()) - corner.y;
        let costs = vec![PathCost::UNREACHED; (width * height) as usize];
        Self { start, corner, width, height, costs }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = self.corner.offset_to(cell);
        let inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        inside.then(|| (y * i64::from(self.width) + x) as usize)
    }

    pub fn cost(&self, cell: Cell) -> Option<PathCost> {
        let cost = self.costs[self.index(cell)?];
        (cost != PathCost::UNREACHED).then_some(cost)
    }

    /// Every cell reached, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, PathCost)> {
        let reached = self.costs.iter().zip(0..).filter(|(cost, _)| **cost != PathCost::UNREACHED);
        reached.map(|(&cost, index)| {
            let (x, y) = (index % self.width, index / self.width);
            (Cell::new(self.corner.x + x, self.corner.y + y), cost)
        })
    }

    /// Of the cheapest paths, the one that keeps closest to the straight line.
    pub fn path_to(&self, map: &Map, end: Cell) -> Option<Path> {
        let (line_x, line_y) = self.start.offset_to(end);
        let stray = |cell: &Cell| {
            let (x, y) = self.start.offset_to(*cell);
            x.saturating_mul(line_y).abs_diff(y.saturating_mul(line_x))
        };
        let mut steps = Vec::new();
        let mut at = end;
        while at != self.start {
            let cost = self.cost(at)?;
            let leads_here = |&before: &Cell| {
                self.cost(before)
                    .is_some_and(|so_far| so_far + PathCost::of_step(before, at) == cost)
                    && map.allows_step(before, at)
            };
            steps.push(at);
            at = at.neighbours().filter(leads_here).min_by_key(stray)?;
        }
        steps.reverse();
        Some(Path { start: self.start, steps })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn metres_across(rows: &[&str], blockers: &[Cell]) -> Option<f64> {
        let map = Map::drawn(rows);
        let field = Reachable::flood(&map, Cell::new(0, 0), Metres(99), blockers.iter().copied());
        let path = field.path_to(&map, Cell::new(map.width() - 1, map.height() - 1))?;
        Some(path.cost().metres())
    }

    #[test]
    fn a_diagonal_costs_one_and_a_half() {
        assert_eq!(metres_across(&["...", "..."], &[]), Some(2.5));
    }

    #[test]
    fn terrain_forbids_a_diagonal_and_fighters_do_not() {
        assert_eq!(metres_across(&[".~", ".."], &[]), Some(2.0));
        let flanks = [Cell::new(1, 0), Cell::new(0, 1)];
        assert_eq!(metres_across(&["..", ".."], &flanks), Some(1.5));
    }

    #[test]
    fn a_blocker_closes_a_corridor() {
        assert_eq!(metres_across(&["..."], &[Cell::new(1, 0)]), None);
    }
}
