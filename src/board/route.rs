//! Long ways across a map, which may lead through doors that are still closed.

use smallvec::SmallVec;

use super::{
    Cell, Map, Metres, Path, PathCost,
    search::{Doors, Obstacle, Search, Toward},
};

impl Map {
    /// A cheapest way from `start` to a `goal`, or failing that the way that ends nearest to the
    /// `landmark`. Every goal is within `radius` columns and rows of the landmark.
    pub fn route(
        &self,
        start: Cell,
        (landmark, radius): (Cell, Metres),
        obstacles: impl IntoIterator<Item = Obstacle>,
        goal: impl Fn(Cell) -> bool,
    ) -> Path {
        let obstacles: SmallVec<[_; 32]> = obstacles.into_iter().collect();
        self.beeline(start, landmark, &obstacles, &goal)
            .unwrap_or_else(|| self.searched_route(start, (landmark, radius), obstacles, goal))
    }

    /// The way that the search tries first, if nothing bars it: diagonally, and then straight on.
    fn beeline(
        &self,
        start: Cell,
        landmark: Cell,
        obstacles: &[Obstacle],
        goal: impl Fn(Cell) -> bool,
    ) -> Option<Path> {
        let mut path = Path { start, steps: Vec::with_capacity(start.steps_to(landmark)) };
        while !goal(path.end()) {
            let (at, next) = (path.end(), path.end().step_toward(landmark));
            let bars = |obstacle: &Obstacle| match *obstacle {
                Obstacle::Blocks(cell) => cell == next,
                Obstacle::Halts(cell) => cell == at && at != start,
            };
            if at == landmark || !self.allows_step(at, next) || obstacles.iter().any(bars) {
                return None;
            }
            path.steps.push(next);
        }
        Some(path)
    }

    fn searched_route(
        &self,
        start: Cell,
        (landmark, radius): (Cell, Metres),
        obstacles: impl IntoIterator<Item = Obstacle>,
        goal: impl Fn(Cell) -> bool,
    ) -> Path {
        let left = |cell| PathCost::unhindered(cell, landmark);
        let dead_end = self.dead_end(start, (landmark, radius), &goal).map(left);
        let toward = Toward::Cell(landmark);
        let mut search =
            Search::new(self, start, Metres::UNLIMITED, obstacles, toward, Doors::Open);
        let mut end = start;
        for cell in search.by_ref() {
            if goal(cell) || Some(left(cell)) == dead_end {
                end = cell;
                break;
            }
            if left(cell) < left(end) {
                end = cell;
            }
        }
        search.path_to(end)
    }

    /// If terrain parts `start` from every goal, a cell as near to the landmark as it can get.
    /// Knowing that spares the search a visit to every cell on its own side.
    fn dead_end(
        &self,
        start: Cell,
        (landmark, radius): (Cell, Metres),
        goal: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let region = self.region_of(start, Doors::Open).filter(|it| !it.contains(landmark))?;
        let nearest = region.nearest(landmark, PathCost::unhindered, |_| true)?;
        let mut near = self.cells_around(landmark, radius.0);
        (!near.any(|cell| region.contains(cell) && goal(cell))).then_some(nearest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn along_the_top(rows: &[&str]) -> Path {
        let map = Map::drawn(rows);
        let end = Cell::new(map.width() - 1, 0);
        map.route(Cell::new(0, 0), (end, Metres(0)), [], |cell| cell == end)
    }

    #[test]
    fn a_closed_door_is_taken_only_for_want_of_a_short_way_round() {
        let door = Cell::new(1, 0);
        assert!(along_the_top(&[".+.", ".#."]).steps.contains(&door));
        assert!(!along_the_top(&[".+.", "..."]).steps.contains(&door));
    }

    #[test]
    fn a_beeline_is_the_very_route_of_a_search() {
        let map = Map::drawn(&["........", "..#..+..", "........", ".~...#..", "........"]);
        let obstacles = [Obstacle::Blocks(Cell::new(4, 2)), Obstacle::Halts(Cell::new(2, 3))];
        let walkable = || map.cells().filter(|&cell| map.is_walkable(cell));
        for (start, landmark) in walkable().flat_map(|a| walkable().map(move |b| (a, b))) {
            for radius in [0, 1, 3].map(Metres) {
                let goal = |cell: Cell| cell.is_within(radius, landmark) && cell.x != 6;
                let searched = map.searched_route(start, (landmark, radius), obstacles, goal);
                assert_eq!(map.route(start, (landmark, radius), obstacles, goal), searched);
            }
        }
    }

    #[test]
    fn with_no_way_through_it_ends_as_near_as_it_can() {
        assert_eq!(along_the_top(&["...~."]).end(), Cell::new(2, 0));
        assert_eq!(along_the_top(&["..~~.", ".#~~~", "....."]).end(), Cell::new(4, 2));
    }

    #[test]
    fn a_blocker_can_stop_it_short_of_the_bank() {
        let (map, end) = (Map::drawn(&["....~."]), Cell::new(5, 0));
        let route = map.route(
            Cell::new(0, 0),
            (end, Metres(0)),
            [Obstacle::Blocks(Cell::new(2, 0))],
            |it| it == end,
        );
        assert_eq!(route.end(), Cell::new(1, 0));
    }

    #[test]
    fn a_goal_on_the_near_bank_comes_before_the_nearest_cell() {
        let (map, landmark) = (Map::drawn(&["...~.", "...~.", "...~."]), Cell::new(4, 0));
        let goal = Cell::new(1, 2);
        let route = map.route(Cell::new(0, 0), (landmark, Metres(3)), [], |cell| cell == goal);
        assert_eq!(route.end(), goal);
    }
}
