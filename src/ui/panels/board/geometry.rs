//! Converts between the board's positions and egui's points.

use bevy::math as board_math;
use egui::{Pos2, Rect};

use crate::{
    board::Cell,
    rules::View,
    view::{BoardCamera, centre},
};

pub(super) fn to_bevy(point: Pos2) -> board_math::Vec2 {
    board_math::vec2(point.x, point.y)
}

/// Where a position on the board is on the screen.
pub fn point_of(camera: &BoardCamera, position: board_math::Vec2) -> Pos2 {
    camera.point_of(position).to_array().into()
}

pub fn area_of(camera: &BoardCamera) -> Rect {
    Rect::from_min_max(camera.area().min.to_array().into(), camera.area().max.to_array().into())
}

/// How wide a token is on the screen.
pub fn token_points(camera: &BoardCamera) -> f32 {
    camera.zoom() * camera.token_size()
}

/// The cell under the pointer. A token that is larger than its cell counts wherever it is drawn.
pub fn cell_under(camera: &BoardCamera, view: View, pointer: Pos2) -> Option<Cell> {
    let pointer = to_bevy(pointer);
    let away = |cell: Cell| centre(cell).distance(camera.position_at(pointer));
    let standing = view.fighters().filter(|it| it.is_conscious()).map(|it| it.at());
    let covering = standing.filter(|&cell| away(cell) < 0.38 * camera.token_size());
    covering.min_by(|a, b| away(*a).total_cmp(&away(*b))).or_else(|| camera.cell_at(pointer))
}
