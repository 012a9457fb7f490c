//! Declared orders and rear arcs, as marks.

use super::{ArrowStyle, BoardMark, Rgba8};
use crate::{
    board::{Cell, Facing},
    rules::{DeclaredOrder, Fighter, View},
};

/// The path that an order walks, and an arrow to its target or cell.
pub fn order_marks(
    view: View,
    declared: &DeclaredOrder,
    style: ArrowStyle,
    colour: Rgba8,
) -> Vec<BoardMark> {
    let DeclaredOrder { order, path, .. } = declared;
    let target = order.target().and_then(|&id| view.fighter(id)).map(Fighter::at);
    let far_end = target.or(order.cell()).filter(|&cell| cell != path.end());
    let walk =
        path.moves().then(|| BoardMark::Arrow(path.cells().collect(), ArrowStyle::Dotted, colour));
    let reach = far_end.map(|cell| BoardMark::Arrow(vec![path.end(), cell], style, colour));
    walk.into_iter().chain(reach).collect()
}

/// The neighbouring cells from which a blow would come from behind.
pub fn rear_arc_marks(view: View, at: Cell, facing: Facing) -> impl Iterator<Item = BoardMark> {
    let behind = move |&cell: &Cell| {
        view.map().is_walkable(cell) && view.rules().rear_arc.contains(at, facing, cell)
    };
    at.neighbours().filter(behind).map(|cell| BoardMark::Tile(cell, Rgba8::GOLD.faded(0.2)))
}
