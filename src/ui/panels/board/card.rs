//! A card that floats beside a cell of the board.

use egui::{Area, Context, Id, Order, Pos2, Rect, Ui, pos2, vec2};

use super::geometry::{area_of, point_of, token_points};
use crate::{
    board::Cell,
    rules::View,
    ui::kit::theme,
    view::{BoardCamera, centre},
};

/// A card beside a cell, placed to hide the fewest tokens.
pub struct CellCard<'a> {
    pub camera: &'a BoardCamera,
    pub view: View<'a>,
    pub cell: Cell,
    /// Other cells to leave uncovered, if possible, such as a path.
    pub avoid: &'a [Cell],
    pub width: f32,
    /// Whether the card takes the pointer, or lets it through to the board.
    pub interactive: bool,
}

impl CellCard<'_> {
    pub fn show(self, ctx: &Context, id: &str, content: impl FnOnce(&mut Ui)) {
        let (id, area) = (Id::new(id), area_of(self.camera).shrink(6.0));
        let size =
            ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(self.width, 0.0), |it| it.size());
        let at = point_of(self.camera, centre(self.cell));
        let avoid: Vec<_> =
            self.avoid.iter().map(|&cell| point_of(self.camera, centre(cell))).collect();
        let token = token_points(self.camera);
        let clear = |gap: f32| size / 2.0 + egui::Vec2::splat(gap + 4.0);
        let reach = clear((token * 1.5).min(token / 2.0 + 60.0));
        let directions = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)];
        let inside =
            |wanted: Rect| Rect::from_min_size(wanted.min.min(area.max - size).max(area.min), size);
        let beside = directions.map(|(x, y): (i8, i8)| {
            let reach = if x * y == 0 { reach } else { clear(token * 0.6) };
            inside(Rect::from_center_size(at + vec2(x.into(), y.into()) * reach, size))
        });
        // Where a path leaves no room beside the cell, the card goes to the edge of the board.
        let mut at_the_edge = directions.map(|(x, y)| {
            inside(Rect::from_center_size(at + vec2(x.into(), y.into()) * area.size(), size))
        });
        at_the_edge.sort_by_key(|card| card.distance_to_pos(at) as i32);
        let placed = beside
            .map(|card| (card, false))
            .into_iter()
            .chain(at_the_edge.map(|card| (card, true)));
        let covers = |card: &Rect, point| card.expand(token / 2.0).contains(point);
        let standing = self.view.fighters().filter(|it| it.is_conscious());
        let tokens: Vec<_> = standing.map(|it| point_of(self.camera, centre(it.at()))).collect();
        let best = placed.min_by_key(|(card, far)| {
            let hidden = |points: &[Pos2]| points.iter().filter(|&&it| covers(card, it)).count();
            (covers(card, at), hidden(&avoid), *far, hidden(&tokens))
        });
        let card = Area::new(id).order(Order::Middle).interactable(self.interactive).fade_in(false);
        let shown = card.fixed_pos(best.map_or(pos2(0.0, 0.0), |(it, _)| it.min)).show(ctx, |ui| {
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
