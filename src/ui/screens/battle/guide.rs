//! The first fight's guide: one thing to try each round.

use egui::{Align, Label, Layout, Panel, RichText, Ui};
use egui_phosphor::fill as icon;

use crate::{
    language::{Language, say},
    rules::Round,
    ui::{
        kit::{
            theme,
            widgets::{fixed_panel, tool_button},
        },
        services::battle::BattleView,
    },
};

/// The guide speaks only to someone who is playing.
pub fn applies_now(battle: BattleView) -> bool {
    let playing = !battle.session.is_computer_only() && !battle.session.is_narrated();
    playing && !battle.playback.is_replay() && battle.outcome().is_none()
}

/// Returns true when the guide is dismissed.
pub fn show(ui: &mut Ui, l: Language, round: Round) -> bool {
    let mut dismissed = false;
    let tip = say!(l, "guide", round = round);
    let frame = theme::panel(10).fill(theme::RAISED).corner_radius(8).outer_margin(6);
    let panel = fixed_panel(Panel::top("guide"), 84.0);
    panel.frame(theme::panel(0).fill(theme::BACKGROUND)).show(ui, |ui| {
        frame.stroke((1.0, theme::GOLD.gamma_multiply(0.6))).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                dismissed = tool_button(ui, icon::X_CIRCLE, None, &say!(l, "guide-dismiss"), true);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(RichText::new(icon::LIGHTBULB).size(22.0).color(theme::GOLD));
                    ui.add(Label::new(RichText::new(tip).size(13.0)).wrap());
                });
            });
        });
    });
    dismissed
}
