//! The board's area among the panels. All input to the board comes through its egui response, so a
//! click on a panel never reaches it.

use bevy::math as board_math;
use egui::{Id, Painter, PointerButton, Response, Sense, Ui, WidgetType};

use super::geometry::{cell_under, to_bevy};
use crate::{board::Cell, rules::View, ui::kit::widgets::with_label, view::BoardCamera};

pub struct BoardPanel {
    pub response: Response,
    /// For text over the sprites, clipped to the board's area.
    pub painter: Painter,
    /// The cell under the pointer.
    pub pointed: Option<Cell>,
}

/// Which drags move the camera.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panning {
    AnyButton,
    /// The primary button is left for painting and dragging.
    OtherButtons,
}

impl BoardPanel {
    /// Takes all the room that the panels have left, and pans and zooms the camera.
    pub fn show(ui: &mut Ui, camera: &mut BoardCamera, view: View, panning: Panning) -> Self {
        let rect = ui.available_rect_before_wrap();
        let response = ui.interact(rect, Id::new("board"), Sense::CLICK | Sense::DRAG);
        let area = board_math::Rect { min: to_bevy(rect.min), max: to_bevy(rect.max) };
        camera.lay_out(area, to_bevy(ui.viewport_rect().max), ui.pixels_per_point());

        let pans = panning == Panning::AnyButton || !response.dragged_by(PointerButton::Primary);
        if response.dragged() && pans {
            camera.pan(to_bevy(response.drag_delta().to_pos2()));
            ui.set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointer = pointer.filter(|&point| rect.contains(point));
        if let Some(pointer) = pointer {
            let factor =
                ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / 260.0).exp());
            if factor != 1.0 {
                camera.zoom_by(factor, to_bevy(pointer));
            }
        }
        let pointed = pointer.and_then(|pointer| cell_under(camera, view, pointer));
        let response = with_label(response, WidgetType::Other, "");
        Self { response, painter: ui.painter_at(rect), pointed }
    }
}
