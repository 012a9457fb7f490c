//! The report of what is wrong with a file.

use egui::{Context, Label, RichText, ScrollArea};

use crate::{
    language::{Language, say},
    ui::kit::widgets::{default_button, dialog, dialog_buttons},
};

/// A longer report is cut, since the first problems are the ones to mend.
const MOST_LINES: usize = 300;

/// Returns true when the dialog is closed.
pub fn show(ctx: &Context, l: Language, report: &str) -> bool {
    let mut closed = false;
    let dismissed = dialog(ctx, "bad file", 820.0, |ui| {
        ui.heading(say!(l, "bad-file-title"));
        ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            let report = report.lines().take(MOST_LINES).collect::<Vec<_>>().join("\n");
            ui.add(Label::new(RichText::new(report).monospace()).selectable(true));
        });
        dialog_buttons(ui, |ui| closed = default_button(ui, say!(l, "close")));
    });
    dismissed || closed
}
