//! A battle's briefing, and who will play which side.

use egui::{Context, TextureHandle, vec2};

use super::gallery::cropped;
use crate::{
    chronicle::Voice,
    language::say,
    scenario::Scenario,
    ui::{
        kit::widgets::{default_button, dialog, dialog_buttons},
        panels::seats::seats,
        services::{
            context::UiContext,
            navigation::{OpenBattle, OpenInLab},
        },
    },
};

const WIDTH: f32 = 580.0;
const BANNER: f32 = 2.6;

/// Returns true when the dialog is closed.
pub fn show(
    ctx: &Context,
    cx: &mut UiContext,
    scenario: &mut Scenario,
    picture: &TextureHandle,
) -> bool {
    let l = cx.language();
    let mut closed = false;
    let dismissed = dialog(ctx, "briefing", WIDTH, |ui| {
        let voice = Voice::new(scenario, l);
        ui.add(
            cropped(picture, BANNER)
                .fit_to_exact_size(vec2(WIDTH, WIDTH / BANNER))
                .corner_radius(8),
        );
        ui.add_space(6.0);
        ui.heading(voice.title());
        ui.label(voice.briefing().unwrap_or_default());
        ui.add_space(8.0);
        if let Some((side, player)) = seats(ui, scenario, l) {
            scenario.set_controller(side, player);
        }
        dialog_buttons(ui, |ui| {
            if default_button(ui, say!(l, "begin")) {
                cx.send(OpenBattle::Play(scenario.clone().into()));
                closed = true;
            }
            if ui.button(say!(l, "narrate")).clicked() {
                cx.send(OpenBattle::Narrate(scenario.clone().into()));
                closed = true;
            }
            if ui.button(say!(l, "briefing-edit")).clicked() {
                cx.send(OpenInLab::SetUp(scenario.file.clone().into()));
                closed = true;
            }
            closed |= ui.button(say!(l, "cancel")).clicked();
        });
    });
    dismissed || closed
}
