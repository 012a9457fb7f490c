//! What a batch found: wins with their intervals, differences, a sweep's plot, and each fighter.

use egui::{Color32, DragValue, Grid, Rect, ScrollArea, Sense, Ui, vec2};
use egui_plot::{FilledArea, Line, Points};

use crate::{
    chronicle::Voice,
    combat::Outcome,
    lab::{
        batch::{Batch, Progress, Run, Study},
        knob::{Knob, KnobValue},
        output::{LabelledResult, csv},
        stats::Estimate,
    },
    language::say,
    scenario::Scenario,
    ui::{
        kit::{
            plots::{percent_plot, plot_legend},
            theme::{self, GOLD, MUTED},
            widgets::{
                choice_row, inline_portrait, muted, section_title, small_print, strong, tile,
            },
        },
        services::{context::UiContext, files::ChooseFile, navigation::OpenBattle},
    },
    view::{Rgba8, art::Portrait},
};

/// The values that were changed, and the resulting set-up.
type SetUpVariant = (Vec<(Knob, KnobValue)>, Scenario);

pub struct SimulationResults {
    /// The workbench's revision when the simulation began.
    pub revision: u64,
    asked: u32,
    variants: Vec<SetUpVariant>,
    study: Study,
    /// The variant whose details are open.
    opened: usize,
    /// The number of the battle to watch.
    run: u32,
}

fn outcome_colour(outcome: Outcome) -> Color32 {
    match outcome {
        Outcome::Victory(side) => Rgba8::of_side(side).into(),
        Outcome::Draw => MUTED,
    }
}

impl SimulationResults {
    pub fn of(
        batch: Batch,
        variants: Vec<SetUpVariant>,
        progress: &Progress,
        revision: u64,
    ) -> Self {
        let scenarios: Vec<_> = variants.iter().map(|(_, scenario)| scenario).collect();
        let study = batch.study(&scenarios, progress);
        Self { revision, asked: batch.runs, variants, study, opened: 0, run: 1 }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (l, runs) = (cx.language(), self.study.runs());
        let first = self.variants[0].1.clone();
        let voice = Voice::new(&first, l);
        ui.horizontal(|ui| {
            if ui.button(say!(l, "save-csv")).clicked() {
                let settled = self.variants.iter().zip(&self.study.variants);
                let findings: Vec<_> = settled
                    .map(|((settings, _), variant)| LabelledResult { settings, variant })
                    .collect();
                if let Ok(bytes) = csv::study(voice, &findings) {
                    cx.send(ChooseFile::to_write(&voice.title(), "csv", bytes));
                }
            }
            let heading =
                strong(say!(l, "sim-heading", title = voice.title(), runs = runs)).size(16.0);
            ui.add(egui::Label::new(heading).truncate());
        });
        if runs < self.asked {
            ui.colored_label(GOLD, say!(l, "sim-interrupted", done = runs, runs = self.asked));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.sweep(ui, voice);
            if self.variants.len() > 1 {
                tile(ui, |ui| self.differences(ui, voice));
                let names = self.variants.iter().map(|(settings, _)| match settings[..] {
                    [(variant, value)] => voice.knob_value(variant, value),
                    _ => voice.settings(settings),
                });
                choice_row(ui, &mut self.opened, names.enumerate());
            }
            tile(ui, |ui| self.outcomes(ui, voice, cx));
            tile(ui, |ui| ScrollArea::horizontal().show(ui, |ui| self.fighters(ui, voice)));
        });
    }

    fn sweep(&self, ui: &mut Ui, voice: Voice) {
        let numbers = self.variants.iter().map(|(settings, _)| match settings[..] {
            [(_, value)] => value.to_string().parse::<f64>().ok(),
            _ => None,
        });
        let (Some(xs), [(variant, _)]) =
            (numbers.collect::<Option<Vec<_>>>(), &self.variants[0].0[..])
        else {
            return;
        };
        tile(ui, |ui| {
            section_title(ui, &say!(voice.language, "trial-wins"));
            plot_legend(
                ui,
                self.variants[0]
                    .1
                    .opening
                    .sides()
                    .map(|it| (voice.side(it), outcome_colour(Outcome::Victory(it)))),
            );
            percent_plot("sweep", voice.language, voice.knob(*variant)).show(ui, |plot| {
                for side in self.variants[0].1.opening.sides() {
                    let wins: Vec<_> =
                        self.study.variants.iter().map(|it| it.report.wins(side)).collect();
                    let percent = |end: fn(&Estimate) -> f64| {
                        Vec::from_iter(wins.iter().map(|it| 100.0 * end(it)))
                    };
                    let points: Vec<_> =
                        xs.iter().zip(percent(|it| it.value)).map(|(&x, y)| [x, y]).collect();
                    let (name, colour) = (voice.side(side), outcome_colour(Outcome::Victory(side)));
                    let band =
                        FilledArea::new("", &xs, &percent(|it| it.low), &percent(|it| it.high));
                    plot.add(band.fill_color(colour.gamma_multiply(0.2)).allow_hover(false));
                    plot.line(Line::new(name.clone(), points.clone()).color(colour).width(2.0));
                    let shape = if side.0 % 2 == 0 {
                        egui_plot::MarkerShape::Circle
                    } else {
                        egui_plot::MarkerShape::Square
                    };
                    plot.points(Points::new(name, points).color(colour).radius(4.5).shape(shape));
                }
            });
        });
    }

    /// Compares the variants by the wins of the first side, which is the player's.
    fn differences(&self, ui: &mut Ui, voice: Voice) {
        let (l, outcome) = (voice.language, self.study.variants[0].report.endings[0].outcome);
        section_title(ui, &say!(l, "trial-wins-of", side = voice.sim_outcome(outcome)));
        Grid::new("differences").min_row_height(20.0).spacing([16.0, 2.0]).show(ui, |ui| {
            for (index, ((settings, _), variant)) in
                self.variants.iter().zip(&self.study.variants).enumerate()
            {
                ui.label(voice.settings(settings));
                ui.label(strong(
                    voice.sim_share(variant.report.share(variant.report.battles(outcome)).value),
                ));
                let change = variant.difference.of(outcome);
                if index > 0 {
                    let colour = if change.is_beyond_noise() { GOLD } else { MUTED };
                    ui.label(muted(voice.sim_change(change)).size(12.5).color(colour));
                }
                ui.end_row();
            }
        });
    }

    fn outcomes(&mut self, ui: &mut Ui, voice: Voice, cx: &mut UiContext) {
        let l = voice.language;
        let report = &self.study.variants[self.opened].report;
        let mut watched = None;
        let bar = (ui.available_width() - 560.0).clamp(90.0, 420.0);
        Grid::new("outcomes").spacing([14.0, 4.0]).show(ui, |ui| {
            for heading in [
                say!(l, "sim-winner"),
                String::new(),
                say!(l, "sim-share"),
                say!(l, "sim-interval"),
                say!(l, "trial-watch"),
            ] {
                ui.label(small_print(heading));
            }
            ui.end_row();
            for ending in &report.endings {
                let share = report.share(ending.battles);
                ui.label(voice.sim_outcome(ending.outcome));
                interval(ui, bar, share, outcome_colour(ending.outcome));
                ui.label(strong(voice.sim_share(share.value)));
                ui.label(muted(voice.sim_interval(share)));
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    for &run in ending.examples.iter().take(3) {
                        if ui.button(run.to_string()).clicked() {
                            watched = Some(run);
                        }
                    }
                });
                ui.end_row();
            }
        });
        ui.label(muted(voice.sim_rounds(report).unwrap_or_default()));
        ui.horizontal(|ui| {
            if ui.button(say!(l, "trial-watch-number")).clicked() {
                watched = Some(Run(self.run));
            }
            ui.add(DragValue::new(&mut self.run).range(1..=report.runs.max(1)));
        });
        if let Some(run) = watched {
            cx.send(OpenBattle::Play(run.scenario(&self.variants[self.opened].1).into()));
        }
    }

    fn fighters(&self, ui: &mut Ui, voice: Voice) {
        const MOST_ROWS: usize = 200;
        let l = voice.language;
        let report = &self.study.variants[self.opened].report;
        let scene = &self.variants[self.opened].1.opening;
        Grid::new("fighters").striped(true).spacing([14.0, 2.0]).show(ui, |ui| {
            let headings = [
                say!(l, "sim-fighter"),
                say!(l, "sim-standing"),
                say!(l, "sim-alive"),
                say!(l, "feats-dealt"),
                say!(l, "feats-taken"),
                say!(l, "sim-maneuvers"),
            ];
            for heading in headings {
                ui.label(small_print(heading));
            }
            ui.end_row();
            for (fighter, record) in scene.fighters.iter().zip(&report.fighters).take(MOST_ROWS) {
                ui.horizontal(|ui| {
                    inline_portrait(ui, Portrait::of(fighter, &scene.setting.things));
                    ui.label(voice.word(fighter.name()));
                });
                for count in [record.stood, record.survived] {
                    ui.label(voice.sim_share(report.share(count).value));
                }
                for total in [record.dealt, record.taken] {
                    ui.label(l.decimals(report.mean(total), 1));
                }
                ui.label(small_print(voice.sim_maneuvers(record, 3)));
                ui.end_row();
            }
        });
    }
}

/// A share as a bar, with its interval as a whisker.
fn interval(ui: &mut Ui, width: f32, share: Estimate, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, 14.0), Sense::hover());
    let x_of = |share: f64| rect.left() + rect.width() * share as f32;
    let painter = ui.painter();
    painter.rect_filled(rect, 4, theme::BACKGROUND);
    painter.rect_filled(rect.with_max_x(x_of(share.value)), 4, colour);
    let whisker =
        Rect::from_x_y_ranges(x_of(share.low)..=x_of(share.high), rect.shrink(6.0).y_range());
    painter.rect_filled(whisker, 0, theme::TEXT);
}
