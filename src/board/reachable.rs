//! The search for cheapest paths, outward from one cell.

use smallvec::SmallVec;

use super::{Cell, Map, Metres, Path, PathCost};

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
        Self::flood_toward(map, start, budget, blockers, |_| PathCost(0), goal)
    }

    /// As `flood_until`, but visits only cells that could be on a cheapest path to a goal.
    ///
    /// `left` is the unhindered cost from a cell to an area that holds all the goals.
    pub fn flood_toward(
        map: &Map,
        start: Cell,
        budget: Metres,
        blockers: impl IntoIterator<Item = Cell>,
        left: impl Fn(Cell) -> PathCost,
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
        // A step adds at most 6 to a path's least total, so a few buckets do the work of a heap.
        let mut buckets: [SmallVec<[(Cell, PathCost); 16]>; 8] = Default::default();
        let bucket_of = |total: PathCost| total.0 as usize % 8;
        let (mut total, mut found) = (left(start), None);
        buckets[bucket_of(total)].push((start, PathCost(0)));
        while found.is_none() && buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some((cell, cost)) = buckets[bucket_of(total)].pop() {
                if field.cost(cell) != Some(cost) {
                    continue;
                }
                if goal(cell) {
                    found = Some(found.map_or(cell, |other| cell.min(other)));
                }
                for next in cell.neighbours() {
                    let Some(index) = field.index(next) else { continue };
                    let cost = cost + PathCost::of_step(cell, next);
                    if cost < field.costs[index]
                        && (cost + left(next)).fits(budget)
                        && !blocked[index]
                        && map.allows_step(cell, next)
                    {
                        field.costs[index] = cost;
                        buckets[bucket_of(cost + left(next))].push((next, cost));
                    }
                }
            }
            total = total + PathCost(1);
        }
        (field, found)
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
    fn a_directed_flood_finds_the_very_paths_of_a_plain_one() {
        let map = Map::drawn(&[".........", "..##..~..", "...#.....", ".#...##..", "........."]);
        let (start, budget, blockers) = (Cell::new(1, 2), Metres(8), [Cell::new(4, 0)]);
        let plain = Reachable::flood(&map, start, budget, blockers);
        for end in map.cells() {
            let left = |cell| PathCost::unhindered(cell, end);
            let (field, _) =
                Reachable::flood_toward(&map, start, budget, blockers, left, |cell| cell == end);
            assert_eq!(field.path_to(&map, end), plain.path_to(&map, end));
        }
    }

    #[test]
    fn a_blocker_closes_a_corridor() {
        assert_eq!(metres_across(&["..."], &[Cell::new(1, 0)]), None);
    }
}
