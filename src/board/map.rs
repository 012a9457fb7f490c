//! A rectangle of terrain.

use std::sync::OnceLock;

use super::{Area, Cell, Terrain, open_ground::BarrierCounts, regions::RegionCache};

#[derive(Clone, Debug)]
pub struct Map {
    width: i32,
    height: i32,
    cells: Vec<Terrain>,
    pub(super) regions: RegionCache,
    pub(super) barriers: BarrierCounts,
    has_darkness: OnceLock<bool>,
    in_flight: OnceLock<Box<Self>>,
}

/// The caches follow from the terrain.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.cells == other.cells
    }
}

impl Map {
    /// Open ground.
    pub fn open(width: i32, height: i32) -> Self {
        Self::of(width, height, vec![Terrain::Ground; (width * height) as usize])
    }

    fn of(width: i32, height: i32, cells: Vec<Terrain>) -> Self {
        Self {
            width,
            height,
            cells,
            regions: RegionCache::default(),
            barriers: BarrierCounts::default(),
            has_darkness: OnceLock::new(),
            in_flight: OnceLock::new(),
        }
    }

    /// The same with ground in place of all that a flier crosses.
    pub fn in_flight(&self) -> &Self {
        let crossed = |&terrain: &Terrain| match terrain {
            Terrain::Water | Terrain::Clutter | Terrain::OpenTrapdoor => Terrain::Ground,
            other => other,
        };
        self.in_flight.get_or_init(|| {
            Self::of(self.width, self.height, self.cells.iter().map(crossed).collect()).into()
        })
    }

    /// Its glyphs, as a file draws them.
    pub fn rows(&self) -> Vec<String> {
        let row = |y| (0..self.width()).map(|x| self.terrain(Cell::new(x, y)).glyph()).collect();
        (0..self.height()).map(row).collect()
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, cell: Cell) -> bool {
        // As unsigned numbers the negative ones are too large, which saves two tests in hot loops.
        cell.x.cast_unsigned() < self.width.cast_unsigned()
            && cell.y.cast_unsigned() < self.height.cast_unsigned()
    }

    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.y * self.width + cell.x) as usize)
    }

    /// Everything beyond the edge is wall.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.index(cell).map_or(Terrain::Wall, |index| self.cells[index])
    }

    pub fn set(&mut self, cell: Cell, terrain: Terrain) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = terrain;
            self.regions = RegionCache::default();
            self.barriers = BarrierCounts::default();
            self.has_darkness.take();
            self.in_flight.take();
        }
    }

    pub fn has_darkness(&self) -> bool {
        *self.has_darkness.get_or_init(|| self.cells.contains(&Terrain::Darkness))
    }

    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.terrain(cell).is_walkable()
    }

    /// The cells up to `radius` columns and rows from a centre, in reading order.
    pub fn cells_around(&self, centre: Cell, radius: i32) -> impl Iterator<Item = Cell> + use<> {
        self.area_around(centre, radius).cells()
    }

    /// The part of the map up to `radius` columns and rows from a centre.
    pub(super) fn area_around(&self, centre: Cell, radius: i32) -> Area {
        let radius = radius.clamp(0, self.width.max(self.height));
        let corner = Cell::new((centre.x - radius).max(0), (centre.y - radius).max(0));
        let width = (centre.x + radius + 1).min(self.width) - corner.x;
        let height = (centre.y + radius + 1).min(self.height) - corner.y;
        Area { corner, width: width.max(0), height: height.max(0) }
    }

    /// The walkable cell nearest to `wanted` that `is_free`. Of two as near, the first in reading order.
    pub fn nearest_free(&self, wanted: Cell, is_free: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut best: Option<Cell> = None;
        let rank = |cell: &Cell| (cell.distance_squared(wanted), cell.y, cell.x);
        for radius in 0..=self.width.max(self.height) {
            // A ring's corners are farther than the middle of the next ring's sides.
            if best.is_some_and(|best| best.distance_squared(wanted) < i64::from(radius).pow(2)) {
                break;
            }
            let ring = wanted.ring(radius).filter(|&cell| self.is_walkable(cell) && is_free(cell));
            best = ring.chain(best).min_by_key(rank);
        }
        best
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.area().cells()
    }

    pub fn area(&self) -> Area {
        Area { corner: Cell::new(0, 0), width: self.width, height: self.height }
    }
}

#[cfg(test)]
impl Map {
    pub fn drawn(rows: &[&str]) -> Self {
        let mut map = Self::open(rows[0].len() as i32, rows.len() as i32);
        for (cell, glyph) in map.cells().zip(rows.concat().chars()) {
            map.set(cell, Terrain::from_glyph(glyph).expect("a terrain glyph"));
        }
        map
    }
}
