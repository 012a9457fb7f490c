//! Modal dialogs.

use egui::{Align, Align2, Color32, Context, Id, Layout, Modal, ModalResponse, Ui};

use crate::ui::kit::theme;

/// A modal dialog, which scrolls if it is taller than the window. Returns true when dismissed.
pub fn dialog(ctx: &Context, id: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    modal(ctx, Modal::new(Id::new(id)), width, content).should_close()
}

/// A dialog for typing in: its top stays put as it grows, and a click outside does not close it.
pub fn form_dialog(ctx: &Context, id: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let top = ((ctx.content_rect().height() - 680.0) / 2.0).max(22.0);
    let area = Modal::default_area(Id::new(id)).anchor(Align2::CENTER_TOP, [0.0, top]);
    let shown = modal(ctx, Modal::new(Id::new(id)).area(area), width, content);
    shown.should_close() && !shown.backdrop_response.clicked()
}

fn modal(
    ctx: &Context,
    modal: Modal,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> ModalResponse<()> {
    let modal = modal.frame(theme::card().inner_margin(22));
    modal.backdrop_color(Color32::from_black_alpha(150)).show(ctx, |ui| {
        ui.set_width(width);
        let room = ctx.content_rect().height() - 90.0;
        egui::ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, content);
    })
}

/// A dialog's last row of buttons, laid out from the right.
pub fn dialog_buttons(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons));
}
