//! The hot-seat curtain. The board behind it shows only what every side knows.

use egui::Context;

use crate::{
    chronicle::Voice,
    language::say,
    rules::SideId,
    ui::kit::widgets::{default_button, dialog, dialog_buttons},
};

pub enum CurtainAction {
    Lift,
    OpenMenu,
}

pub fn show(ctx: &Context, voice: Voice, side: SideId) -> Option<CurtainAction> {
    let l = voice.language;
    let mut action = None;
    dialog(ctx, "curtain", 420.0, |ui| {
        ui.heading(say!(l, "curtain-title", side = voice.side(side)));
        ui.label(say!(l, "curtain-explained"));
        dialog_buttons(ui, |ui| {
            if default_button(ui, say!(l, "curtain-lift")) {
                action = Some(CurtainAction::Lift);
            }
            if ui.button(say!(l, "menu")).clicked() {
                action = Some(CurtainAction::OpenMenu);
            }
        });
    });
    action
}
