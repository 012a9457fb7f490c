//! A value for each cell of a rectangle, stored only near the cells that are written to.

use super::{Area, Cell};

/// The side of a square of cells that are stored together.
const TILE: usize = 8;

/// A search visits few of a large map's cells, and clearing them all would cost more than it does.
#[derive(Clone, Debug)]
pub(super) struct SparseGrid<T> {
    area: Area,
    tiles_across: usize,
    /// Where each tile is in `tiles`. Those never written to share the first, which stays blank.
    places: Vec<u32>,
    tiles: Vec<[T; TILE * TILE]>,
}

impl<T: Copy + Default> SparseGrid<T> {
    pub fn new(area: Area) -> Self {
        const USUAL_TILES: usize = 12;
        let [across, down] = [area.width, area.height].map(|cells| (cells as usize).div_ceil(TILE));
        let mut tiles = Vec::with_capacity(USUAL_TILES);
        tiles.push([T::default(); TILE * TILE]);
        Self { area, tiles_across: across, places: vec![0; across * down], tiles }
    }

    /// A cell's tile, and its place in that tile.
    fn locate(&self, cell: Cell) -> Option<(usize, usize)> {
        let Area { corner, width, height } = self.area;
        // As unsigned numbers the negative ones are too large.
        let x = cell.x.wrapping_sub(corner.x).cast_unsigned() as usize;
        let y = cell.y.wrapping_sub(corner.y).cast_unsigned() as usize;
        let inside = x < width as usize && y < height as usize;
        inside.then(|| (y / TILE * self.tiles_across + x / TILE, y % TILE * TILE + x % TILE))
    }

    /// None outside the rectangle.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        let (tile, within) = self.locate(cell)?;
        Some(&self.tiles[self.places[tile] as usize][within])
    }

    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let (tile, within) = self.locate(cell)?;
        if self.places[tile] == 0 {
            self.allocate(tile);
        }
        Some(&mut self.tiles[self.places[tile] as usize][within])
    }

    #[cold]
    fn allocate(&mut self, tile: usize) {
        self.places[tile] = self.tiles.len() as u32;
        self.tiles.extend_from_within(..1);
    }

    /// Every cell of the rectangle, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        self.area.cells()
    }
}
