//! The first fight's guide: one thing to try each round.

use egui::{Align, Label, Layout, Panel, RichText, Ui};
use egui_phosphor::fill as icon;

use super::screen::BattleUi;
use crate::{
    language::say,
    scenario::{Scenario, bundled},
    ui::{
        theme,
        widgets::{fixed, tool},
    },
};

/// By its title, so that a save of it is guided too.
pub fn is_for(scenario: &Scenario) -> bool {
    let first = bundled::all().next().and_then(|(name, text)| Scenario::parse(name, text).ok());
    first.is_some_and(|first| first.file.name == scenario.file.name)
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    if !screen.table.guided
        || screen.table.replaying
        || screen.table.is_over()
        || screen.table.is_watched()
        || screen.table.session.is_narrated()
    {
        return;
    }
    let l = screen.language();
    let tip = say!(l, "guide", round = screen.round());
    let frame = theme::panel(10).fill(theme::RAISED).corner_radius(8).outer_margin(6);
    let panel = fixed(Panel::top("guide"), 84.0);
    panel.frame(theme::panel(0).fill(theme::TABLE)).show(ui, |ui| {
        frame.stroke((1.0, theme::GOLD.gamma_multiply(0.6))).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                screen.table.guided =
                    !tool(ui, icon::X_CIRCLE, None, &say!(l, "guide-dismiss"), true);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(RichText::new(icon::LIGHTBULB).size(22.0).color(theme::GOLD));
                    ui.add(Label::new(RichText::new(tip).size(13.0)).wrap());
                });
            });
        });
    });
}
