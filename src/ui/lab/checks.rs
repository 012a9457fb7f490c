//! Runs a folder of rule tests, and shows which fail and why.

use std::path::{Path, PathBuf};

use egui::{RichText, ScrollArea, Ui};
use egui_phosphor::fill as icon;

use super::{job::Job, parts::tile};
use crate::{
    chronicle::{self, Style},
    lab::{
        check::{self, Failure},
        words::checks,
    },
    language::{printable, say},
    rules::Round,
    scenario::{BadFile, Scenario},
    ui::{
        desk::{Desk, Request},
        files::Errand,
        theme::{BAD, GOOD},
        widgets::{capitalised, gold, muted, small_print, strong},
    },
};

type Verdict = Result<(Scenario, Vec<Failure>), BadFile>;

#[derive(Default)]
pub struct Checks {
    folder: Option<PathBuf>,
    job: Job<Vec<(PathBuf, Verdict)>>,
    /// Those that did not pass come first.
    verdicts: Vec<(PathBuf, Verdict)>,
}

fn judge(path: &Path) -> Verdict {
    let scenario = Scenario::open(path)?;
    check::failures(&scenario).map(|failures| (scenario, failures))
}

fn passes(verdict: &Verdict) -> bool {
    verdict.as_ref().is_ok_and(|(_, failures)| failures.is_empty())
}

impl Checks {
    pub fn run(&mut self, folder: PathBuf) {
        self.folder = Some(folder.clone());
        self.job = Job::start(move || {
            let files = check::files_under(&folder).into_iter();
            let mut verdicts: Vec<_> =
                files.map(|path| (judge(&path), path)).map(|(it, path)| (path, it)).collect();
            verdicts.sort_by_key(|(_, verdict)| passes(verdict));
            verdicts
        });
    }

    pub fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let l = desk.language();
        if let Some(verdicts) = self.job.finished(ui) {
            self.verdicts = verdicts;
        }
        if gold(ui, say!(l, "tests-choose"), true) {
            desk.ask(Request::Choose(Errand::Check));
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

    pub fn results(&self, ui: &mut Ui, desk: &mut Desk) {
        /// Enough to begin mending, and few enough to word in every frame.
        const MOST_FAILED: usize = 40;
        if self.folder.is_none() {
            let explained = muted(say!(desk.language(), "tests-explained")).size(15.0);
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
                    why(ui, desk, verdict);
                });
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            for (path, verdict) in passed {
                let line =
                    RichText::new(format!("{} {}", icon::CHECK_CIRCLE, name(path))).color(GOOD);
                let clicked = ui.add(egui::Button::new(line).frame_when_inactive(false)).clicked();
                if let (true, Ok((scenario, _))) = (clicked, verdict) {
                    desk.ask(Request::Replay(scenario.clone().into(), Round(1)));
                }
            }
        });
    }
}

fn why(ui: &mut Ui, desk: &mut Desk, verdict: &Verdict) {
    let l = desk.language();
    match verdict {
        Ok((scenario, failures)) => {
            let sentences = checks::failures(scenario, &failures[..failures.len().min(6)], l);
            let sentences: Vec<_> = sentences.iter().map(|it| capitalised(it)).collect();
            sentences.iter().for_each(|sentence| _ = ui.label(sentence));
            let round = failures.first().map_or(Round(1), |failure| failure.round);
            if ui.button(say!(l, "tests-open", round = round)).clicked() {
                desk.ask(Request::Replay(scenario.clone().into(), round));
                desk.requests.extend(sentences.into_iter().next().map(Request::Warn));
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
