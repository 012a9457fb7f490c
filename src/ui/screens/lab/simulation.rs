//! What to simulate, and the batch while it runs.

use std::sync::Arc;

use egui::{DragValue, ProgressBar, Ui};

use super::{results::SimulationResults, workbench::Workbench};
use crate::{
    chronicle::Voice,
    lab::{
        batch::{Batch, Progress},
        knob::{FighterStat, Knob, KnobDomain, KnobValue},
    },
    language::{Language, say},
    rules::{RuleName, Seed},
    scenario::{BadFile, Scenario},
    ui::{
        kit::{
            fields::{dropdown, labelled},
            theme,
            widgets::{choice_row, gold_button, muted, section_title, small_print},
        },
        panels::{editor::house_rules::knob_value, seats::seats},
        services::{context::UiContext, jobs::BackgroundJob, navigation::OpenDialog},
    },
};

const MOST_STEPS: i32 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
enum StudyKind {
    AsItStands,
    Compare,
    Sweep,
}

pub struct SimulationPage {
    batch: Batch,
    kind: StudyKind,
    knob: Knob,
    /// The other value of a comparison.
    value: KnobValue,
    /// A numeric sweep's first value, last value and step.
    sweep: [i32; 3],
    progress: Arc<Progress>,
    job: BackgroundJob<SimulationResults>,
    results: Option<SimulationResults>,
}

impl Default for SimulationPage {
    fn default() -> Self {
        Self {
            batch: Batch::default(),
            kind: StudyKind::AsItStands,
            knob: Knob::Rule(RuleName::RearArc),
            value: KnobValue::Choice("90"),
            sweep: [0, 10, 2],
            progress: Arc::default(),
            job: BackgroundJob::default(),
            results: None,
        }
    }
}

impl SimulationPage {
    pub fn show_controls(&mut self, ui: &mut Ui, cx: &mut UiContext, bench: &mut Workbench) {
        let l = cx.language();
        if let Some(results) = self.job.poll(ui) {
            self.results = Some(results);
        }
        ui.add_enabled_ui(!self.job.is_running(), |ui| {
            labelled(ui, &say!(l, "sim-battles"), |ui| {
                ui.add(DragValue::new(&mut self.batch.runs).range(1..=10_000_000).speed(20));
            });
            labelled(ui, &say!(l, "lab-seed"), |ui| {
                let mut seed = bench.checked.seed().0;
                if ui.add(DragValue::new(&mut seed).speed(0.1)).changed() {
                    bench.file.seed = (seed != 0).then_some(Seed(seed));
                }
            });
            if let Some((side, player)) = seats(ui, &bench.checked, l) {
                bench.file.control.set(bench.checked.opening.side_name(side).to_owned(), player);
            }
            ui.label(small_print(say!(l, "lab-people-are-tactical")));
            ui.add_space(6.0);
            section_title(ui, &say!(l, "lab-question"));
            let kinds =
                [say!(l, "trial-as-it-stands"), say!(l, "trial-compare"), say!(l, "trial-sweep")];
            choice_row(
                ui,
                &mut self.kind,
                [StudyKind::AsItStands, StudyKind::Compare, StudyKind::Sweep]
                    .into_iter()
                    .zip(kinds),
            );
            if self.kind != StudyKind::AsItStands {
                self.knob(ui, l, &bench.checked);
            }
        });
        ui.add_space(10.0);
        if self.job.is_running() {
            let done = self.progress.done();
            let bar = ProgressBar::new(done as f32 / self.batch.runs as f32);
            ui.add(bar.text(format!("{done} / {}", self.batch.runs)));
            if ui.button(say!(l, "trial-stop")).clicked() {
                self.progress.cancel();
            }
        } else if gold_button(ui, say!(l, "trial-run"), bench.playable().is_some())
            && let Err(bad) = self.start(bench)
        {
            cx.send(OpenDialog::bad_file(&bad, l));
        }
    }

    fn knob(&mut self, ui: &mut Ui, l: Language, scenario: &Scenario) {
        let voice = Voice::new(scenario, l);
        let owner_of = |knob| if let Knob::Stat(id, _) = knob { Some(id) } else { None };
        let mut owner = owner_of(self.knob).filter(|id| id.0 < scenario.opening.fighters.len());
        let fighters =
            scenario.opening.fighters.iter().map(|it| (Some(it.id), voice.word(it.name())));
        dropdown(
            ui,
            "owner",
            &mut owner,
            [(None, say!(l, "trial-rules-and-players"))].into_iter().chain(fighters),
        );
        let knobs: Vec<_> = match owner {
            Some(id) => FighterStat::all(scenario, id)
                .map(|it| (Knob::Stat(id, it), voice.knob_stat(id, it)))
                .collect(),
            None => Knob::all(scenario)
                .take_while(|&it| owner_of(it).is_none())
                .map(|it| (it, voice.knob(it)))
                .collect(),
        };
        let mut knob =
            knobs.iter().map(|&(it, _)| it).find(|&it| it == self.knob).unwrap_or(knobs[0].0);
        dropdown(ui, "knob", &mut knob, knobs);
        let now = knob.current(scenario);
        if self.knob != knob {
            self.knob = knob;
            self.suggest(now);
        }
        labelled(ui, &say!(l, "trial-now"), |ui| {
            ui.label(now.map_or("–".to_owned(), |it| voice.knob_value(knob, it)))
        });
        match (self.kind, knob.domain()) {
            (StudyKind::Compare, _) => {
                labelled(ui, &say!(l, "trial-instead"), |ui| {
                    knob_value(ui, voice, knob, &mut self.value)
                });
            }
            (_, KnobDomain::Numbers(range)) => {
                let [from, to, step] = &mut self.sweep;
                labelled(ui, &say!(l, "trial-from-to"), |ui| {
                    ui.add(DragValue::new(from).range(*range.start()..=range.end() - 1));
                    ui.add(DragValue::new(to).range(*from + 1..=*range.end()));
                });
                let span = *to - *from;
                labelled(ui, &say!(l, "trial-step"), |ui| {
                    ui.add(DragValue::new(step).range(span / MOST_STEPS + 1..=span.max(1)))
                });
            }
            (_, KnobDomain::Choices(_)) => {
                ui.label(small_print(say!(l, "trial-every-value")));
            }
        }
    }

    /// Sets the comparison and the sweep to values near the current one.
    fn suggest(&mut self, now: Option<KnobValue>) {
        match self.knob.domain() {
            KnobDomain::Choices(values) => {
                self.value = values.into_iter().find(|&it| Some(it) != now).unwrap_or(self.value)
            }
            KnobDomain::Numbers(range) => {
                let now = if let Some(KnobValue::Number(now)) = now { now } else { 30 };
                let step = if now >= 25 { 10 } else { 1 + now / 8 };
                let within = |value: i32| value.clamp(*range.start(), *range.end());
                self.value = KnobValue::Number(if within(now + step) == now {
                    now - step
                } else {
                    within(now + step)
                });
                self.sweep = [within(now - 2 * step), within(now + 3 * step), step];
            }
        }
    }

    fn start(&mut self, bench: &Workbench) -> Result<(), BadFile> {
        let [from, to, step] = self.sweep;
        let values = match (self.kind, self.knob.domain()) {
            (StudyKind::AsItStands, _) => Vec::new(),
            (StudyKind::Compare, _) => vec![self.value],
            (StudyKind::Sweep, KnobDomain::Choices(values)) => values,
            (StudyKind::Sweep, KnobDomain::Numbers(_)) => {
                (from..=to).step_by(step.max(1) as usize).map(KnobValue::Number).collect()
            }
        };
        let unchanged =
            (self.kind != StudyKind::Sweep).then(|| Ok((Vec::new(), bench.checked.clone())));
        let turned = values
            .into_iter()
            .map(|it| Ok((vec![(self.knob, it)], self.knob.apply(&bench.checked, it)?)));
        let variants = unchanged.into_iter().chain(turned).collect::<Result<Vec<_>, BadFile>>()?;
        self.progress = Arc::default();
        let batch = self.batch;
        let progress = self.progress.clone();
        let revision = bench.revision;
        self.job = BackgroundJob::start(move || {
            SimulationResults::of(batch, variants, &progress, revision)
        });
        Ok(())
    }

    pub fn show_results(&mut self, ui: &mut Ui, cx: &mut UiContext, bench: &Workbench) {
        let l = cx.language();
        match &mut self.results {
            Some(results) => {
                if results.revision != bench.revision {
                    ui.colored_label(theme::GOLD, say!(l, "trial-stale"));
                }
                results.show(ui, cx);
            }
            None => {
                ui.centered_and_justified(|ui| {
                    ui.label(muted(say!(l, "trial-explained")).size(15.0))
                });
            }
        }
    }
}
