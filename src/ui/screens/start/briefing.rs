//! A battle's briefing, who will play which side, and by which house rules.

use egui::{Context, TextureHandle, Ui, vec2};
use strum::IntoEnumIterator;

use crate::{
    chronicle::{Voice, dotted},
    lab::knob::Knob,
    language::{Language, say},
    rules::{FormatVersion, HouseRules, RuleName, SideId},
    scenario::{Scenario, file::ScenarioFile},
    ui::{
        kit::widgets::{default_button, dialog, dialog_buttons, section_title},
        panels::{editor::house_rules::house_rules, goals, picture::cropped, seats::seats},
        services::{
            context::UiContext,
            navigation::{OpenBattle, OpenInLab},
        },
    },
};

const WIDTH: f32 = 580.0;
const BANNER: f32 = 3.6;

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
        goals::show(ui, voice, scenario.opening.seen_by(Some(SideId::PUBLIC)), None, usize::MAX);
        ui.add_space(8.0);
        if let Some((side, player)) = seats(ui, scenario, l) {
            let side = scenario.opening.side_name(side).to_owned();
            amend(scenario, |file| file.control.set(side, player));
        }
        show_house_rules(ui, scenario, l);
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

/// Names the rules that are not the usual ones, and opens to show and change them all.
fn show_house_rules(ui: &mut Ui, scenario: &mut Scenario, l: Language) {
    let voice = Voice::new(scenario, l);
    let (usual, in_force) =
        (HouseRules::defaults(FormatVersion::NEWEST), &scenario.opening.setting.rules);
    let unusual =
        RuleName::iter().filter(|&rule| in_force.get(rule) != usual.get(rule)).map(Knob::Rule);
    let unusual: Vec<_> =
        unusual.filter_map(|knob| Some(voice.setting(knob, knob.current(scenario)?))).collect();
    ui.add_space(6.0);
    section_title(ui, &say!(l, "lab-house-rules"));
    ui.label(if unusual.is_empty() { say!(l, "briefing-usual-rules") } else { dotted(unusual) });
    let mut written = scenario.file.rules.clone();
    ui.collapsing(say!(l, "briefing-change-rules"), |ui| {
        house_rules(ui, voice, RuleName::iter(), scenario, &mut written)
    });
    if written != scenario.file.rules {
        amend(scenario, |file| file.rules = written);
    }
}

/// An edit that the checker refuses is left out.
fn amend(scenario: &mut Scenario, edit: impl FnOnce(&mut ScenarioFile)) {
    if let Ok(changed) = scenario.clone().with_edits(edit) {
        *scenario = changed;
    }
}
