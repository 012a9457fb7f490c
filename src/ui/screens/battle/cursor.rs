//! The cell that the player is pointing at, with the mouse or with the keys.

use crate::board::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct BoardCursor {
    pub cell: Option<Cell>,
    /// The keys moved it last, so it ignores the mouse until that moves.
    pub by_keys: bool,
}
