//! The help card: every key, and the rules in brief.

use egui::{Align, Context, Id, Layout, Ui};

use crate::{
    language::{Language, say},
    ui::{
        kit::{
            theme::{GOLD, MUTED},
            widgets::{
                choice_row, default_button, dialog, dialog_buttons, section_title, small_print,
                value_row,
            },
        },
        services::keys::key_list,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum HelpPage {
    Keys,
    Rules,
}

/// Returns true when the dialog is closed.
pub fn show(ctx: &Context, l: Language) -> bool {
    let mut closed = false;
    let dismissed = dialog(ctx, "help", 900.0, |ui| {
        ui.heading(say!(l, "help"));
        let id = Id::new("help page");
        let mut page = ui.data(|data| data.get_temp(id)).unwrap_or(HelpPage::Keys);
        choice_row(
            ui,
            &mut page,
            [(HelpPage::Keys, say!(l, "help-keys")), (HelpPage::Rules, say!(l, "help-rules"))],
        );
        ui.data_mut(|data| data.insert_temp(id, page));
        ui.spacing_mut().item_spacing.x = 28.0;
        match page {
            HelpPage::Keys => show_keys(ui, l),
            HelpPage::Rules => show_rules(ui, l),
        }
        dialog_buttons(ui, |ui| closed = default_button(ui, say!(l, "close")));
    });
    dismissed || closed
}

fn show_keys(ui: &mut Ui, l: Language) {
    let groups = key_list(l);
    ui.columns(groups.len(), |columns| {
        for (ui, (title, keys)) in columns.iter_mut().zip(groups) {
            section_title(ui, &title);
            for (does, key) in keys {
                value_row(ui, &does, &key, [MUTED, GOLD]);
            }
        }
    });
}

fn show_rules(ui: &mut Ui, l: Language) {
    let topics = [
        (say!(l, "brief-round-title"), say!(l, "help-round")),
        (say!(l, "brief-blow-title"), say!(l, "brief-blow")),
        (say!(l, "brief-maneuvers-title"), say!(l, "brief-maneuvers")),
        (say!(l, "brief-position-title"), say!(l, "brief-position")),
        (say!(l, "brief-shots-title"), say!(l, "brief-shots")),
        (say!(l, "brief-wounds-title"), say!(l, "brief-wounds")),
    ];
    ui.columns(2, |columns| {
        for (ui, topics) in columns.iter_mut().zip(topics.chunks(3)) {
            for (title, text) in topics {
                section_title(ui, title);
                ui.with_layout(Layout::top_down(Align::Min), |ui| ui.label(text));
            }
        }
    });
    ui.label(small_print(say!(l, "brief-house-rules")));
}
