//! Declared orders and rear arcs, as marks.

use super::{Ink, Line, Mark};
use crate::{
    board::{Cell, Facing},
    rules::{DeclaredOrder, Fighter, View},
};

/// The way that an order walks, and a line to whatever it is directed at.
pub fn intent_marks(view: View, declared: &DeclaredOrder, line: Line, ink: Ink) -> Vec<Mark> {
    let DeclaredOrder { order, path, .. } = declared;
    let target = order.target().and_then(|&id| view.fighter(id)).map(Fighter::at);
    let far_end = target.or(order.cell()).filter(|&cell| cell != path.end());
    let walk = path.moves().then(|| Mark::Arrow(path.cells().collect(), Line::Dotted, ink));
    let reach = far_end.map(|cell| Mark::Arrow(vec![path.end(), cell], line, ink));
    walk.into_iter().chain(reach).collect()
}

/// The neighbouring cells from which a blow would come from behind.
pub fn rear_arc_marks(view: View, at: Cell, facing: Facing) -> impl Iterator<Item = Mark> {
    let behind = move |&cell: &Cell| {
        view.map().is_walkable(cell) && view.rules().rear_arc.contains(at, facing, cell)
    };
    at.neighbours().filter(behind).map(|cell| Mark::Tile(cell, Ink::GOLD.faded(0.2)))
}
