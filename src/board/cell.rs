//! A place on the grid, and distances between places.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Facing;

/// A whole number of metres, as the rules state limits.
#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Metres(pub i32);

impl Metres {
    pub(crate) const UNLIMITED: Self = Self(i32::MAX);

    fn squared(self) -> i64 {
        i64::from(self.0).pow(2)
    }
}

/// A square metre of the board, counted from the top-left corner.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[display("({x}, {y})")]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// Grows to the east.
    pub x: i32,
    /// Grows to the south.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, facing: Facing) -> Self {
        let (dx, dy) = facing.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// The neighbour that is nearest to another cell.
    pub(crate) fn step_toward(self, other: Self) -> Self {
        Self::new(self.x + (other.x - self.x).signum(), self.y + (other.y - self.y).signum())
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Facing::ALL.iter().map(move |&facing| self.step(facing))
    }

    /// The square of cells up to `radius` columns and rows away, in reading order.
    pub(crate) fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| {
            (-radius..=radius).map(move |dx| Self::new(self.x + dx, self.y + dy))
        })
    }

    /// The edge of that square. A cell may come twice.
    pub(crate) fn ring(self, radius: i32) -> impl Iterator<Item = Self> {
        let edges =
            move |along| [(along, -radius), (along, radius), (-radius, along), (radius, along)];
        (-radius..=radius).flat_map(edges).map(move |(dx, dy)| Self::new(self.x + dx, self.y + dy))
    }

    pub(crate) fn offset_to(self, other: Self) -> (i64, i64) {
        (i64::from(other.x) - i64::from(self.x), i64::from(other.y) - i64::from(self.y))
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        let (dx, dy) = self.offset_to(other);
        (-1..=1).contains(&dx) && (-1..=1).contains(&dy) && self != other
    }

    /// The fewest steps that lead to another cell.
    pub(crate) fn steps_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)) as usize
    }

    /// Whether it is in the square of cells up to `radius` columns and rows from `centre`.
    pub(crate) fn is_around(self, centre: Self, radius: i32) -> bool {
        let ((dx, dy), radius) = (self.offset_to(centre), u64::from(radius.unsigned_abs()));
        // One test for each axis, as a negative sum is too large when unsigned. Armies scan with this.
        let is_near = |offset: i64| radius.wrapping_add_signed(offset) <= 2 * radius;
        is_near(dy) && is_near(dx)
    }

    /// Squared, so that the rules compare distances exactly.
    pub(crate) fn distance_squared(self, other: Self) -> i64 {
        let (dx, dy) = self.offset_to(other);
        dx * dx + dy * dy
    }

    /// For showing to people only.
    pub(crate) fn metres_to(self, other: Self) -> f64 {
        (self.distance_squared(other) as f64).sqrt()
    }

    /// A distance equal to the limit is within it.
    pub(crate) fn is_within(self, limit: Metres, of: Self) -> bool {
        self.distance_squared(of) <= limit.squared()
    }

    pub(crate) fn is_nearer_than(self, limit: Metres, to: Self) -> bool {
        self.distance_squared(to) < limit.squared()
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}
