//! The help card: how a round goes, and every key.

use egui::Context;

use crate::{
    language::{Language, say},
    ui::{
        keys::key_list,
        theme::{GOLD, MUTED},
        widgets::{actions, dialog, primary, row, section},
    },
};

pub fn show(ctx: &Context, l: Language) -> bool {
    let mut closed = false;
    dialog(ctx, "help", 900.0, |ui| {
        ui.heading(say!(l, "help"));
        ui.label(say!(l, "help-round"));
        ui.add_space(8.0);
        let groups = key_list(l);
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(groups.len(), |columns| {
            for (ui, (title, keys)) in columns.iter_mut().zip(groups) {
                section(ui, &title);
                for (does, key) in keys {
                    row(ui, &does, &key, [MUTED, GOLD]);
                }
            }
        });
        actions(ui, |ui| closed = primary(ui, say!(l, "close")));
    }) || closed
}
