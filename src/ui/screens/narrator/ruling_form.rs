//! The form in which the Narrator makes a ruling.

use egui::{Context, DragValue, ScrollArea, TextEdit, Ui};
use strum::IntoEnumIterator;

use crate::{
    chronicle::Voice,
    language::{Language, printable, say},
    play::Session,
    rules::{FighterId, Skill, skill_test::Difficulty},
    scenario::{
        Scenario,
        file::{FighterFile, RulingFile, ScenarioFile},
    },
    ui::{
        kit::{
            fields::{dropdown, labelled},
            theme,
            widgets::{
                capitalised, choice_row, dialog_buttons, form_dialog, gold_button, muted,
                small_print,
            },
        },
        panels::editor::{recruits::RecruitDialog, sheet_form::SheetForm},
        services::{battle::NarratorRequest, context::UiContext, notices::Notify},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum RulingTab {
    Sheet,
    Test,
    Line,
    Newcomer,
}

pub enum RulingAction {
    Apply(NarratorRequest),
    Cancel,
}

pub struct RulingForm {
    tab: RulingTab,
    about: FighterId,
    sheet: FighterFile,
    /// The battle as a set-up whose last fighter is `sheet`. It gives the form its derived values.
    preview: Option<Scenario>,
    difficulty: Difficulty,
    modifier: Skill,
    line: String,
    recruit_dialog: Option<RecruitDialog>,
    /// The recruits still to be added after the one on the sheet, last first.
    queue: Vec<FighterFile>,
}

impl RulingForm {
    pub fn new(session: &Session, about: Option<FighterId>) -> Self {
        let view = session.scene().whole();
        let about = about
            .and_then(|id| view.fighter(id))
            .or(view.fighters().next())
            .map_or(FighterId(0), |it| it.id);
        Self {
            tab: RulingTab::Sheet,
            about,
            sheet: session.sheet_of(about),
            preview: None,
            difficulty: Difficulty::default(),
            modifier: Skill::ZERO,
            line: String::new(),
            recruit_dialog: None,
            queue: Vec::new(),
        }
    }

    /// Call after a ruling is applied. Returns false if no recruit is left to add.
    pub fn continue_with_next_recruit(&mut self) -> bool {
        self.tab = RulingTab::Sheet;
        !self.queue.is_empty()
    }

    fn ruling(&self) -> RulingFile {
        match self.tab {
            RulingTab::Sheet => RulingFile::Sheet(self.sheet.clone().into()),
            RulingTab::Newcomer => RulingFile::Add(self.sheet.clone().into()),
            RulingTab::Test => RulingFile::Test {
                fighter: self.sheet.name.clone(),
                difficulty: self.difficulty,
                modifier: self.modifier.0.into(),
            },
            RulingTab::Line => RulingFile::Line(self.line.clone()),
        }
    }

    /// Puts a recruit on the sheet, beside the fighter that the form was about.
    fn put_on_sheet(&mut self, session: &Session, recruit: FighterFile) {
        let mut file = set_up(session);
        let FighterFile { side, at, .. } = session.sheet_of(self.about);
        let index =
            file.add_fighter(FighterFile { side, at, ..recruit }, &session.scene().field.map);
        self.tab = RulingTab::Newcomer;
        self.sheet = file.fighters.swap_remove(index);
    }

    fn edit_sheet(&mut self, ui: &mut Ui, session: &Session, l: Language) {
        if self.preview.as_ref().is_none_or(|it| it.file.fighters.last() != Some(&self.sheet)) {
            let mut file = set_up(session);
            let replaced = session.scene().fighter(self.about).name();
            file.fighters.retain(|it| self.tab == RulingTab::Newcomer || it.name != replaced);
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
        let room = (ui.content_rect().height() - 300.0).min(460.0);
        ScrollArea::vertical().min_scrolled_height(room).max_height(room).auto_shrink(false).show(
            ui,
            |ui| match self.tab {
                RulingTab::Sheet => form.show_in_battle(ui, &mut self.sheet),
                _ => form.show(ui, &mut self.sheet),
            },
        );
    }

    /// The rulings that take one click.
    fn quick_rulings(
        &self,
        ui: &mut Ui,
        session: &Session,
        l: Language,
    ) -> Option<NarratorRequest> {
        let voice = Voice::new(&session.scenario, l);
        let name = || session.scene().fighter(self.about).name().to_owned();
        let mut done = None;
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!(l, "form-remove")).clicked() {
                done = Some(NarratorRequest::Rule(RulingFile::Remove(name())));
            }
            for active in &session.scene().fighter(self.about).status.effects {
                if ui
                    .button(say!(l, "form-end-effect", name = voice.name(&active.source)))
                    .clicked()
                {
                    let ruling =
                        RulingFile::EndEffect { fighter: name(), source: active.source.clone() };
                    done = Some(NarratorRequest::Rule(ruling));
                }
            }
            if session.are_dice_left_of(self.about)
                && ui.button(say!(l, "dice-take-back")).clicked()
            {
                done = Some(NarratorRequest::LeaveDiceOf(self.about, false));
            }
        });
        done
    }

    fn fields(&mut self, ui: &mut Ui, session: &Session, l: Language) -> Option<NarratorRequest> {
        let voice = Voice::new(&session.scenario, l);
        if matches!(self.tab, RulingTab::Sheet | RulingTab::Test) {
            let everyone =
                session.scene().whole().fighters().map(|it| (it.id, voice.word(it.name())));
            if dropdown(ui, "about", &mut self.about, everyone) {
                self.sheet = session.sheet_of(self.about);
            }
        }
        match self.tab {
            RulingTab::Sheet => {
                let done = self.quick_rulings(ui, session, l);
                self.edit_sheet(ui, session, l);
                return done;
            }
            RulingTab::Newcomer => self.edit_sheet(ui, session, l),
            RulingTab::Test => {
                ui.label(muted(say!(l, "ruling-test-explained")));
                choice_row(ui, &mut self.difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
                labelled(ui, &say!(l, "ruling-modifier"), |ui| {
                    ui.add(DragValue::new(&mut self.modifier.0).range(-200..=200).suffix("%"))
                });
            }
            RulingTab::Line => {
                let field = TextEdit::multiline(&mut self.line)
                    .desired_width(f32::INFINITY)
                    .char_limit(2_000);
                let field = ui.add(field.hint_text(say!(l, "ruling-line-explained")));
                if self.line.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
            }
        }
        None
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        cx: &mut UiContext,
        session: &Session,
    ) -> Option<RulingAction> {
        if let Some(recruit_dialog) = &mut self.recruit_dialog {
            self.queue = recruit_dialog.show(ctx, cx.language(), &mut cx.roster)?;
            self.queue.reverse();
            self.recruit_dialog = None;
        }
        if self.tab != RulingTab::Newcomer
            && let Some(mut recruit) = self.queue.pop()
        {
            let lacking = session.scenario.file.strip_undefined(&mut recruit, &cx.roster);
            if !lacking.is_empty() {
                let (l, names) = (cx.language(), printable(&lacking.join(", ")));
                cx.send(Notify::Warning(say!(l, "ruling-without", names = names)));
            }
            self.put_on_sheet(session, recruit);
        }
        let l = cx.language();
        let mut answer = None;
        let dismissed = form_dialog(ctx, "ruling", 440.0, |ui| {
            ui.heading(say!(l, "ruling-title"));
            let names = [
                say!(l, "lab-sheet"),
                say!(l, "form-test"),
                say!(l, "ruling-line"),
                say!(l, "ruling-newcomer"),
            ];
            if choice_row(
                ui,
                &mut self.tab,
                [RulingTab::Sheet, RulingTab::Test, RulingTab::Line, RulingTab::Newcomer]
                    .into_iter()
                    .zip(names),
            ) {
                self.sheet = session.sheet_of(self.about);
                if self.tab == RulingTab::Newcomer {
                    // The kind becomes `Newcomer` once a recruit has been chosen.
                    self.tab = RulingTab::Sheet;
                    self.recruit_dialog = Some(RecruitDialog::default());
                }
            }
            answer = self.fields(ui, session, l).map(RulingAction::Apply);
            let verdict = session.check_ruling(&self.ruling());
            if let Some(fault) = verdict.as_ref().err().filter(|_| self.tab != RulingTab::Line) {
                ui.label(
                    small_print(capitalised(&Voice::new(&session.scenario, l).fault(fault)))
                        .color(theme::BAD),
                );
            }
            dialog_buttons(ui, |ui| {
                let unchanged =
                    self.tab == RulingTab::Sheet && self.sheet == session.sheet_of(self.about);
                if gold_button(ui, say!(l, "ruling-make"), verdict.is_ok() && !unchanged) {
                    answer = Some(RulingAction::Apply(NarratorRequest::Rule(self.ruling())));
                }
                if ui.button(say!(l, "cancel")).clicked() {
                    answer = Some(RulingAction::Cancel);
                }
                if matches!(self.tab, RulingTab::Sheet | RulingTab::Newcomer)
                    && ui
                        .add_enabled(verdict.is_ok(), egui::Button::new(say!(l, "roster-keep-in")))
                        .on_hover_text(say!(l, "roster-keep-explained"))
                        .clicked()
                {
                    cx.roster.insert(&self.sheet, &session.scenario.file);
                    cx.send(Notify::Info(say!(
                        l,
                        "roster-kept",
                        who = Voice::new(&session.scenario, l).word(&self.sheet.name)
                    )));
                }
            });
        });
        answer.or(dismissed.then_some(RulingAction::Cancel))
    }
}

fn set_up(session: &Session) -> ScenarioFile {
    session.set_up_at(session.frames().len() - 1, None)
}
