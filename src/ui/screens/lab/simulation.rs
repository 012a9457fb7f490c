//! What to simulate, and the batch while it runs.

use std::sync::Arc;

use egui::{DragValue, ProgressBar, Ui};

use super::{question_form::QuestionForm, results::SimulationResults, workbench::Workbench};
use crate::{
    chronicle::{self, Voice},
    lab::{
        batch::{Batch, Progress},
        experiment::{Experiment, Findings, Question},
    },
    language::{Language, say},
    rules::Seed,
    scenario::Scenario,
    ui::{
        kit::{
            fields::labelled,
            theme,
            widgets::{capitalised, gold_button, muted, section_title, small_print},
        },
        panels::seats::seats,
        services::{context::UiContext, jobs::BackgroundJob},
    },
};

#[derive(Default)]
pub struct SimulationPage {
    pub form: QuestionForm,
    /// `None` until it is edited, so that it can follow the question.
    runs: Option<u32>,
    running: Option<RunningExperiment>,
    results: Option<SimulationResults>,
    /// The workbench's revision when the last experiment began.
    revision: u64,
    /// Why the last question could not be put.
    refusal: Option<String>,
}

struct RunningExperiment {
    experiment: Arc<Experiment>,
    progress: Arc<Progress>,
    job: BackgroundJob<Findings>,
    /// The runs that the results on screen hold.
    shown: u64,
}

/// So that work which nobody waits for any more stops.
impl Drop for RunningExperiment {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl SimulationPage {
    pub fn show_controls(&mut self, ui: &mut Ui, cx: &mut UiContext, bench: &mut Workbench) {
        let l = cx.language();
        self.poll(ui);
        ui.add_enabled_ui(self.running.is_none(), |ui| {
            section_title(ui, &say!(l, "lab-question"));
            self.form.show(ui, Voice::new(&bench.checked, l), &bench.checked);
            self.show_batch(ui, l, bench);
        });
        ui.add_space(6.0);
        if let Some(RunningExperiment { progress, .. }) = &self.running {
            let share = progress.done() as f32 / progress.expected().max(1) as f32;
            ui.add(ProgressBar::new(share).show_percentage());
            if ui.button(say!(l, "trial-stop")).clicked() {
                progress.cancel();
            }
        } else if gold_button(ui, say!(l, "trial-run"), bench.playable().is_some()) {
            self.start(&bench.checked, bench.revision, l);
        }
        if let Some(refusal) = &self.refusal {
            ui.label(small_print(refusal).color(theme::BAD));
        }
        ui.add_space(6.0);
        ui.collapsing(say!(l, "trial-players"), |ui| {
            if let Some((side, player)) = seats(ui, &bench.checked, l) {
                bench.file.control.set(bench.checked.opening.side_name(side).to_owned(), player);
            }
            ui.label(small_print(say!(l, "lab-people-are-tactical")));
        });
    }

    fn show_batch(&mut self, ui: &mut Ui, l: Language, bench: &mut Workbench) {
        labelled(ui, &say!(l, "sim-battles"), |ui| {
            let mut runs = self.runs();
            if ui.add(DragValue::new(&mut runs).range(1..=10_000_000).speed(20)).changed() {
                self.runs = Some(runs);
            }
        });
        labelled(ui, &say!(l, "lab-seed"), |ui| {
            let mut seed = bench.checked.seed().0;
            if ui.add(DragValue::new(&mut seed).speed(0.1)).changed() {
                bench.file.seed = (seed != 0).then_some(Seed(seed));
            }
        });
    }

    fn runs(&self) -> u32 {
        let usual = if self.form.sweeps_cells() {
            Question::RUNS_FOR_A_CELL
        } else {
            Batch::default().runs
        };
        self.runs.unwrap_or(usual)
    }

    /// Puts the form's question about a set-up, in place of any that is running.
    pub fn start(&mut self, scenario: &Scenario, revision: u64, l: Language) {
        let batch = Batch { runs: self.runs(), threads: None };
        let question = self.form.question(scenario).ok_or_else(|| say!(l, "trial-unsuited"));
        let experiment = question.and_then(|question| {
            Experiment::new(scenario, question, self.form.side(scenario), batch)
                .map_err(|fault| capitalised(&chronicle::fault(&fault, l)))
        });
        self.refusal = experiment.as_ref().err().cloned();
        let Ok(experiment) = experiment.map(Arc::new) else { return };
        let progress = Arc::<Progress>::default();
        let shared = (experiment.clone(), progress.clone());
        let job = BackgroundJob::start(move || shared.0.run(&shared.1));
        self.running = Some(RunningExperiment { experiment, progress, job, shown: 0 });
        self.results = None;
        self.revision = revision;
    }

    /// Takes in what the running experiment has found.
    fn poll(&mut self, ctx: &egui::Context) {
        let Some(running) = &mut self.running else { return };
        let (asked, done) = (running.experiment.batch.runs, running.progress.done());
        let finished = running.job.poll(ctx);
        let is_over = finished.is_some();
        // Each update copies every report, so there is one for each twentieth of the work.
        let is_due = done > running.shown + u64::from(asked / 20) || running.shown == 0;
        let Some(findings) = finished
            .or_else(|| is_due.then(|| running.experiment.so_far(&running.progress)).flatten())
        else {
            return;
        };
        running.shown = done;
        match &mut self.results {
            Some(results) => results.findings = findings,
            None => self.results = Some(SimulationResults::new(findings, asked)),
        }
        if is_over {
            self.running = None;
        }
    }

    pub fn show_results(&mut self, ui: &mut Ui, cx: &mut UiContext, bench: &Workbench) {
        let l = cx.language();
        let Some(results) = &mut self.results else {
            let text = if self.running.is_some() {
                say!(l, "trial-running")
            } else {
                say!(l, "trial-explained")
            };
            ui.centered_and_justified(|ui| ui.label(muted(text).size(15.0)));
            return;
        };
        if self.revision != bench.revision {
            ui.colored_label(theme::GOLD, say!(l, "trial-stale"));
        }
        results.show(ui, cx, self.running.is_some());
    }
}
