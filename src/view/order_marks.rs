//! Declared orders, rear arcs and goals, as marks.

use super::{ArrowStyle, BoardMark, Rgba8};
use crate::{
    board::{Area, Cell, Facing},
    rules::{DeclaredOrder, Fighter, SideId, View},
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

/// The ground that the goals name. Where several sides want the same, it is in none's colour.
pub fn goal_marks(view: View) -> Vec<BoardMark> {
    let areas: Vec<_> =
        view.goals().iter().filter_map(|goal| Some((goal.kind.area()?, goal.side))).collect();
    let mark = |&(area, side): &(Area, SideId)| {
        let is_contested = areas.iter().any(|&(other, by)| other == area && by != side);
        BoardMark::Area(area, if is_contested { Rgba8::GOLD } else { Rgba8::of_side(side) })
    };
    let mut marks: Vec<_> = areas.iter().map(mark).collect();
    marks.dedup();
    marks
}
