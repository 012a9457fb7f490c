//! The strokes that maps are made of: rooms, pools, roads and rivers.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::Random;
use crate::board::{Area, Cell, Facing, Map, Terrain};

pub struct MapPainter<'a> {
    pub map: Map,
    pub random: &'a mut Random,
}

impl<'a> MapPainter<'a> {
    pub fn new(width: i32, height: i32, ground: Terrain, random: &'a mut Random) -> Self {
        let mut painter = Self { map: Map::open(width, height), random };
        painter.fill(painter.map.area(), ground);
        painter
    }

    pub fn pick(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.random.random_range(range)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.random.random_ratio(1, times)
    }

    pub fn cell_in(&mut self, area: Area) -> Cell {
        let (first, last) = area.corners();
        Cell::new(self.pick(first.x..=last.x), self.pick(first.y..=last.y))
    }

    pub fn set(&mut self, x: i32, y: i32, terrain: Terrain) {
        self.map.set(Cell::new(x, y), terrain);
    }

    pub fn fill(&mut self, area: Area, terrain: Terrain) {
        area.cells().for_each(|cell| self.map.set(cell, terrain));
    }

    /// Paints only those of the cells that are now `old`.
    pub fn replace(&mut self, cells: impl IntoIterator<Item = Cell>, old: Terrain, new: Terrain) {
        for cell in cells {
            if self.map.terrain(cell) == old {
                self.map.set(cell, new);
            }
        }
    }

    /// A floor with a rim round it. The area includes the rim.
    pub fn room(&mut self, area: Area, rim: Terrain, floor: Terrain) {
        self.fill(area, rim);
        self.fill(area.grown(-1), floor);
    }

    /// Puts a door, a window or a gap in one wall of a room, away from its corners.
    pub fn opening(&mut self, room: Area, side: Facing, terrain: Terrain) -> Cell {
        let (first, last) = room.corners();
        let mut places: Vec<_> = match side {
            Facing::North => (first.x + 1..last.x).map(|x| Cell::new(x, first.y)).collect(),
            Facing::South => (first.x + 1..last.x).map(|x| Cell::new(x, last.y)).collect(),
            Facing::West => (first.y + 1..last.y).map(|y| Cell::new(first.x, y)).collect(),
            _ => (first.y + 1..last.y).map(|y| Cell::new(last.x, y)).collect(),
        };
        let middle = places[places.len() / 2];
        let map = &self.map;
        places.retain(|&cell| {
            let is_solid = |hand| map.terrain(cell.step(hand)) == Terrain::Wall;
            let leads_on =
                [side, side.opposite()].iter().all(|&way| map.is_walkable(cell.step(way)));
            leads_on
                && map.terrain(cell) == Terrain::Wall
                && side.flanks().into_iter().all(is_solid)
        });
        if places.is_empty() {
            return middle;
        }
        let cell = places[self.random.random_range(0..places.len() as u32) as usize];
        self.map.set(cell, terrain);
        cell
    }

    /// The cells of an uneven oval, made of three that overlap.
    pub fn blob(&mut self, centre: Cell, wide: i32, tall: i32) -> Vec<Cell> {
        let lobes = [
            centre,
            self.cell_in(Area::around(centre, 1)),
            self.cell_in(Area::new(centre.x - 2, centre.y - 1, 5, 3)),
        ];
        let is_inside = |cell: &Cell| {
            let (wide, tall) = (2 * wide + 1, 2 * tall + 1);
            lobes.iter().any(|lobe| {
                (2 * (cell.x - lobe.x) * tall).pow(2) + (2 * (cell.y - lobe.y) * wide).pow(2)
                    <= (wide * tall).pow(2)
            })
        };
        centre.square(wide.max(tall) + 2).filter(is_inside).collect()
    }

    /// A line that drifts within `bounds` in long bends: one offset for each of `length` steps.
    pub fn meander(&mut self, length: i32, bounds: RangeInclusive<i32>) -> Vec<i32> {
        let mut at = self.pick(bounds.clone());
        let (mut toward, mut straight) = (at, 0);
        let step = |_| {
            straight += 1;
            if at == toward && self.one_in(3) {
                toward = self.pick(bounds.clone());
            } else if straight >= 3 {
                at += (toward - at).signum();
                straight = 0;
            }
            at
        };
        (0..length).map(step).collect()
    }

    /// Digs a crooked way that a walker can follow.
    pub fn tunnel(&mut self, from: Cell, to: Cell, width: i32, floor: Terrain) {
        let mut at = from;
        while at != to {
            let (across, down) = (to.x - at.x, to.y - at.y);
            let goes_across = self.pick(1..=across.abs() + down.abs()) <= across.abs();
            for _ in 0..2 {
                at = match goes_across {
                    true => Cell::new(at.x + (to.x - at.x).signum(), at.y),
                    false => Cell::new(at.x, at.y + (to.y - at.y).signum()),
                };
                self.replace(Area::new(at.x, at.y, width, width).cells(), Terrain::Wall, floor);
            }
        }
    }

    /// Stacks barrels or furniture in a few corners, where they block no way.
    pub fn furnish(&mut self, room: Area) {
        let (first, last) = room.grown(-1).corners();
        for corner in [first, last, Cell::new(first.x, last.y), Cell::new(last.x, first.y)] {
            let is_by_a_door = corner.neighbours().any(|cell| {
                !room.grown(-1).contains(cell) && self.map.terrain(cell) != Terrain::Wall
            });
            if !is_by_a_door && self.one_in(2) {
                self.map.set(corner, Terrain::Clutter);
            }
        }
    }
}
