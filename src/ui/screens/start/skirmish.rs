//! The dialog that makes up a skirmish.

use std::sync::Arc;

use egui::{Context, ProgressBar, Slider, Ui};
use strum::IntoEnumIterator;

use crate::{
    lab::batch::Progress,
    language::{printable, say},
    scenario::{Controller, Scenario, file::ScenarioFile},
    skirmish::{Challenge, MOST_FIGHTERS, Site, SkirmishRequest, USUAL_RUNS},
    ui::{
        kit::{
            fields::labelled,
            theme,
            widgets::{choice_row, default_button, dialog, dialog_buttons, muted, small_print},
        },
        services::{
            context::UiContext,
            jobs::BackgroundJob,
            navigation::{OpenBattle, OpenDialog},
            seed::random_seed,
        },
    },
};

/// It keeps its choices from one skirmish to the next.
#[derive(Default)]
pub struct SkirmishDialog {
    request: SkirmishRequest,
    /// The names of those from the roster who come along.
    own: Vec<String>,
    job: BackgroundJob<Option<ScenarioFile>>,
    progress: Arc<Progress>,
}

impl SkirmishDialog {
    /// Returns true when the dialog is closed.
    pub fn show(&mut self, ctx: &Context, cx: &mut UiContext) -> bool {
        let l = cx.language();
        if let Some(file) = self.job.poll(ctx).flatten() {
            open(file, cx);
            return true;
        }
        let mut cancelled = false;
        let dismissed = dialog(ctx, "skirmish", 680.0, |ui| {
            ui.heading(say!(l, "skirmish"));
            ui.label(muted(say!(l, "skirmish-explained")));
            ui.add_space(8.0);
            ui.add_enabled_ui(!self.job.is_running(), |ui| self.show_choices(ui, cx));
            dialog_buttons(ui, |ui| {
                if !self.job.is_running() && default_button(ui, say!(l, "begin")) {
                    self.start(cx);
                }
                cancelled = ui.button(say!(l, "cancel")).clicked();
                if self.job.is_running() {
                    // It may need more battles than usual, so the bar slows down and never fills.
                    let done = 1.0 - (-2.0 * self.progress.done() as f32 / USUAL_RUNS as f32).exp();
                    ui.add(
                        ProgressBar::new(done)
                            .desired_width(240.0)
                            .desired_height(8.0)
                            .fill(theme::GOLD),
                    );
                    ui.label(small_print(say!(l, "skirmish-balancing")));
                }
            });
        });
        if dismissed || cancelled {
            self.progress.cancel();
            self.job = BackgroundJob::default();
        }
        dismissed || cancelled
    }

    fn show_choices(&mut self, ui: &mut Ui, cx: &UiContext) {
        let (l, request) = (cx.language(), &mut self.request);
        labelled(ui, &say!(l, "skirmish-challenge"), |ui| {
            choice_row(ui, &mut request.challenge, Challenge::iter().map(|it| (it, l.term(it))))
        });
        labelled(ui, &say!(l, "skirmish-fighters"), |ui| {
            ui.add(Slider::new(&mut request.fighters, 1..=MOST_FIGHTERS))
        });
        let sites = [(None, say!(l, "skirmish-anywhere"))]
            .into_iter()
            .chain(Site::iter().map(|it| (Some(it), l.term(it))));
        labelled(ui, &say!(l, "skirmish-place"), |ui| choice_row(ui, &mut request.site, sites));
        if cx.roster.fighters.is_empty() {
            return;
        }
        labelled(ui, &say!(l, "roster"), |ui| {
            ui.horizontal_wrapped(|ui| {
                for name in cx.roster.fighters.iter().map(|it| &it.name) {
                    let comes = self.own.contains(name);
                    if !ui.add(egui::Button::new(printable(name)).selected(comes)).clicked() {
                        continue;
                    }
                    self.own.retain(|it| it != name);
                    self.own
                        .extend((!comes && self.own.len() < MOST_FIGHTERS).then(|| name.clone()));
                }
            });
        });
        request.fighters = request.fighters.max(self.own.len());
    }

    fn start(&mut self, cx: &UiContext) {
        let mut own = ScenarioFile::clone(&cx.roster);
        own.fighters.retain(|it| self.own.contains(&it.name));
        let request = SkirmishRequest { seed: random_seed(), own, ..self.request.clone() };
        self.progress = Arc::default();
        let progress = self.progress.clone();
        self.job = BackgroundJob::start(move || request.generate(&progress));
    }
}

fn open(mut file: ScenarioFile, cx: &mut UiContext) {
    if let Some(side) = file.fighters.first().map(|it| it.side.clone()) {
        file.control.set(side, Controller::Human);
    }
    match Scenario::from_file("skirmish", file) {
        Ok(scenario) => cx.send(OpenBattle::Play(scenario.into())),
        Err(bad) => cx.send(OpenDialog::bad_file(&bad, cx.language())),
    }
}
