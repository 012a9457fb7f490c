//! What an experiment found: its chart, and the wins, the fighters and the maps of one variant.

use egui::{Color32, DragValue, Grid, Rect, ScrollArea, Sense, Ui, vec2};
use strum::IntoEnumIterator;

use super::{
    charts::{self, outcome_colour},
    result_map::ResultMap,
};
use crate::{
    chronicle::Voice,
    lab::{
        batch::{CellCount, Run},
        experiment::{Finding, Findings, Question},
        output::csv,
        stats::Estimate,
        summary::Measure,
    },
    language::say,
    ui::{
        kit::{
            theme::{self, GOLD},
            widgets::{
                choice_row, inline_portrait, muted, section_title, small_print, strong, tile,
            },
        },
        services::{context::UiContext, files::ChooseFile, navigation::OpenBattle},
    },
    view::art::Miniature,
};

pub struct SimulationResults {
    pub findings: Findings,
    asked: u32,
    /// The variant whose details are open. `None` is the set-up as it is.
    opened: Option<usize>,
    /// The number of the battle to watch.
    run: u32,
    counted: CellCount,
    map: ResultMap,
}

fn opened(findings: &Findings, index: Option<usize>) -> &Finding {
    index.and_then(|index| findings.variants.get(index)).unwrap_or(&findings.baseline)
}

impl SimulationResults {
    pub fn new(findings: Findings, asked: u32) -> Self {
        Self {
            findings,
            asked,
            opened: None,
            run: 1,
            counted: CellCount::Falls,
            map: ResultMap::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, is_running: bool) {
        let (l, runs) = (cx.language(), self.findings.baseline.report.runs);
        let baseline = self.findings.baseline.variant.clone();
        let voice = Voice::new(&baseline.scenario, l);
        ui.horizontal(|ui| {
            if ui.button(say!(l, "save-csv")).clicked()
                && let Ok(bytes) = csv::study(voice, &self.findings)
            {
                cx.send(ChooseFile::to_write(&voice.title(), "csv", bytes));
            }
            let heading =
                strong(say!(l, "sim-heading", title = voice.title(), runs = runs)).size(16.0);
            ui.add(egui::Label::new(heading).truncate());
        });
        if runs < self.asked && !is_running {
            ui.colored_label(GOLD, say!(l, "sim-interrupted", done = runs, runs = self.asked));
        }
        ScrollArea::vertical().id_salt("results").auto_shrink(false).show(ui, |ui| {
            self.chart(ui, voice);
            tile(ui, |ui| {
                if !self.findings.variants.is_empty() {
                    ui.label(strong(
                        voice.settings(&opened(&self.findings, self.opened).variant.settings),
                    ));
                }
                self.outcomes(ui, voice, cx);
            });
            tile(ui, |ui| {
                ScrollArea::horizontal().id_salt("fighters").show(ui, |ui| self.fighters(ui, voice))
            });
            tile(ui, |ui| {
                choice_row(ui, &mut self.counted, CellCount::iter().map(|it| (it, l.term(it))));
                let report = &opened(&self.findings, self.opened).report;
                self.map.show_counts(ui, voice, &report.by_cell(self.counted));
            });
        });
    }

    fn chart(&mut self, ui: &mut Ui, voice: Voice) {
        let (findings, opened) = (&self.findings, &mut self.opened);
        let title = say!(voice.language, "trial-wins-of", side = voice.side(findings.side));
        match &findings.question {
            Question::AsItIs => return,
            Question::Grid(rows, columns) => {
                return tile(ui, |ui| {
                    section_title(ui, &title);
                    charts::grid(ui, voice, findings, [rows, columns], opened);
                });
            }
            Question::Sweep(axis) if axis.cells().is_some() => tile(ui, |ui| {
                section_title(ui, &title);
                self.map.show_wins(ui, voice, findings, axis, opened);
            }),
            Question::Balance(query) => tile(ui, |ui| {
                ui.label(strong(voice.balance(query, findings.side, findings.balance)).color(GOLD));
                charts::sweep(ui, voice, findings);
            }),
            Question::Sweep(axis) if axis.knob.domain().ordinals().is_some() => {
                tile(ui, |ui| charts::sweep(ui, voice, findings))
            }
            Question::Sweep(_) | Question::Compare(_) => {}
        }
        tile(ui, |ui| {
            section_title(ui, &title);
            charts::list(ui, voice, findings, opened);
        });
    }

    fn outcomes(&mut self, ui: &mut Ui, voice: Voice, cx: &mut UiContext) {
        let l = voice.language;
        let Finding { report, variant, .. } = opened(&self.findings, self.opened);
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
            cx.send(OpenBattle::Play(run.scenario(&variant.scenario).into()));
        }
    }

    fn fighters(&self, ui: &mut Ui, voice: Voice) {
        const MOST_ROWS: usize = 200;
        let l = voice.language;
        let Finding { report, variant, .. } = opened(&self.findings, self.opened);
        let scene = &variant.scenario.opening;
        let measures =
            [Measure::DamageDealt, Measure::DamageTaken].into_iter().chain(Measure::OF_POSITION);
        Grid::new("fighters").striped(true).spacing([12.0, 2.0]).show(ui, |ui| {
            let shares = [say!(l, "sim-fighter"), say!(l, "sim-standing"), say!(l, "sim-alive")];
            let headings = shares.into_iter().chain(measures.clone().map(|it| l.term(it)));
            for heading in headings.chain([say!(l, "sim-maneuvers")]) {
                // Broken before the last word, so that the columns stay narrow.
                let lines =
                    heading.rsplit_once(' ').map(|(first, last)| format!("{first}\n{last}"));
                ui.label(small_print(lines.unwrap_or(heading)));
            }
            ui.end_row();
            for (fighter, record) in scene.fighters.iter().zip(&report.fighters).take(MOST_ROWS) {
                ui.horizontal(|ui| {
                    inline_portrait(ui, Miniature::of(fighter, &scene.setting.things));
                    ui.label(voice.word(fighter.name()));
                });
                for count in [record.stood, record.survived] {
                    ui.label(voice.sim_share(report.share(count).value));
                }
                for total in measures.clone().map(|measure| record.summary[measure]) {
                    ui.label(if total == 0 {
                        muted("–")
                    } else {
                        l.decimals(report.mean(total), 1).into()
                    });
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
