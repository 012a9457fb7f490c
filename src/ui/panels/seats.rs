//! Who plays each side.

use egui::Ui;
use strum::IntoEnumIterator;

use crate::{
    chronicle::Voice,
    language::{Language, say},
    rules::SideId,
    scenario::{Controller, Scenario},
    ui::kit::{
        fields::dropdown,
        widgets::{choice_row, inline_portrait, section_title},
    },
    view::art::Miniature,
};

/// Returns the side whose controller was just changed, and the new controller.
pub fn seats(ui: &mut Ui, scenario: &Scenario, l: Language) -> Option<(SideId, Controller)> {
    let voice = Voice::new(scenario, l);
    let mut changed = None;
    section_title(ui, &say!(l, "seats"));
    let narrow = ui.available_width() < 480.0;
    for side in scenario.opening.sides() {
        ui.horizontal(|ui| {
            inline_portrait(ui, Miniature::of_side(side));
            ui.scope(|ui| {
                ui.set_width(if narrow { 96.0 } else { 116.0 });
                ui.add(egui::Label::new(voice.side(side)).truncate());
            });
            let mut player = scenario.control[side.0];
            let players = Controller::iter().map(|it| (it, l.term(it)));
            let id = format!("seat {}", side.0);
            let picked = if narrow {
                dropdown(ui, &id, &mut player, players)
            } else {
                choice_row(ui, &mut player, players)
            };
            if picked {
                changed = Some((side, player));
            }
        });
    }
    changed
}
