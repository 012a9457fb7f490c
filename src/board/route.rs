//! Long ways across a map, which may lead through doors that are still closed.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, Facing, Map, Path, PathCost, Terrain};

/// What a search knows of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    /// Blocked, or where the search began.
    Closed,
    /// Reached by a step this way.
    Entered(Facing),
}

impl Map {
    /// A short way from `start` to a `goal` near `landmark`, or failing that the way that ends
    /// nearest to it. It searches toward the landmark, so open ground costs little.
    pub fn route(
        &self,
        start: Cell,
        landmark: Cell,
        blockers: impl IntoIterator<Item = Cell>,
        goal: impl Fn(Cell) -> bool,
    ) -> Path {
        let index = |cell: Cell| (cell.y * self.width() + cell.x) as usize;
        let mut marks = vec![Mark::Open; (self.width() * self.height()) as usize];
        blockers.into_iter().for_each(|cell| marks[index(cell)] = Mark::Closed);
        marks[index(start)] = Mark::Open;

        let left = |cell| PathCost::unhindered(cell, landmark);
        let mut nearest = (PathCost::UNREACHED, start);
        let mut frontier = BinaryHeap::new();
        // Of equally promising cells the one nearest the landmark goes first.
        let entry = |cost, cell: Cell, way: Option<usize>| {
            Reverse((cost + left(cell), cell.distance_squared(landmark), cost, cell, way))
        };
        frontier.push(entry(PathCost::default(), start, None));
        while let Some(Reverse((_, _, cost, cell, way))) = frontier.pop() {
            if marks[index(cell)] != Mark::Open {
                continue;
            }
            marks[index(cell)] = way.map_or(Mark::Closed, |way| Mark::Entered(Facing::ALL[way]));
            if goal(cell) {
                nearest.1 = cell;
                break;
            }
            if left(cell) < nearest.0 {
                nearest = (left(cell), cell);
            }
            for (way, next) in cell.neighbours().enumerate() {
                if self.contains(next)
                    && marks[index(next)] == Mark::Open
                    && let Some(step) = self.cost_of_passing(cell, next)
                {
                    frontier.push(entry(cost + step, next, Some(way)));
                }
            }
        }

        let back = |&cell: &Cell| match marks[index(cell)] {
            Mark::Entered(way) => Some(cell.step(way.opposite())),
            Mark::Open | Mark::Closed => None,
        };
        let mut steps: Vec<_> = std::iter::successors(Some(nearest.1), back).collect();
        steps.pop();
        steps.reverse();
        Path { start, steps }
    }

    fn cost_of_passing(&self, from: Cell, to: Cell) -> Option<PathCost> {
        let step = PathCost::of_step(from, to);
        let head_on = from.x == to.x || from.y == to.y;
        if self.terrain(to) == Terrain::ClosedDoor && head_on {
            Some(step + PathCost::OF_OPENING)
        } else {
            self.allows_step(from, to).then_some(step)
        }
    }
}

impl Facing {
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() / 2) % Self::ALL.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn along_the_top(rows: &[&str]) -> Path {
        let map = Map::drawn(rows);
        let end = Cell::new(map.width() - 1, 0);
        map.route(Cell::new(0, 0), end, [], |cell| cell == end)
    }

    #[test]
    fn a_closed_door_is_taken_only_for_want_of_a_short_way_round() {
        let door = Cell::new(1, 0);
        assert!(along_the_top(&[".+.", ".#."]).steps.contains(&door));
        assert!(!along_the_top(&[".+.", "..."]).steps.contains(&door));
    }

    #[test]
    fn with_no_way_through_it_ends_as_near_as_it_can() {
        assert_eq!(along_the_top(&["...~."]).end(), Cell::new(2, 0));
    }
}
