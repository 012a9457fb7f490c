//! The menu: settings, who plays which side, and the ways out.

use egui::{Context, Grid, Ui};
use strum::IntoEnumIterator;

use super::Dialog;
use crate::{
    chronicle::Voice,
    language::{Language, say},
    rules::{SideId, WeaponLook},
    scenario::{Controller, Scenario},
    ui::{
        Screen,
        battle::{Export, Intent, Table},
        desk::{Desk, Request},
        editor::pick,
        files::Errand,
        settings::{Settings, Size, Speed},
        widgets::{actions, choice, dialog, inline_portrait, muted, primary, section},
    },
    view::art::Portrait,
};

pub fn show(
    ctx: &Context,
    desk: &mut Desk,
    mut table: Option<&mut Table>,
    intents: &mut Vec<Intent>,
) -> bool {
    let (l, mut closed) = (desk.language(), false);
    dialog(ctx, "menu", 600.0, |ui| {
        ui.heading(say!(l, "menu"));
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (label, request) in [
                (say!(l, "battles"), Request::Show(Screen::Start)),
                (say!(l, "lab"), Request::Show(Screen::Lab)),
                (say!(l, "open"), Request::Choose(Errand::Play)),
                (say!(l, "help"), Request::Dialog(Dialog::Help)),
                (say!(l, "quit"), Request::Quit),
            ] {
                if ui.button(label).clicked() {
                    desk.ask(request);
                }
            }
        });
        if let Some(table) = &mut table {
            ui.add_space(10.0);
            section(ui, &say!(l, "this-battle"));
            ui.horizontal_wrapped(|ui| {
                for export in Export::iter() {
                    if ui.button(export.name(l)).clicked() {
                        export.of(table, desk);
                        closed = true;
                    }
                }
            });
        }
        ui.add_space(10.0);
        section(ui, &say!(l, "settings"));
        settings(ui, &mut desk.settings);
        if let Some(table) = &mut table {
            ui.add_space(10.0);
            let seated = seats(ui, &table.session.scenario, l);
            intents.extend(seated.map(|(side, player)| Intent::Seat(side, player)));
        }
        actions(ui, |ui| closed |= primary(ui, say!(l, "close")));
    }) || closed
}

fn settings(ui: &mut Ui, settings: &mut Settings) {
    let l = settings.language;
    Grid::new("settings").num_columns(2).min_col_width(150.0).show(ui, |ui| {
        ui.label(muted(say!(l, "settings-language")));
        choice(ui, &mut settings.language, Language::ALL.map(|it| (it, say!(it, "language-name"))));
        ui.end_row();
        ui.label(muted(say!(l, "settings-speed")));
        choice(ui, &mut settings.speed, Speed::iter().map(|it| (it, l.term(it))));
        ui.end_row();
        ui.label(muted(say!(l, "settings-size")));
        let percent = |size: Size| (size, format!("{:.0}%", size.factor() * 100.0));
        choice(ui, &mut settings.size, Size::iter().map(percent));
        ui.end_row();
    });
}

/// Who plays each side, and the seat that was just changed.
pub fn seats(ui: &mut Ui, scenario: &Scenario, l: Language) -> Option<(SideId, Controller)> {
    let (voice, mut changed) = (Voice::new(scenario, l), None);
    section(ui, &say!(l, "seats"));
    let narrow = ui.available_width() < 480.0;
    for side in scenario.opening.sides() {
        ui.horizontal(|ui| {
            inline_portrait(
                ui,
                Portrait { side, look: WeaponLook::Sword, shield: false, down: false },
            );
            ui.scope(|ui| {
                ui.set_width(if narrow { 96.0 } else { 116.0 });
                ui.add(egui::Label::new(voice.side(side)).truncate());
            });
            let mut player = scenario.control[side.0];
            let players = Controller::iter().map(|it| (it, l.term(it)));
            let id = format!("seat {}", side.0);
            if if narrow {
                pick(ui, &id, &mut player, players)
            } else {
                choice(ui, &mut player, players)
            } {
                changed = Some((side, player));
            }
        });
    }
    changed
}
