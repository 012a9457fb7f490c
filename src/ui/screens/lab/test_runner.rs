//! Runs a folder of rule tests, and shows which fail and why.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};
use egui_phosphor::fill as icon;

use crate::{
    chronicle::{self, Style},
    lab::{
        check::{self, FailedExpectation},
        output::checks,
    },
    language::{printable, say},
    rules::Round,
    scenario::{BadFile, Scenario},
    ui::{
        kit::{
            theme::{BAD, GOOD},
            widgets::{capitalised, gold_button, muted, small_print, strong, tile},
        },
        services::{
            context::UiContext,
            files::{ChooseFile, FileAction},
            jobs::BackgroundJob,
            navigation::OpenBattle,
            notices::Notify,
        },
    },
};

type TestOutcome = Result<(Scenario, Vec<FailedExpectation>), BadFile>;

#[derive(Default)]
pub struct RuleTestsPage {
    folder: Option<PathBuf>,
    job: BackgroundJob<Vec<(PathBuf, TestOutcome)>>,
    /// Those that did not pass come first.
    verdicts: Vec<(PathBuf, TestOutcome)>,
}

fn run_test(path: &Path) -> TestOutcome {
    let scenario = Scenario::open(path)?;
    check::failures(&scenario).map(|failures| (scenario, failures))
}

fn passes(verdict: &TestOutcome) -> bool {
    verdict.as_ref().is_ok_and(|(_, failures)| failures.is_empty())
}

impl RuleTestsPage {
    pub fn run(&mut self, folder: PathBuf) {
        self.folder = Some(folder.clone());
        self.job = BackgroundJob::start(move || {
            let files = check::files_under(&folder).into_iter();
            let mut verdicts: Vec<_> = files.map(|path| (path.clone(), run_test(&path))).collect();
            verdicts.sort_by_key(|(_, verdict)| passes(verdict));
            verdicts
        });
    }

    pub fn show_controls(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let l = cx.language();
        if let Some(verdicts) = self.job.poll(ui) {
            self.verdicts = verdicts;
        }
        if gold_button(ui, say!(l, "tests-choose"), true) {
            cx.send(ChooseFile(FileAction::RunTests));
        }
        let Some(folder) = self.folder.clone() else { return };
        ui.label(small_print(printable(&folder.to_string_lossy())));
        if self.job.is_running() {
            ui.spinner();
            return;
        }
        let passed = self.verdicts.iter().filter(|(_, verdict)| passes(verdict)).count();
        let failed = self.verdicts.len() - passed;
        let count = say!(l, "tests-count", passed = passed, failed = failed);
        ui.label(strong(count).color(if failed == 0 && passed > 0 { GOOD } else { BAD }));
        if ui.button(say!(l, "tests-again")).clicked() {
            self.run(folder);
        }
    }

    pub fn show_results(&self, ui: &mut Ui, cx: &mut UiContext) {
        /// Failures are worded in every frame, so only the first are shown.
        const MOST_FAILED: usize = 40;
        if self.folder.is_none() {
            let explained = muted(say!(cx.language(), "tests-explained")).size(15.0);
            ui.centered_and_justified(|ui| ui.label(explained));
            return;
        }
        let (failed, passed) =
            self.verdicts.split_at(self.verdicts.partition_point(|(_, it)| !passes(it)));
        let name = |path: &Path| {
            let inside = self.folder.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
            printable(
                &inside.filter(|it| !it.as_os_str().is_empty()).unwrap_or(path).to_string_lossy(),
            )
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (path, verdict) in failed.iter().take(MOST_FAILED) {
                tile(ui, |ui| {
                    ui.label(strong(format!("{} {}", icon::X_CIRCLE, name(path))).color(BAD));
                    show_failure(ui, cx, verdict);
                });
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            for (path, verdict) in passed {
                let line =
                    RichText::new(format!("{} {}", icon::CHECK_CIRCLE, name(path))).color(GOOD);
                let clicked = ui.add(egui::Button::new(line).frame_when_inactive(false)).clicked();
                if let (true, Ok((scenario, _))) = (clicked, verdict) {
                    cx.send(OpenBattle::Replay(scenario.clone().into(), Round(1)));
                }
            }
        });
    }
}

fn show_failure(ui: &mut Ui, cx: &mut UiContext, verdict: &TestOutcome) {
    let l = cx.language();
    match verdict {
        Ok((scenario, failures)) => {
            let sentences = checks::failures(scenario, &failures[..failures.len().min(6)], l);
            let sentences: Vec<_> = sentences.iter().map(|it| capitalised(it)).collect();
            for sentence in &sentences {
                ui.label(sentence);
            }
            let round = failures.first().map_or(Round(1), |failure| failure.round);
            if ui.button(say!(l, "tests-open", round = round)).clicked() {
                cx.send(OpenBattle::Replay(scenario.clone().into(), round));
                if let Some(first) = sentences.first() {
                    cx.send(Notify::Warning(first.clone()));
                }
            }
        }
        Err(bad) => {
            let report = chronicle::render(bad, l, Style::Plain);
            ui.label(
                RichText::new(report.lines().take(12).collect::<Vec<_>>().join("\n")).monospace(),
            );
        }
    }
}
