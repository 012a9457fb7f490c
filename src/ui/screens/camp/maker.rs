//! The dialog in which a new fighter is made, for the band or the roster.

use egui::Context;

use super::training;
use crate::{
    campaign::{Journey, Member, callings},
    chronicle::Voice,
    language::{Gender, Language, say},
    scenario::{
        Scenario,
        file::{FighterFile, ScenarioFile},
    },
    ui::{
        kit::{
            fields::{labelled, text_field},
            theme,
            widgets::{choice_row, dialog_buttons, form_dialog, gold_button, muted, small_print},
        },
        panels::editor::summary::summary,
        services::{context::UiContext, notices::Notify},
    },
};

pub struct FighterMaker {
    /// What has been spent on each is kept, while the player looks at the others.
    callings: Vec<Member>,
    chosen: usize,
    name: String,
    gender: Gender,
}

impl FighterMaker {
    pub fn new(language: Language) -> Self {
        Self {
            callings: callings(language),
            chosen: 0,
            name: String::new(),
            gender: Gender::Feminine,
        }
    }

    fn member(&self) -> Member {
        let mut member = self.callings[self.chosen].clone();
        member.sheet = FighterFile {
            name: self.name.trim().to_owned(),
            gender: Some(self.gender),
            ..member.sheet
        };
        member
    }

    /// Returns true when the dialog is closed.
    pub fn show(
        &mut self,
        ctx: &Context,
        cx: &mut UiContext,
        staged: &Scenario,
        journey: &mut Journey,
    ) -> bool {
        let l = cx.language();
        let mut closed = false;
        let dismissed = form_dialog(ctx, "maker", 620.0, |ui| {
            ui.heading(say!(l, "camp-maker"));
            ui.label(muted(say!(l, "camp-points-explained")));
            labelled(ui, &say!(l, "edit-name"), |ui| {
                if let Some(name) = text_field(ui, self.name.clone(), 180.0) {
                    self.name = name;
                }
                choice_row(
                    ui,
                    &mut self.gender,
                    [
                        (Gender::Feminine, say!(l, "gender-feminine")),
                        (Gender::Masculine, say!(l, "gender-masculine")),
                    ],
                );
            });
            choice_row(
                ui,
                &mut self.chosen,
                self.callings.iter().map(|it| it.sheet.name.clone()).enumerate(),
            );
            ui.label(small_print(summary(&self.callings[self.chosen].sheet, l)));
            ui.scope(|ui| {
                training::show(ui, Voice::new(staged, l), &mut self.callings[self.chosen])
            });
            let member = self.member();
            let is_named = !member.sheet.name.is_empty();
            let is_free = journey.is_free_name(&member.sheet.name);
            if is_named && !is_free && journey.can_enlist() {
                ui.label(small_print(say!(l, "camp-name-taken")).color(theme::BAD));
            }
            dialog_buttons(ui, |ui| {
                if journey.can_enlist() && gold_button(ui, say!(l, "camp-join"), is_free) {
                    journey.enlist(member.clone());
                    closed = true;
                }
                if ui.add_enabled(is_named, egui::Button::new(say!(l, "roster-keep-in"))).clicked()
                {
                    let side = Voice::new(staged, l).word(journey.side());
                    cx.roster.insert(
                        &FighterFile { side, ..member.sheet.clone() },
                        &ScenarioFile::default(),
                    );
                    cx.send(Notify::Info(say!(
                        l,
                        "roster-kept",
                        who = crate::language::printable(&member.sheet.name)
                    )));
                }
                closed |= ui.button(say!(l, "close")).clicked();
                if member.points > 1 && ui.button(say!(l, "camp-spend")).clicked() {
                    self.callings[self.chosen].spend_plainly();
                }
            });
        });
        dismissed || closed
    }
}
