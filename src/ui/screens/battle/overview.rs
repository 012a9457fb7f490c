//! A small picture of the whole map, for when the board shows only a part.

use bevy::math::{self as board_math, IRect};
use egui::{Align2, Area, Color32, Context, Image, Rect, Sense, StrokeKind, TextureHandle, vec2};

use crate::{
    language::{Language, say},
    ui::{
        kit::{theme, widgets::texture},
        panels::board::area_of,
    },
    view::{BoardCamera, Rgba8, ShownScene, art::MapPainter},
};

const LARGEST: egui::Vec2 = vec2(190.0, 84.0);

/// The map is painted once, since what changes in a battle is too small to show here.
#[derive(Default)]
pub struct Overview(Option<TextureHandle>);

impl Overview {
    pub fn show(
        &mut self,
        ctx: &Context,
        camera: &mut BoardCamera,
        shown: &ShownScene,
        l: Language,
    ) {
        if !camera.crops_the_map() {
            return;
        }
        let map = shown.view().map();
        let cells = vec2(map.width() as f32, map.height() as f32);
        let scale = (LARGEST / cells).min_elem();
        let paint = || {
            MapPainter(shown.scene())
                .paint(IRect::new(0, 0, map.width(), map.height()), 2.0 * scale)
        };
        let picture = self.0.get_or_insert_with(|| texture(ctx, &paint()));
        let corner = area_of(camera).shrink(6.0).right_bottom();
        let area = Area::new("overview".into())
            .order(egui::Order::Background)
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(corner);
        area.fade_in(false).show(ctx, |ui| {
            let (rect, response) =
                ui.allocate_exact_size(cells * scale, Sense::CLICK | Sense::DRAG);
            let point =
                |position: board_math::Vec2| rect.min + vec2(position.x, position.y) * scale;
            Image::new(&*picture).corner_radius(3).paint_at(ui, rect);
            ui.painter().rect_stroke(rect, 3, (2.0, theme::BACKGROUND), StrokeKind::Outside);
            for fighter in shown.view().fighters().filter(|it| it.is_conscious()) {
                let (at, colour) = (
                    point(shown.pose(fighter).position),
                    Color32::from(Rgba8::of_side(fighter.side())),
                );
                let rounding = if fighter.side().0 % 2 == 0 { 3 } else { 0 };
                ui.painter().rect(
                    Rect::from_center_size(at, vec2(5.0, 5.0)),
                    rounding,
                    colour,
                    (1.0, theme::BACKGROUND),
                    StrokeKind::Outside,
                );
            }
            let seen = Rect::from_min_max(point(camera.seen().min), point(camera.seen().max))
                .intersect(rect);
            ui.painter().rect_stroke(seen, 1, (1.0, theme::TEXT), StrokeKind::Inside);
            if let Some(at) = response.interact_pointer_pos().map(|at| (at - rect.min) / scale) {
                camera.look_at(board_math::vec2(at.x, at.y));
            }
            response.on_hover_text(say!(l, "overview"));
        });
    }
}
