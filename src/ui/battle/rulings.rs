//! The form in which the Narrator bends a rule.

use egui::{Context, DragValue, ScrollArea, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::{Intent, narrator::Narration, screen::BattleUi};
use crate::{
    chronicle::Voice,
    language::{Language, printable, say},
    play::{RulingRequest, Session},
    rules::{FighterId, Skill, skill_test::Difficulty},
    scenario::{
        Scenario,
        file::{FighterFile, ScenarioFile},
    },
    ui::{
        desk::{Desk, Request},
        editor::{SheetForm, labelled, pick, recruits::Recruiter},
        theme,
        widgets::{actions, capitalised, choice, form_dialog, gold, muted, small_print},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Sheet,
    Test,
    Line,
    Newcomer,
}

pub struct RulingForm {
    kind: Kind,
    about: FighterId,
    sheet: FighterFile,
    /// The battle as a set-up, with the sheet as its last fighter, for the figures that follow.
    preview: Option<Scenario>,
    difficulty: Difficulty,
    modifier: Skill,
    line: String,
    recruiter: Option<Recruiter>,
    /// Who is still to be added after the one on the sheet.
    queue: Vec<FighterFile>,
}

impl RulingForm {
    pub fn new(session: &Session, about: Option<FighterId>) -> Self {
        let view = session.scene().whole();
        let about = about
            .and_then(|id| view.fighter(id))
            .or(view.fighters().next())
            .map_or(FighterId(0), |it| it.id);
        let (preview, difficulty, modifier, line, recruiter, queue) = Default::default();
        Self {
            kind: Kind::Sheet,
            about,
            sheet: session.sheet_of(about),
            preview,
            difficulty,
            modifier,
            line,
            recruiter,
            queue,
        }
    }

    fn ruling(&self) -> RulingRequest {
        match self.kind {
            Kind::Sheet => RulingRequest::Sheet(self.about, self.sheet.clone().into()),
            Kind::Newcomer => RulingRequest::Add(self.sheet.clone().into()),
            Kind::Test => RulingRequest::Test {
                fighter: self.about,
                difficulty: self.difficulty,
                modifier: self.modifier,
            },
            Kind::Line => RulingRequest::Line(self.line.clone()),
        }
    }

    /// Puts a recruit on the sheet, beside the fighter that the form was about.
    fn welcome(&mut self, session: &Session, recruit: FighterFile) {
        let (mut file, FighterFile { side, at, .. }) =
            (set_up(session), session.sheet_of(self.about));
        let place = file.enlist(FighterFile { side, at, ..recruit }, &session.scene().field.map);
        (self.kind, self.sheet) = (Kind::Newcomer, file.fighters.swap_remove(place));
    }

    fn edit_sheet(&mut self, ui: &mut Ui, session: &Session, l: Language) {
        if self.preview.as_ref().is_none_or(|it| it.file.fighters.last() != Some(&self.sheet)) {
            let mut file = set_up(session);
            let replaced = session.scene().fighter(self.about).name();
            file.fighters.retain(|it| self.kind == Kind::Newcomer || it.name != replaced);
            file.fighters.push(self.sheet.clone());
            self.preview = file.examined().0;
        }
        let Some(preview) = &self.preview else { return };
        let Some(read) = preview.opening.fighters.last() else { return };
        let form = SheetForm {
            voice: Voice::new(preview, l),
            file: &preview.file,
            view: preview.opening.whole(),
            read,
        };
        let room = (ui.content_rect().height() - 300.0).min(460.0);
        ScrollArea::vertical().min_scrolled_height(room).max_height(room).auto_shrink(false).show(
            ui,
            |ui| match self.kind {
                Kind::Sheet => form.show_in_battle(ui, &mut self.sheet),
                _ => form.show(ui, &mut self.sheet),
            },
        );
    }

    /// What can be done to a fighter at a click.
    fn at_once(&self, ui: &mut Ui, session: &Session, l: Language) -> Option<Narration> {
        let (voice, mut done) = (Voice::new(&session.scenario, l), None);
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!(l, "form-remove")).clicked() {
                done = Some(Narration::Rule(RulingRequest::Remove(self.about)));
            }
            for lasting in &session.scene().fighter(self.about).status.effects {
                if ui
                    .button(say!(l, "form-end-effect", name = voice.name(&lasting.source)))
                    .clicked()
                {
                    done = Some(Narration::Rule(RulingRequest::EndEffect(
                        self.about,
                        lasting.source.clone(),
                    )));
                }
            }
            if session.are_dice_left_of(self.about)
                && ui.button(say!(l, "dice-take-back")).clicked()
            {
                done = Some(Narration::LeaveDiceOf(self.about, false));
            }
        });
        done
    }

    fn fields(&mut self, ui: &mut Ui, session: &Session, l: Language) -> Option<Narration> {
        let voice = Voice::new(&session.scenario, l);
        if matches!(self.kind, Kind::Sheet | Kind::Test) {
            let everyone =
                session.scene().whole().fighters().map(|it| (it.id, voice.word(it.name())));
            if pick(ui, "about", &mut self.about, everyone) {
                self.sheet = session.sheet_of(self.about);
            }
        }
        match self.kind {
            Kind::Sheet => {
                let done = self.at_once(ui, session, l);
                self.edit_sheet(ui, session, l);
                return done;
            }
            Kind::Newcomer => self.edit_sheet(ui, session, l),
            Kind::Test => {
                ui.label(muted(say!(l, "ruling-test-explained")));
                choice(ui, &mut self.difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
                labelled(ui, &say!(l, "ruling-modifier"), |ui| {
                    _ = ui.add(DragValue::new(&mut self.modifier.0).range(-200..=200).suffix("%"))
                });
            }
            Kind::Line => {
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

    /// Some once it is done with, holding what was ruled if anything was.
    fn show(
        &mut self,
        ctx: &Context,
        desk: &mut Desk,
        session: &Session,
    ) -> Option<Option<Narration>> {
        if let Some(recruiter) = &mut self.recruiter {
            self.queue = recruiter.show(ctx, desk)?;
            self.queue.reverse();
            self.recruiter = None;
        }
        if self.kind != Kind::Newcomer
            && let Some(mut recruit) = self.queue.pop()
        {
            let lacking = session.scenario.file.strip_undefined(&mut recruit, &desk.roster);
            if !lacking.is_empty() {
                let (l, names) = (desk.language(), printable(&lacking.join(", ")));
                desk.ask(Request::Warn(say!(l, "ruling-without", names = names)));
            }
            self.welcome(session, recruit);
        }
        let (l, mut answer) = (desk.language(), None);
        let dismissed = form_dialog(ctx, "ruling", 440.0, |ui| {
            ui.heading(say!(l, "ruling-title"));
            let names = [
                say!(l, "lab-sheet"),
                say!(l, "form-test"),
                say!(l, "ruling-line"),
                say!(l, "ruling-newcomer"),
            ];
            if choice(
                ui,
                &mut self.kind,
                [Kind::Sheet, Kind::Test, Kind::Line, Kind::Newcomer].into_iter().zip(names),
            ) {
                self.sheet = session.sheet_of(self.about);
                if self.kind == Kind::Newcomer {
                    (self.kind, self.recruiter) = (Kind::Sheet, Some(Recruiter::default()));
                }
            }
            answer = self.fields(ui, session, l).map(Some);
            let verdict = session.check_ruling(self.ruling());
            if let Some(fault) = verdict.as_ref().err().filter(|_| self.kind != Kind::Line) {
                ui.label(
                    small_print(capitalised(&Voice::new(&session.scenario, l).fault(fault)))
                        .color(theme::BAD),
                );
            }
            actions(ui, |ui| {
                let idle = self.kind == Kind::Sheet && self.sheet == session.sheet_of(self.about);
                if gold(ui, say!(l, "ruling-make"), verdict.is_ok() && !idle) {
                    answer = Some(Some(Narration::Rule(self.ruling())));
                }
                if ui.button(say!(l, "cancel")).clicked() {
                    answer = Some(None);
                }
                if matches!(self.kind, Kind::Sheet | Kind::Newcomer)
                    && ui
                        .add_enabled(verdict.is_ok(), egui::Button::new(say!(l, "roster-keep-in")))
                        .on_hover_text(say!(l, "roster-keep-explained"))
                        .clicked()
                {
                    desk.roster.enlist(&self.sheet, &session.scenario.file);
                    desk.ask(Request::Tell(say!(
                        l,
                        "roster-kept",
                        who = Voice::new(&session.scenario, l).word(&self.sheet.name)
                    )));
                }
            });
        });
        answer.or(dismissed.then_some(None))
    }
}

fn set_up(session: &Session) -> ScenarioFile {
    session.set_up_at(session.frames().len() - 1, None)
}

pub fn show(ctx: &Context, screen: &mut BattleUi) {
    let table = &mut *screen.table;
    let Some(form) = &mut table.ruling else { return };
    let Some(answer) = form.show(ctx, screen.desk, &table.session) else { return };
    // Of several recruits, the next comes up once this one has joined.
    form.kind = Kind::Sheet;
    table.ruling.take_if(|form| answer.is_none() || form.queue.is_empty());
    screen.intents.extend(answer.into_iter().flat_map(paragraphs).map(Intent::Narrator));
}

/// A line of the story is one paragraph.
fn paragraphs(ruled: Narration) -> Vec<Narration> {
    let Narration::Rule(RulingRequest::Line(text)) = &ruled else { return vec![ruled] };
    let written = text.lines().map(str::trim).filter(|line| !line.is_empty());
    written.map(|line| Narration::Rule(RulingRequest::Line(line.to_owned()))).collect()
}
