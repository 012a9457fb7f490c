//! Whether a rectangle is all open ground, in one look. Most lines and ways then need no tracing.

use std::{fmt, sync::OnceLock};

use super::{Cell, Facing, Map};

/// For each corner of the grid, how many cells above it and to its left cannot be walked on. It
/// follows from the terrain, so it is left out when a map is printed.
#[derive(Clone, Default)]
pub(super) struct BarrierCounts(OnceLock<Vec<u32>>);

impl fmt::Debug for BarrierCounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("BarrierCounts").finish_non_exhaustive()
    }
}

impl Map {
    /// Whether the whole rectangle with these two corners can be walked on, and so seen through.
    pub fn is_open_between(&self, a: Cell, b: Cell) -> bool {
        if !self.contains(a) || !self.contains(b) {
            return false;
        }
        let counts = self.barriers.0.get_or_init(|| self.count_barriers());
        let has_no_barrier = counts.last() == Some(&0);
        if has_no_barrier {
            return true;
        }
        let count = |x: i32, y: i32| counts[(y * (self.width() + 1) + x) as usize];
        let (left, right) = (a.x.min(b.x), a.x.max(b.x) + 1);
        let (top, bottom) = (a.y.min(b.y), a.y.max(b.y) + 1);
        count(right, bottom) + count(left, top) == count(left, bottom) + count(right, top)
    }

    /// Whether a cell and its eight neighbours can all be walked on.
    pub fn is_open_around(&self, cell: Cell) -> bool {
        self.is_open_between(cell.step(Facing::NorthWest), cell.step(Facing::SouthEast))
    }

    fn count_barriers(&self) -> Vec<u32> {
        let row = self.width() as usize + 1;
        let mut counts = vec![0; row];
        for y in 0..self.height() {
            let mut in_this_row = 0;
            counts.push(0);
            for x in 0..self.width() {
                in_this_row += u32::from(!self.is_walkable(Cell::new(x, y)));
                counts.push(counts[counts.len() - row] + in_this_row);
            }
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::board::{Area, Terrain};

    #[test]
    fn it_agrees_with_a_look_at_each_cell_before_and_after_a_door_opens() {
        let mut map = Map::drawn(&["....~", ".+...", "...#.", "*...."]);
        for door in [Terrain::ClosedDoor, Terrain::OpenDoor] {
            map.set(Cell::new(1, 1), door);
            let corners = || map.area().grown(1).cells();
            for (a, b) in corners().flat_map(|a| corners().map(move |b| (a, b))) {
                let is_open = Area::between(a, b).cells().all(|cell| map.is_walkable(cell));
                assert_eq!(map.is_open_between(a, b), is_open, "{a} to {b}");
            }
        }
    }

    #[test]
    fn what_can_be_walked_on_can_be_seen_through() {
        assert!(Terrain::iter().all(|terrain| !(terrain.is_walkable() && terrain.is_opaque())));
    }
}
