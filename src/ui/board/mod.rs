//! The board's place among the panels. All that is done to the board comes through its response,
//! so a click on a panel never reaches it.

pub mod labels;

use bevy::math as board_math;
use egui::{
    Area, Context, Id, Order, Painter, PointerButton, Pos2, Rect, Response, Sense, Ui, WidgetType,
    pos2, vec2,
};

use super::{theme, widgets};
use crate::{
    board::Cell,
    rules::View,
    view::{Lens, centre},
};

fn plain(point: Pos2) -> board_math::Vec2 {
    board_math::vec2(point.x, point.y)
}

/// Where a board place is on the screen.
pub fn point_of(lens: &Lens, place: board_math::Vec2) -> Pos2 {
    lens.point_of(place).to_array().into()
}

pub fn area_of(lens: &Lens) -> Rect {
    Rect::from_min_max(lens.area().min.to_array().into(), lens.area().max.to_array().into())
}

/// How wide a token is on the screen.
pub fn token_points(lens: &Lens) -> f32 {
    lens.zoom() * lens.token_size()
}

pub struct Board {
    pub response: Response,
    /// For text over the sprites, clipped to the board's place.
    pub painter: Painter,
    /// The cell under the pointer.
    pub pointed: Option<Cell>,
}

/// Which drags move the camera.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panning {
    AnyButton,
    /// The first button is left to paint or carry with.
    OtherButtons,
}

impl Board {
    /// Takes all the room that the panels have left, and pans and zooms the lens.
    pub fn show(ui: &mut Ui, lens: &mut Lens, view: View, panning: Panning) -> Self {
        let rect = ui.available_rect_before_wrap();
        let response = ui.interact(rect, Id::new("board"), Sense::CLICK | Sense::DRAG);
        let area = board_math::Rect { min: plain(rect.min), max: plain(rect.max) };
        lens.lay_out(area, plain(ui.viewport_rect().max), ui.pixels_per_point());

        let pans = panning == Panning::AnyButton || !response.dragged_by(PointerButton::Primary);
        if response.dragged() && pans {
            lens.pan(plain(response.drag_delta().to_pos2()));
            ui.set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointer = pointer.filter(|&point| rect.contains(point));
        if let Some(pointer) = pointer {
            let factor =
                ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / 260.0).exp());
            if factor != 1.0 {
                lens.zoom_by(factor, plain(pointer));
            }
        }
        let pointed = pointer.and_then(|pointer| cell_under(lens, view, pointer));
        let response = widgets::named(response, WidgetType::Other, "");
        Self { response, painter: ui.painter_at(rect), pointed }
    }
}

/// A token that has outgrown its cell is picked wherever it is drawn.
pub fn cell_under(lens: &Lens, view: View, pointer: Pos2) -> Option<Cell> {
    let pointer = plain(pointer);
    let away = |cell: Cell| centre(cell).distance(lens.place_at(pointer));
    let standing = view.fighters().filter(|it| it.is_conscious()).map(|it| it.at());
    let covering = standing.filter(|&cell| away(cell) < 0.38 * lens.token_size());
    covering.min_by(|a, b| away(*a).total_cmp(&away(*b))).or_else(|| lens.cell_at(pointer))
}

/// A card beside a cell, where it hides the fewest tokens and, if it can help it, not `avoid`.
/// Unless it is `solid`, the pointer passes through it.
pub struct Beside<'a> {
    pub lens: &'a Lens,
    pub view: View<'a>,
    pub cell: Cell,
    pub avoid: Cell,
    pub width: f32,
    pub solid: bool,
}

impl Beside<'_> {
    pub fn show(self, ctx: &Context, id: &str, content: impl FnOnce(&mut Ui)) {
        let (id, area) = (Id::new(id), area_of(self.lens).shrink(6.0));
        let size =
            ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(self.width, 0.0), |it| it.size());
        let (at, avoid) =
            (point_of(self.lens, centre(self.cell)), point_of(self.lens, centre(self.avoid)));
        let token = token_points(self.lens);
        let clear = |gap: f32| size / 2.0 + egui::Vec2::splat(gap + 4.0);
        let reach = clear((token * 1.5).min(token / 2.0 + 60.0));
        let ways = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)];
        let placed = ways.map(|(x, y): (i8, i8)| {
            let reach = if x * y == 0 { reach } else { clear(token * 0.6) };
            let wanted = Rect::from_center_size(at + vec2(x.into(), y.into()) * reach, size);
            Rect::from_min_size(wanted.min.min(area.max - size).max(area.min), size)
        });
        let covers = |card: &Rect, point| card.expand(token / 2.0).contains(point);
        let standing = self.view.fighters().filter(|it| it.is_conscious());
        let tokens: Vec<_> = standing.map(|it| point_of(self.lens, centre(it.at()))).collect();
        let best = placed.into_iter().min_by_key(|card| {
            let hidden = tokens.iter().filter(|&&token| covers(card, token)).count();
            (covers(card, at), covers(card, avoid), hidden, covers(card, at.lerp(avoid, 0.5)))
        });
        let card = Area::new(id).order(Order::Middle).interactable(self.solid).fade_in(false);
        let shown = card.fixed_pos(best.map_or(pos2(0.0, 0.0), |it| it.min)).show(ctx, |ui| {
            theme::card().inner_margin(12).show(ui, |ui| {
                ui.set_width(self.width);
                ui.spacing_mut().item_spacing.y = 4.0;
                content(ui);
            });
        });
        if (shown.response.rect.size() - size).length() > 1.0 {
            ctx.request_repaint();
        }
    }
}
