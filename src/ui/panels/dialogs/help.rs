//! The help card: how a round goes, and every key.

use egui::Context;

use crate::{
    language::{Language, say},
    ui::{
        kit::{
            theme::{GOLD, MUTED},
            widgets::{default_button, dialog, dialog_buttons, section_title, value_row},
        },
        services::keys::key_list,
    },
};

/// Returns true when the dialog is closed.
pub fn show(ctx: &Context, l: Language) -> bool {
    let mut closed = false;
    let dismissed = dialog(ctx, "help", 900.0, |ui| {
        ui.heading(say!(l, "help"));
        ui.label(say!(l, "help-round"));
        ui.add_space(8.0);
        let groups = key_list(l);
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(groups.len(), |columns| {
            for (ui, (title, keys)) in columns.iter_mut().zip(groups) {
                section_title(ui, &title);
                for (does, key) in keys {
                    value_row(ui, &does, &key, [MUTED, GOLD]);
                }
            }
        });
        dialog_buttons(ui, |ui| closed = default_button(ui, say!(l, "close")));
    });
    dismissed || closed
}
