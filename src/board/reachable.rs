//! Cheapest paths from one cell, within a budget.

use smallvec::SmallVec;

use super::{
    Cell, Facing, Map, Metres, Path, PathCost,
    search::{Doors, Node, Obstacle, Search, Toward},
    sparse_grid::SparseGrid,
};

/// The cost of the cheapest path from one cell to each cell within a budget.
#[derive(Clone, Debug)]
pub struct Reachable {
    start: Cell,
    nodes: SparseGrid<Node>,
}

impl Map {
    /// The cheapest path between two cells within a budget.
    pub fn cheapest_path(
        &self,
        start: Cell,
        end: Cell,
        budget: Metres,
        obstacles: impl IntoIterator<Item = Obstacle>,
    ) -> Option<Path> {
        if !PathCost::unhindered(start, end).fits(budget) {
            return None;
        }
        let obstacles: SmallVec<[_; 32]> = obstacles.into_iter().collect();
        if let Some(path) = self.unhindered_path(start, end, &obstacles) {
            return Some(path);
        }
        if self.region_of(start, Doors::Block).is_some_and(|region| !region.contains(end)) {
            return None;
        }
        let is_end = |cell| cell == end;
        let (reachable, found) =
            Reachable::flood_toward(self, start, budget, obstacles, Toward::Cell(end), is_end);
        reachable.path_to(self, found?)
    }

    /// The path that a search would find on empty ground, unless something is on it. No other is
    /// then cheaper or straighter.
    pub fn unhindered_path(&self, start: Cell, end: Cell, obstacles: &[Obstacle]) -> Option<Path> {
        let cost = |cell| PathCost::unhindered(start, cell);
        let leads = |before, at| cost(before) + PathCost::of_step(before, at) == cost(at);
        // At most two ways lead back from the end, and no others do from any cell before it.
        let ways: SmallVec<[_; 2]> =
            Facing::ALL.into_iter().filter(|&way| leads(end.step(way), end)).collect();
        let path = straightest(start, end, &ways, leads)?;
        let hinders = |obstacle: &Obstacle| match *obstacle {
            Obstacle::Blocks(cell) => path.steps.contains(&cell),
            Obstacle::Halts(cell) => cell != end && path.steps.contains(&cell),
        };
        let is_open = self.is_open_between(start, end)
            || path.strides().all(|(from, to)| self.allows_step(from, to));
        (is_open && !obstacles.iter().any(hinders)).then_some(path)
    }
}

impl Reachable {
    /// Spreads out from `start`.
    pub fn flood(
        map: &Map,
        start: Cell,
        budget: Metres,
        obstacles: impl IntoIterator<Item = Obstacle>,
    ) -> Self {
        Self::flood_until(map, start, budget, obstacles, |_| false).0
    }

    /// As `flood`, but stops at the cheapest cell that is a `goal`, and names it.
    pub fn flood_until(
        map: &Map,
        start: Cell,
        budget: Metres,
        obstacles: impl IntoIterator<Item = Obstacle>,
        goal: impl Fn(Cell) -> bool,
    ) -> (Self, Option<Cell>) {
        Self::flood_toward(map, start, budget, obstacles, Toward::Anywhere, goal)
    }

    /// As `flood_until` where all the goals are `toward` one place, which spares most cells a visit.
    pub fn flood_toward(
        map: &Map,
        start: Cell,
        budget: Metres,
        obstacles: impl IntoIterator<Item = Obstacle>,
        toward: Toward,
        goal: impl Fn(Cell) -> bool,
    ) -> (Self, Option<Cell>) {
        let mut search = Search::new(map, start, budget, obstacles, toward, Doors::Block);
        let first = search.find(|&cell| goal(cell));
        // Every path that is as cheap is followed too, so that `path_to` can choose among them.
        let found =
            first.map(|first| search.ties().filter(|&cell| goal(cell)).fold(first, Cell::min));
        (Self { start, nodes: search.into_nodes() }, found)
    }

    pub fn cost(&self, cell: Cell) -> Option<PathCost> {
        self.nodes.get(cell)?.cost()
    }

    /// Every cell reached, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, PathCost)> {
        self.nodes.cells().filter_map(|cell| Some((cell, self.cost(cell)?)))
    }

    /// Of the cheapest paths, the one that keeps closest to the straight line.
    pub fn path_to(&self, map: &Map, end: Cell) -> Option<Path> {
        let leads = |before, at| {
            let onward = self.nodes.get(before).filter(|node| !node.halts).and_then(Node::cost);
            onward
                .is_some_and(|so_far| Some(so_far + PathCost::of_step(before, at)) == self.cost(at))
                && map.allows_step(before, at)
        };
        straightest(self.start, end, &Facing::ALL, leads)
    }
}

/// Goes back from `end` by the steps that a cheapest path `leads` along, keeping to the straight line.
fn straightest(
    start: Cell,
    end: Cell,
    ways: &[Facing],
    leads: impl Fn(Cell, Cell) -> bool,
) -> Option<Path> {
    let (line_x, line_y) = start.offset_to(end);
    let stray = |cell: &Cell| {
        let (x, y) = start.offset_to(*cell);
        x.saturating_mul(line_y).abs_diff(y.saturating_mul(line_x))
    };
    let mut steps = Vec::with_capacity(start.steps_to(end));
    let mut at = end;
    while at != start {
        steps.push(at);
        let neighbours = ways.iter().map(|&way| at.step(way));
        at = neighbours.filter(|&before| leads(before, at)).min_by_key(stray)?;
    }
    steps.reverse();
    Some(Path { start, steps })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn metres_across(rows: &[&str], blockers: &[Cell]) -> Option<f64> {
        let map = Map::drawn(rows);
        let field = Reachable::flood(
            &map,
            Cell::new(0, 0),
            Metres(99),
            blockers.iter().copied().map(Obstacle::Blocks),
        );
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
        let budget = Metres(8);
        let blockers = [Obstacle::Blocks(Cell::new(4, 0)), Obstacle::Halts(Cell::new(3, 3))];
        for start in map.cells().filter(|&cell| map.is_walkable(cell)) {
            let plain = Reachable::flood(&map, start, budget, blockers);
            for end in map.cells() {
                let path = map.cheapest_path(start, end, budget, blockers);
                assert_eq!(path, plain.path_to(&map, end), "{start} to {end}");
            }
        }
    }

    #[test]
    fn open_ground_is_crossed_by_the_very_paths_of_a_search() {
        let (map, budget) = (Map::open(13, 9), Metres(9));
        let obstacles = [Obstacle::Blocks(Cell::new(9, 2)), Obstacle::Halts(Cell::new(3, 6))];
        for start in map.cells() {
            let searched = Reachable::flood(&map, start, budget, obstacles);
            for end in map.cells() {
                let path = map.cheapest_path(start, end, budget, obstacles);
                assert_eq!(path, searched.path_to(&map, end), "{start} to {end}");
            }
        }
    }

    #[test]
    fn a_path_begins_or_ends_on_a_halting_cell_and_goes_round_any_other() {
        let map = Map::drawn(&["...", "..."]);
        let halts = [0, 1, 2].map(|x| Obstacle::Halts(Cell::new(x, 0)));
        let path = map.cheapest_path(Cell::new(0, 0), Cell::new(2, 0), Metres(9), halts);
        assert_eq!(path.map(|path| path.steps), Some(vec![Cell::new(1, 1), Cell::new(2, 0)]));
    }

    #[test]
    fn a_blocker_closes_a_corridor() {
        assert_eq!(metres_across(&["..."], &[Cell::new(1, 0)]), None);
    }
}
