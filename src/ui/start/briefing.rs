//! A battle's briefing, and who will play which side.

use egui::{Context, TextureHandle, vec2};

use super::gallery::cropped;
use crate::{
    chronicle::Voice,
    language::say,
    scenario::Scenario,
    ui::{
        desk::{Desk, Request},
        dialogs::seats,
        widgets::{actions, dialog, primary},
    },
};

const WIDTH: f32 = 580.0;
const BANNER: f32 = 2.6;

/// True once it is done with.
pub fn show(
    ctx: &Context,
    desk: &mut Desk,
    scenario: &mut Scenario,
    picture: &TextureHandle,
) -> bool {
    let (l, mut closed) = (desk.language(), false);
    dialog(ctx, "briefing", WIDTH, |ui| {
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
            scenario.seat(side, player);
        }
        actions(ui, |ui| {
            if primary(ui, say!(l, "begin")) {
                desk.ask(Request::Play(Box::new(scenario.clone())));
            }
            if ui.button(say!(l, "narrate")).clicked() {
                desk.ask(Request::Narrate(scenario.clone().into()));
            }
            if ui.button(say!(l, "briefing-edit")).clicked() {
                desk.ask(Request::Edit(scenario.file.clone().into()));
            }
            closed = ui.button(say!(l, "cancel")).clicked() || !desk.requests.is_empty();
        });
    }) || closed
}
