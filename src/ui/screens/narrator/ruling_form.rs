//! The form in which the Narrator makes a ruling.

use egui::{Context, DragValue, ScrollArea, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::telling::Telling;
use crate::{
    chronicle::Voice,
    language::{Language, say},
    play::Session,
    rules::{Effect, FighterId, Round, Skill, Stat, skill_test::Difficulty},
    scenario::{
        Scenario,
        file::{FighterFile, OutcomeFile, RulingFile},
    },
    ui::{
        kit::{
            fields::{dropdown, labelled, text_field},
            theme,
            widgets::{
                capitalised, choice_row, dialog_buttons, form_dialog, gold_button, muted,
                small_print,
            },
        },
        panels::editor::{effect_form, sheet_form::SheetForm},
        services::{battle::NarratorRequest, context::UiContext, notices::Notify},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum RulingTab {
    Sheet,
    Effect,
    Test,
    Line,
    Battle,
}

/// How one of the Narrator's forms was closed.
pub enum FormAction {
    Rule(Vec<RulingFile>),
    Request(NarratorRequest),
    Cancel,
}

pub struct RulingForm {
    tab: RulingTab,
    about: FighterId,
    sheet: FighterFile,
    /// The battle as a set-up whose last fighter is `sheet`. It gives the form its derived values.
    preview: Option<Scenario>,
    effect: Effect<String>,
    effect_name: Option<String>,
    difficulty: Difficulty,
    modifier: Skill,
    line: String,
    on_the_battle: Option<RulingFile>,
    telling: Telling,
}

impl RulingForm {
    pub fn new(session: &Session, about: FighterId) -> Self {
        Self {
            tab: RulingTab::Sheet,
            about,
            sheet: session.sheet_of(about),
            preview: None,
            effect: Effect::Modifier { to: Stat::Attack, by: -10, rounds: Round(3) },
            effect_name: None,
            difficulty: Difficulty::default(),
            modifier: Skill::ZERO,
            line: String::new(),
            on_the_battle: None,
            telling: Telling::default(),
        }
    }

    fn effect_name(&self, l: Language) -> String {
        match (&self.effect, &self.effect_name) {
            (Effect::Mark { name, .. }, _) => name.to_string(),
            (_, Some(name)) => name.clone(),
            (_, None) => say!(l, "effect-mark-example"),
        }
    }

    /// It is empty while the form has nothing to rule.
    fn rulings(&self, session: &Session, l: Language) -> Vec<RulingFile> {
        let fighter = self.sheet.name.clone();
        let ruling = match self.tab {
            RulingTab::Sheet => (self.sheet != session.sheet_of(self.about))
                .then(|| RulingFile::Sheet(self.sheet.clone().into())),
            RulingTab::Effect => Some(RulingFile::Affect {
                fighter,
                source: self.effect_name(l).trim().into(),
                effect: self.effect.clone(),
            }),
            RulingTab::Test => Some(RulingFile::Test {
                fighter,
                difficulty: self.difficulty,
                modifier: self.modifier.0.into(),
            }),
            RulingTab::Battle => self.on_the_battle.clone(),
            // A line of the story holds only one paragraph.
            RulingTab::Line => {
                let paragraphs = self.line.lines().map(str::trim).filter(|line| !line.is_empty());
                return paragraphs.map(|line| RulingFile::Line(line.to_owned())).collect();
            }
        };
        ruling.map(|it| self.telling.tell(it)).into_iter().collect()
    }

    fn edit_sheet(&mut self, ui: &mut Ui, session: &Session, l: Language) {
        if self.preview.as_ref().is_none_or(|it| it.file.fighters.last() != Some(&self.sheet)) {
            let mut file = session.set_up_at(usize::MAX, None);
            let replaced = session.scene().fighter(self.about).shown_name();
            file.fighters.retain(|it| it.name != replaced);
            file.lying.clear();
            file.fighters.push(self.sheet.clone());
            self.preview = file.check_draft().0;
        }
        let Some(preview) = &self.preview else { return };
        let Some(fighter) = preview.opening.fighters.last() else { return };
        let form = SheetForm {
            voice: Voice::new(preview, l),
            file: &preview.file,
            view: preview.opening.whole(),
            fighter,
        };
        let room = (ui.content_rect().height() - 310.0).min(460.0);
        let area =
            ScrollArea::vertical().min_scrolled_height(room).max_height(room).auto_shrink(false);
        area.show(ui, |ui| form.show_in_battle(ui, &mut self.sheet));
    }

    fn battle_choices(&mut self, ui: &mut Ui, voice: Voice, session: &Session) {
        let (l, scene) = (voice.language, session.scene());
        let darkness = (!scene.field.dark_areas.is_empty())
            .then(|| (RulingFile::EndDarkness, say!(l, "form-end-darkness")));
        let light = scene.setting.dark.then(|| (RulingFile::Light, say!(l, "form-light")));
        let wins = scene.sides().map(|side| {
            let ruling = RulingFile::End(OutcomeFile::Winner(scene.side_name(side).to_owned()));
            (ruling, say!(l, "form-end-won", side = voice.side(side)))
        });
        let draw = (RulingFile::End(OutcomeFile::Draw), say!(l, "form-end-drawn"));
        for (ruling, label) in darkness.into_iter().chain(light).chain(wins).chain([draw]) {
            ui.radio_value(&mut self.on_the_battle, Some(ruling), label);
        }
        if session.phase().is_in_a_round() || scene.round == Round(0) {
            ui.label(muted(say!(l, "form-end-explained")));
        }
    }

    fn fields(&mut self, ui: &mut Ui, session: &Session, l: Language) {
        let voice = Voice::new(&session.scenario, l);
        if matches!(self.tab, RulingTab::Sheet | RulingTab::Effect | RulingTab::Test) {
            let everyone = session.scene().present().map(|it| (it.id, voice.fighter(it.id)));
            if dropdown(ui, "about", &mut self.about, everyone) {
                self.sheet = session.sheet_of(self.about);
            }
        }
        match self.tab {
            RulingTab::Sheet => self.edit_sheet(ui, session, l),
            RulingTab::Effect => {
                effect_form::show_lasting(ui, l, &mut self.effect);
                if !matches!(self.effect, Effect::Mark { .. }) {
                    labelled(ui, &say!(l, "edit-name"), |ui| {
                        if let Some(name) =
                            text_field(ui, self.effect_name(l), ui.available_width())
                        {
                            self.effect_name = Some(name);
                        }
                    });
                }
            }
            RulingTab::Test => {
                ui.label(muted(say!(l, "ruling-test-explained")));
                choice_row(ui, &mut self.difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
                labelled(ui, &say!(l, "ruling-modifier"), |ui| {
                    ui.add(DragValue::new(&mut self.modifier.0).range(-200..=200).suffix("%"))
                });
            }
            RulingTab::Battle => self.battle_choices(ui, voice, session),
            RulingTab::Line => {
                let field = TextEdit::multiline(&mut self.line)
                    .desired_width(f32::INFINITY)
                    .char_limit(2_000);
                let field = ui.add(field.hint_text(say!(l, "ruling-line-explained")));
                if self.line.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
                return;
            }
        }
        self.telling.show(ui, l);
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        cx: &mut UiContext,
        session: &Session,
    ) -> Option<FormAction> {
        let l = cx.language();
        let voice = Voice::new(&session.scenario, l);
        let mut answer = None;
        let dismissed = form_dialog(ctx, "ruling", 500.0, |ui| {
            ui.heading(say!(l, "ruling-title"));
            choice_row(
                ui,
                &mut self.tab,
                [
                    (RulingTab::Sheet, say!(l, "lab-sheet")),
                    (RulingTab::Effect, say!(l, "edit-effect")),
                    (RulingTab::Test, say!(l, "form-difficulty")),
                    (RulingTab::Line, say!(l, "ruling-line")),
                    (RulingTab::Battle, say!(l, "help-battle")),
                ],
            );
            self.fields(ui, session, l);
            if self.tab == RulingTab::Test
                && session.are_dice_left_of(self.about)
                && ui.button(say!(l, "dice-take-back")).clicked()
            {
                answer = Some(FormAction::Request(NarratorRequest::LeaveDiceOf(self.about, false)));
            }
            let rulings = self.rulings(session, l);
            let fault = rulings.iter().find_map(|ruling| session.check_ruling(ruling).err());
            if let Some(fault) = &fault {
                ui.label(small_print(capitalised(&voice.fault(fault))).color(theme::BAD));
            }
            dialog_buttons(ui, |ui| {
                if gold_button(ui, say!(l, "ruling-make"), fault.is_none() && !rulings.is_empty()) {
                    answer = Some(FormAction::Rule(rulings));
                }
                if ui.button(say!(l, "cancel")).clicked() {
                    answer = Some(FormAction::Cancel);
                }
                let keep = egui::Button::new(say!(l, "roster-keep-in"));
                if self.tab == RulingTab::Sheet
                    && ui
                        .add_enabled(fault.is_none(), keep)
                        .on_hover_text(say!(l, "roster-keep-explained"))
                        .clicked()
                {
                    let name = voice.word(self.sheet.known_as.as_ref().unwrap_or(&self.sheet.name));
                    cx.send(Notify::Info(say!(l, "roster-kept", who = name)));
                    cx.roster.insert(
                        &FighterFile { name, ..self.sheet.clone() },
                        &session.scenario.file,
                    );
                }
            });
        });
        answer.or(dismissed.then_some(FormAction::Cancel))
    }
}
