//! A rectangle of cells.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The north-western one.
    pub corner: Cell,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { corner: Cell::new(x, y), width, height }
    }

    /// From any two opposite corners, which are both in it.
    pub fn between(a: Cell, b: Cell) -> Self {
        let length = |a: i32, b: i32| a.saturating_sub(b).saturating_abs().saturating_add(1);
        Self::new(a.x.min(b.x), a.y.min(b.y), length(a.x, b.x), length(a.y, b.y))
    }

    pub fn around(centre: Cell, radius: i32) -> Self {
        Self::new(centre.x, centre.y, 1, 1).grown(radius)
    }

    /// The north-western and the south-eastern.
    pub fn corners(self) -> (Cell, Cell) {
        (self.corner, Cell::new(self.corner.x + self.width - 1, self.corner.y + self.height - 1))
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.corner.x + self.width / 2, self.corner.y + self.height / 2)
    }

    /// With so many more cells on each side, or fewer.
    pub fn grown(self, by: i32) -> Self {
        Self::new(self.corner.x - by, self.corner.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest_to(cell) == cell
    }

    pub fn nearest_to(self, cell: Cell) -> Cell {
        let (first, last) = self.corners();
        Cell::new(cell.x.min(last.x).max(first.x), cell.y.min(last.y).max(first.y))
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { corner, width, height } = self;
        (0..height)
            .flat_map(move |y| (0..width).map(move |x| Cell::new(corner.x + x, corner.y + y)))
    }
}
