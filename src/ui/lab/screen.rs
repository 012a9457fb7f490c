//! The lab's state, and its layout.

use std::path::PathBuf;

use bevy::prelude::Resource;
use egui::{CentralPanel, Panel, ScrollArea, Ui};
use strum::{EnumIter, IntoStaticStr};

use super::{
    canvas::{Brush, Grip},
    checks::Checks,
    inquiry::Inquiry,
    odds::Figures,
    overlays::Overlays,
    trials::Trials,
    workbench::Workbench,
};
use crate::{
    chronicle::{Voice, dotted},
    language::{Language, Term, say},
    rules::FighterId,
    scenario::{Fault, Problem, file::ScenarioFile},
    ui::{
        desk::Desk,
        editor::recruits::Recruiter,
        theme,
        widgets::{capitalised, fixed},
    },
    view::Shown,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    SetUp,
    #[default]
    Overlays,
    Odds,
    Simulate,
    Tests,
}

impl Term for Tab {
    const FAMILY: &'static str = "tab";
}

#[derive(Resource, Default)]
pub struct Lab {
    pub bench: Workbench,
    pub(super) tab: Tab,
    /// Whose sheet is open.
    pub(super) selected: usize,
    pub(super) brush: Brush,
    pub(super) grip: Option<Grip>,
    pub(super) recruiter: Option<Recruiter>,
    pub(super) inquiry: Inquiry,
    pub(super) overlays: Overlays,
    pub(super) figures: Option<Figures>,
    pub(super) trials: Trials,
    pub(super) checks: Checks,
    /// The camera is to open on the whole map again.
    pub(super) reframes: bool,
}

impl Lab {
    /// False if the file has no map to show.
    pub fn load(&mut self, file: ScenarioFile) -> bool {
        let loaded = self.bench.load(file);
        if loaded {
            (self.selected, self.inquiry, self.reframes) = (0, Inquiry::default(), true);
            self.tab =
                if matches!(self.tab, Tab::Overlays | Tab::Odds) { self.tab } else { Tab::SetUp };
        }
        loaded
    }

    pub fn check(&mut self, folder: PathBuf) {
        self.tab = Tab::Tests;
        self.checks.run(folder);
    }

    pub(super) fn chosen(&self) -> Option<FighterId> {
        self.bench.scene().fighters.get(self.selected).map(|fighter| fighter.id)
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, shown: &mut Shown) {
        self.obey_keys(ui, desk);
        self.settle(ui);
        let bar = theme::panel(0).inner_margin(egui::Margin::symmetric(14, 0));
        fixed(Panel::top("lab top"), 48.0).frame(bar).show(ui, |ui| self.bar(ui, desk));
        self.settle(ui);
        let tab = self.tab;
        scrolling(fixed(Panel::left("lab left"), 284.0), ui, <&str>::from(tab), |ui| match tab {
            Tab::SetUp => self.set_up(ui, desk),
            Tab::Overlays => self.overlay_controls(ui, desk),
            Tab::Odds => self.inquiry.show(ui, desk.language(), &self.bench.read, true),
            Tab::Simulate => self.trials.controls(ui, desk, &mut self.bench),
            Tab::Tests => self.checks.controls(ui, desk),
        });
        self.settle(ui);
        if matches!(tab, Tab::SetUp | Tab::Overlays | Tab::Odds) {
            scrolling(fixed(Panel::right("lab right"), 316.0), ui, "sheet", |ui| {
                self.sheet(ui, desk)
            });
        }
        if tab != Tab::Tests {
            self.problems(ui, desk);
        }
        self.settle(ui);
        let page = CentralPanel::no_frame().frame(theme::panel(16).fill(theme::TABLE));
        match tab {
            Tab::SetUp | Tab::Overlays => self.canvas(ui, desk, shown),
            Tab::Odds => _ = page.show(ui, |ui| self.odds(ui, desk)),
            Tab::Simulate => _ = page.show(ui, |ui| self.trials.results(ui, desk, &self.bench)),
            Tab::Tests => _ = page.show(ui, |ui| self.checks.results(ui, desk)),
        }
        if let Some(recruits) = self.recruiter.as_mut().and_then(|it| it.show(ui, desk)) {
            self.recruiter = None;
            recruits.into_iter().for_each(|fighter| self.enlist(fighter, desk));
        }
        let l = desk.language();
        desk.caption = Some(dotted([say!(l, "lab"), Voice::new(&self.bench.read, l).title()]));
    }

    /// Between panels, so that each finds the file and its reading in step.
    pub(super) fn settle(&mut self, ui: &Ui) {
        let revision = self.bench.revision;
        self.bench.settle(ui.input(|input| input.pointer.any_down()) || ui.text_edit_focused());
        self.selected = self.selected.min(self.bench.file.fighters.len().saturating_sub(1));
        self.inquiry.keep_within(self.bench.scene());
        if revision != self.bench.revision {
            ui.request_repaint();
        }
    }

    /// With no file to point into, it says whose sheet is wrong.
    fn worded(&self, problem: &Problem, l: Language) -> String {
        if problem.fault == Fault::NoFighters {
            return say!(l, "lab-nobody");
        }
        let (voice, mut fault) = (Voice::new(&self.bench.read, l), problem.fault.clone());
        if let (Some(_), Fault::OffMap { name, .. } | Fault::NotWalkable { name, .. }) =
            (problem.entry_of("horses"), &mut fault)
        {
            *name = say!(l, "lab-a-horse");
        }
        let sheet = problem.entry_of("fighters").and_then(|it| self.bench.file.fighters.get(it));
        let (name, words) = (sheet.map(|it| voice.word(&it.name)), voice.fault(&fault));
        match name.filter(|name| !words.contains(name.as_str())) {
            Some(name) => format!("{name}: {words}"),
            None => capitalised(&words),
        }
    }

    fn problems(&mut self, ui: &mut Ui, desk: &Desk) {
        const MOST_LISTED: usize = 3;
        if self.bench.problems.is_empty() {
            return;
        }
        let l = desk.language();
        let frame = theme::panel(8).stroke((1.0, theme::BAD)).corner_radius(8);
        let over_the_hint = if matches!(self.tab, Tab::SetUp | Tab::Overlays) { 36.0 } else { 0.0 };
        let corner =
            ui.available_rect_before_wrap().shrink(8.0).translate([0.0, -over_the_hint].into());
        let area = egui::Area::new("problems".into()).pivot(egui::Align2::LEFT_BOTTOM);
        area.fixed_pos(corner.left_bottom()).show(ui, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(corner.width() - 20.0);
                for problem in self.bench.problems.iter().take(MOST_LISTED) {
                    let text = egui::RichText::new(self.worded(problem, l)).size(12.5);
                    let line = egui::Label::new(text.color(theme::BAD)).sense(egui::Sense::CLICK);
                    if ui.add(line).clicked() {
                        self.selected = problem.entry_of("fighters").unwrap_or(self.selected);
                    }
                }
                if let Some(more @ 1..) = self.bench.problems.len().checked_sub(MOST_LISTED) {
                    ui.label(say!(l, "lab-more-problems", count = more));
                }
            });
        });
    }
}

fn scrolling(panel: Panel, ui: &mut Ui, id: &str, content: impl FnOnce(&mut Ui)) {
    panel.frame(theme::panel(0)).show(ui, |ui| {
        ScrollArea::vertical().id_salt(id).auto_shrink(false).content_margin(12).show(ui, content);
    });
}
