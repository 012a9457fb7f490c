//! The menu: settings, who plays which side, and the ways out.

use bevy::app::AppExit;
use egui::{Context, Grid, Ui};
use strum::IntoEnumIterator;

use crate::{
    language::{Language, say},
    ui::{
        kit::widgets::{choice_row, default_button, dialog, dialog_buttons, muted, section_title},
        panels::{export::BattleExport, seats::seats},
        services::{
            battle::{ActiveBattle, BattleRequest},
            context::UiContext,
            files::{ChooseFile, FileAction},
            keys::UiCommand,
            navigation::{GoTo, OpenDialog},
            settings::{AnimationSpeed, UiSize, UserSettings},
        },
    },
};

/// Returns true when the menu is closed.
pub fn show(ctx: &Context, cx: &mut UiContext, battle: Option<&ActiveBattle>) -> bool {
    let l = cx.language();
    let mut closed = false;
    let dismissed = dialog(ctx, "menu", 600.0, |ui| {
        ui.heading(say!(l, "menu"));
        ui.add_space(6.0);
        let mut button = |ui: &mut Ui, label: String| {
            let clicked = ui.button(label).clicked();
            closed |= clicked;
            clicked
        };
        ui.horizontal_wrapped(|ui| {
            if button(ui, say!(l, "battles")) {
                cx.send(GoTo::Start);
            }
            if button(ui, say!(l, "lab")) {
                cx.send(GoTo::Lab);
            }
            if button(ui, say!(l, "open")) {
                cx.send(ChooseFile(FileAction::Play));
            }
            if button(ui, say!(l, "help")) {
                cx.send(OpenDialog::Help);
            }
            if button(ui, say!(l, "quit")) {
                cx.send(AppExit::Success);
            }
        });
        if let Some(battle) = battle {
            ui.add_space(10.0);
            section_title(ui, &say!(l, "this-battle"));
            ui.horizontal_wrapped(|ui| {
                for export in BattleExport::iter().filter(|it| it.is_offered(battle)) {
                    if button(ui, export.name(l)) {
                        export.run(battle, cx);
                    }
                }
            });
        }
        ui.add_space(10.0);
        section_title(ui, &say!(l, "settings"));
        settings(ui, &mut cx.settings);
        if let Some(battle) = battle {
            ui.add_space(10.0);
            if let Some((side, player)) = seats(ui, &battle.session().scenario, l) {
                cx.send(BattleRequest::SetController(side, player));
            }
        }
        dialog_buttons(ui, |ui| closed |= default_button(ui, say!(l, "close")));
    });
    dismissed || closed
}

fn settings(ui: &mut Ui, settings: &mut UserSettings) {
    let l = settings.language;
    Grid::new("settings").num_columns(2).min_col_width(150.0).show(ui, |ui| {
        ui.label(muted(say!(l, "settings-language")));
        choice_row(
            ui,
            &mut settings.language,
            Language::ALL.map(|it| (it, say!(it, "language-name"))),
        );
        ui.end_row();
        ui.label(muted(say!(l, "settings-speed")));
        choice_row(ui, &mut settings.speed, AnimationSpeed::iter().map(|it| (it, l.term(it))));
        ui.end_row();
        ui.label(muted(say!(l, "settings-size")));
        let percent = |size: UiSize| (size, format!("{:.0}%", size.factor() * 100.0));
        choice_row(ui, &mut settings.size, UiSize::iter().map(percent));
        ui.end_row();
        ui.label("");
        ui.checkbox(&mut settings.less_motion, say!(l, "settings-less-motion"));
        ui.end_row();
        ui.label(muted(say!(l, "settings-volume")));
        ui.horizontal(|ui| {
            ui.add(egui::Slider::new(&mut settings.sound.volume, 0..=100).step_by(5.0).suffix("%"));
            ui.checkbox(&mut settings.sound.muted, UiCommand::Mute.tip(l));
        });
        ui.end_row();
    });
}
