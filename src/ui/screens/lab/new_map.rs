//! The menu of maps to start from: open ground, or a generated place.

use egui::Ui;
use strum::IntoEnumIterator;

use crate::{
    board::Map,
    language::{Language, say},
    skirmish::Site,
    ui::services::seed::random_seed,
};

/// Returns the map that was chosen.
pub fn menu(ui: &mut Ui, l: Language, title: String, blank: impl FnOnce() -> Map) -> Option<Map> {
    let mut chosen = None;
    ui.menu_button(title, |ui| {
        if ui.button(say!(l, "lab-open-ground")).clicked() {
            chosen = Some(blank());
        }
        ui.separator();
        for site in Site::iter() {
            if ui.button(l.term(site)).clicked() {
                chosen = Some(site.map(random_seed()));
            }
        }
    });
    chosen
}
