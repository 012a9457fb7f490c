//! Paths and their costs, where a step costs 1 m and a diagonal 1.5 m.

use derive_more::{Add, Sum};

use super::{Cell, Facing, Map, Metres};

/// The length of a path, kept in half metres so that it is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, Sum)]
pub struct PathCost(pub(super) i32);

impl PathCost {
    pub const ZERO: Self = Self(0);
    pub const DIAGONAL: Self = Self(3);
    pub(super) const UNREACHED: Self = Self(i32::MAX);
    /// A route takes a closed door only if that saves a long walk.
    pub(super) const OF_OPENING: Self = Self(24);

    pub(super) fn of_step(from: Cell, to: Cell) -> Self {
        Self(if from.x == to.x || from.y == to.y { 2 } else { 3 })
    }

    /// The cost of the way between two cells if nothing is in it.
    pub fn unhindered(from: Cell, to: Cell) -> Self {
        Self::of_span((from.x - to.x).abs(), (from.y - to.y).abs())
    }

    /// The same to the nearest cell that touches `target`.
    pub fn unhindered_to_touch(from: Cell, target: Cell) -> Self {
        let short_of = |from: i32, to: i32| ((from - to).abs() - 1).max(0);
        Self::of_span(short_of(from.x, target.x), short_of(from.y, target.y))
    }

    fn of_span(across: i32, down: i32) -> Self {
        Self(across + down + across.max(down))
    }

    pub fn fits(self, limit: Metres) -> bool {
        i64::from(self.0) <= 2 * i64::from(limit.0)
    }

    pub fn metres(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

/// A start, and the cells stepped on after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Cell,
    pub steps: Vec<Cell>,
}

impl Path {
    pub fn staying(start: Cell) -> Self {
        Self { start, steps: Vec::new() }
    }

    pub fn end(&self) -> Cell {
        self.steps.last().copied().unwrap_or(self.start)
    }

    pub fn moves(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.steps.iter().copied())
    }

    /// Each step, as the cell left and the cell entered.
    pub fn strides(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().zip(self.steps.iter().copied())
    }

    pub fn cost(&self) -> PathCost {
        self.strides().map(|(from, to)| PathCost::of_step(from, to)).sum()
    }

    /// The direction of the last step.
    pub fn heading(&self) -> Option<Facing> {
        self.strides().last().and_then(|(from, to)| Facing::toward(from, to))
    }

    /// Keeps the steps before the first one that is not `open`.
    pub fn stop_where_blocked(&mut self, open: impl Fn(Cell, Cell) -> bool) {
        let free = self.strides().take_while(|&(from, to)| open(from, to)).count();
        self.steps.truncate(free);
    }

    /// Gives up last steps until the end is not `taken`, or is the start.
    pub fn back_up_while(&mut self, taken: impl Fn(Cell) -> bool) {
        while self.steps.pop_if(|&mut end| taken(end)).is_some() {}
    }
}

impl Map {
    /// Whether terrain allows a step between neighbours: a diagonal may not cut a corner.
    pub fn allows_step(&self, from: Cell, to: Cell) -> bool {
        let straight = from.x == to.x || from.y == to.y;
        let flanks = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        self.is_walkable(to) && (straight || flanks.into_iter().all(|cell| self.is_walkable(cell)))
    }
}
