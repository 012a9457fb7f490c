//! The parts of a map that terrain cuts off from each other, worked out once for each map.

use std::{fmt, num::NonZeroU32, sync::OnceLock};

use super::{Cell, Doors, Facing, Map};

/// The number of a cell's region, or none if it cannot be crossed.
type RegionId = Option<NonZeroU32>;

/// Each cell's label, for each value of [`Doors`]. It follows from the terrain, so it is left out
/// when a map is printed.
#[derive(Clone, Default)]
pub(super) struct RegionCache([OnceLock<Vec<RegionId>>; 2]);

impl fmt::Debug for RegionCache {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("RegionCache").finish_non_exhaustive()
    }
}

/// The cells that terrain lets someone walk between.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    map: &'a Map,
    labels: &'a [RegionId],
    label: RegionId,
}

impl Map {
    /// None for a cell that cannot be crossed, such as an open trapdoor.
    pub fn region_of(&self, cell: Cell, doors: Doors) -> Option<Region<'_>> {
        let labels = self.regions.0[doors as usize].get_or_init(|| self.label_regions(doors));
        let label = labels[self.index(cell)?];
        label.map(|_| Region { map: self, labels, label })
    }

    /// A diagonal step may not cut a corner, so straight steps alone join all that can be joined.
    fn label_regions(&self, doors: Doors) -> Vec<RegionId> {
        let mut labels = vec![None; (self.width() * self.height()) as usize];
        let mut pending = Vec::new();
        for (seed, number) in self.cells().zip(1..) {
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                if let Some(index) = self.index(cell)
                    && labels[index].is_none()
                    && doors.lets_through(self.terrain(cell))
                {
                    labels[index] = NonZeroU32::new(number);
                    pending.extend(Facing::CARDINAL.map(|way| cell.step(way)));
                }
            }
        }
        labels
    }
}

impl Region<'_> {
    pub fn contains(self, cell: Cell) -> bool {
        self.map.index(cell).is_some_and(|index| self.labels[index] == self.label)
    }

    /// One of its `wanted` cells that is nearest to a centre, by some measure of `distance`.
    pub fn nearest<D: Ord + Copy>(
        self,
        centre: Cell,
        distance: impl Fn(Cell, Cell) -> D,
        wanted: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut best: Option<(D, Cell)> = None;
        for radius in 0..self.map.width().max(self.map.height()) {
            let straight_out = distance(Cell::new(centre.x + radius, centre.y), centre);
            if best.is_some_and(|(least, _)| least <= straight_out) {
                break;
            }
            let ring = centre.ring(radius).filter(|&cell| self.contains(cell) && wanted(cell));
            best = ring.map(|cell| (distance(cell, centre), cell)).chain(best).min();
        }
        best.map(|(_, cell)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Terrain;

    fn joins_the_top_corners(map: &Map, doors: Doors) -> bool {
        let region = map.region_of(Cell::new(0, 0), doors).expect("open ground");
        region.contains(Cell::new(map.width() - 1, 0))
    }

    #[test]
    fn a_closed_door_parts_two_regions_until_it_is_opened() {
        let mut map = Map::drawn(&[".+.", ".#."]);
        assert!(joins_the_top_corners(&map, Doors::Open));
        assert!(!joins_the_top_corners(&map, Doors::Block));
        map.set(Cell::new(1, 0), Terrain::OpenDoor);
        assert!(joins_the_top_corners(&map, Doors::Block));
    }

    #[test]
    fn cells_that_meet_at_a_corner_are_not_joined() {
        assert!(!joins_the_top_corners(&Map::drawn(&[".~.", "~.."]), Doors::Open));
    }

    #[test]
    fn the_nearest_cell_may_be_on_a_farther_ring() {
        let map = Map::drawn(&["~~~~.", "~~~~.", "~~~~.", "~~~.."]);
        let region = map.region_of(Cell::new(4, 0), Doors::Block).expect("open ground");
        let nearest = region.nearest(Cell::new(0, 0), Cell::distance_squared, |_| true);
        assert_eq!(nearest, Some(Cell::new(4, 0)));
    }
}
