//! The lab's state and layout, and what its commands do.

use std::path::PathBuf;

use UiCommand::{Cancel, Help, Menu, Open, Redo, Save, Undo, WholeFight, ZoomIn, ZoomOut};
use bevy::prelude::Resource;
use egui::{CentralPanel, Context, Panel, ScrollArea, Ui};

use super::{
    editor::{Brush, SetUpEditor},
    examples::{self, Example},
    inquiry::Inquiry,
    odds::OddsPage,
    overlays::OverlayPage,
    problems,
    simulation::SimulationPage,
    test_runner::RuleTestsPage,
    top_bar::{self, LabBarAction, LabTab},
    workbench::Workbench,
};
use crate::{
    chronicle::{Voice, dotted},
    language::{Language, say},
    scenario::{file::ScenarioFile, write},
    ui::{
        kit::{theme, widgets::fixed_panel},
        services::{
            context::UiContext,
            files::{ChooseFile, FileAction},
            keys::{UiCommand, take_commands},
            navigation::{OpenDialog, OpenInLab},
            notices::Notify,
        },
    },
    view::ShownScene,
};

#[derive(Resource, Default)]
pub struct LabScreen {
    pub editor: SetUpEditor,
    tab: LabTab,
    inquiry: Inquiry,
    overlays: OverlayPage,
    odds: OddsPage,
    simulation: SimulationPage,
    rule_tests: RuleTestsPage,
    /// An example that was clicked, whose set-up is on its way.
    example: Option<Example>,
}

impl LabScreen {
    /// Replaces the set-up. Returns false, and changes nothing, if the file has no map to show.
    pub fn load(&mut self, file: ScenarioFile) -> bool {
        if !self.editor.bench.load(file) {
            return false;
        }
        self.editor.selected = 0;
        self.editor.brush = Brush::Hand;
        self.editor.reframe = true;
        self.inquiry = Inquiry::default();
        if !matches!(self.tab, LabTab::Overlays | LabTab::Odds | LabTab::Simulate) {
            self.tab = LabTab::SetUp;
        }
        true
    }

    /// Puts the question of the example that was clicked, once its set-up is loaded.
    pub fn ask_example(&mut self, l: Language) {
        let Some(example) = self.example.take() else { return };
        let bench = &self.editor.bench;
        match example.question(&bench.checked) {
            Some(form) => {
                self.simulation.form = form;
                self.simulation.start(&bench.checked, bench.revision, l);
            }
            None => {
                self.inquiry.ask_about_a_shot(bench.scene());
                self.tab = LabTab::Odds;
            }
        }
    }

    pub fn run_tests(&mut self, folder: PathBuf) {
        self.tab = LabTab::Tests;
        self.rule_tests.run(folder);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, shown: &mut ShownScene) {
        let l = cx.language();
        self.run_keys(ui, cx);
        self.refresh(ui);
        self.show_top_bar(ui, cx);
        self.refresh(ui);
        let left = fixed_panel(Panel::left("lab left"), 284.0);
        scrolling(left, ui, <&str>::from(self.tab), |ui| self.show_controls(ui, cx));
        self.refresh(ui);
        if self.tab.has_board() || self.tab == LabTab::Odds {
            let right = fixed_panel(Panel::right("lab right"), 316.0);
            scrolling(right, ui, "sheet", |ui| self.editor.show_sheet(ui, cx));
        }
        let above_hint = if self.tab.has_board() { 36.0 } else { 0.0 };
        if self.tab != LabTab::Tests
            && let Some(fighter) = problems::show(ui, l, &self.editor.bench, above_hint)
        {
            self.editor.selected = fighter;
        }
        self.refresh(ui);
        if self.tab.has_board() {
            self.show_board(ui, cx, shown);
        } else {
            let page = CentralPanel::no_frame().frame(theme::panel(16).fill(theme::BACKGROUND));
            page.show(ui, |ui| self.show_page(ui, cx));
        }
        self.editor.show_recruit_dialog(ui, l, &mut cx.roster);
        let title = Voice::new(&self.editor.bench.checked, l).title();
        cx.caption = Some(dotted([say!(l, "lab"), title]));
    }

    /// Runs between panels, since any of them may edit the file that the next one shows.
    fn refresh(&mut self, ctx: &Context) {
        self.editor.refresh(ctx);
        self.inquiry.keep_within(self.editor.bench.scene());
    }

    fn show_top_bar(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let panel = fixed_panel(Panel::top("lab top"), 48.0).frame(theme::top_bar());
        let bar =
            panel.show(ui, |ui| top_bar::show(ui, cx.language(), self.tab, &self.editor.bench));
        match bar.inner {
            Some(LabBarAction::Switch(tab)) => {
                self.tab = tab;
                self.editor.brush = Brush::Hand;
            }
            Some(LabBarAction::New(map)) => {
                self.tab = LabTab::SetUp;
                // Through the usual request, so that the work that it replaces is kept.
                cx.send(OpenInLab::SetUp(ScenarioFile::on(&map).into()));
            }
            Some(LabBarAction::Open(battle)) => cx.send(battle),
            Some(LabBarAction::Command(command)) => self.run(command, cx),
            None => {}
        }
    }

    /// The left panel.
    fn show_controls(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let bench = &mut self.editor.bench;
        match self.tab {
            LabTab::SetUp => self.editor.show_tools(ui, cx),
            LabTab::Overlays => self.overlays.show_controls(ui, cx, bench, &mut self.inquiry),
            LabTab::Odds => {
                self.inquiry.show(ui, cx.language(), &bench.checked, true);
                OddsPage::show_figures(ui, cx.language(), bench);
            }
            LabTab::Simulate => {
                self.simulation.show_controls(ui, cx, bench);
                ui.add_space(6.0);
                if let Some(example) = examples::show(ui, cx.language())
                    && let Some(set_up) = example.set_up()
                {
                    // Through the usual request, so that the work that it replaces is kept.
                    cx.send(OpenInLab::SetUp(set_up.file.into()));
                    self.example = Some(example);
                }
            }
            LabTab::Tests => self.rule_tests.show_controls(ui, cx),
        }
    }

    /// The middle of a tab that has no board.
    fn show_page(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let bench = &self.editor.bench;
        match self.tab {
            LabTab::Odds => {
                if let Some(query) = &self.inquiry.query
                    && bench.playable().is_some()
                {
                    self.odds.show(ui, cx.language(), bench, query);
                }
            }
            LabTab::Simulate => self.simulation.show_results(ui, cx, bench),
            LabTab::Tests => self.rule_tests.show_results(ui, cx),
            LabTab::SetUp | LabTab::Overlays => {}
        }
    }

    fn show_board(&mut self, ui: &mut Ui, cx: &mut UiContext, shown: &mut ShownScene) {
        let board = self.editor.show_board(ui, cx);
        self.refresh(ui);

        let bench = &self.editor.bench;
        let overlaid = self.tab == LabTab::Overlays && bench.playable().is_some();
        let query = self.inquiry.query.as_ref().filter(|_| overlaid);
        let scene = query.map_or_else(|| bench.scene().clone(), |it| it.stage(bench.scene()));
        *shown = ShownScene::still(scene, None);

        self.editor.add_marks(cx, board.pointed, self.tab == LabTab::SetUp);
        if let Some(query) = query {
            self.overlays.show_on_board(cx, &board, shown.view(), bench, &self.inquiry);
            if let Some(cell) = board.pointed
                && self.editor.drag.is_none()
            {
                self.overlays.show_reason(ui, cx, cell, shown.view(), bench, query);
            }
        }
        let named = self.editor.selected_id().filter(|_| !overlaid);
        self.editor.paint_labels(&board, cx, shown, named);
    }

    fn run_keys(&mut self, ctx: &Context, cx: &mut UiContext) {
        let modal_open = ctx.memory(|memory| memory.top_modal_layer().is_some());
        if modal_open || ctx.any_popup_open() || ctx.text_edit_focused() {
            return;
        }
        let wanted = [Undo, Redo, ZoomIn, ZoomOut, WholeFight, Cancel, Open, Save, Help, Menu];
        for command in take_commands(ctx, |command| wanted.contains(&command)) {
            self.run(command, cx);
        }
        if self.tab.has_board() {
            self.editor.run_keys(ctx);
        }
    }

    fn run(&mut self, command: UiCommand, cx: &mut UiContext) {
        let editor = &mut self.editor;
        match command {
            UiCommand::Undo => editor.bench.undo(),
            UiCommand::Redo => editor.bench.redo(),
            UiCommand::ZoomIn => cx.camera.zoom_in(),
            UiCommand::ZoomOut => cx.camera.zoom_out(),
            UiCommand::WholeFight => editor.reframe = true,
            UiCommand::Cancel if editor.brush != Brush::Hand => editor.brush = Brush::Hand,
            UiCommand::Cancel => cx.send(OpenDialog::Menu),
            UiCommand::Open => cx.send(ChooseFile(FileAction::Edit)),
            UiCommand::Save => save(&editor.bench, cx),
            _ => command.run_global(cx),
        }
    }
}

/// Only a playable set-up is saved, so that the program never writes a file that it would refuse.
fn save(bench: &Workbench, cx: &mut UiContext) {
    let l = cx.language();
    match bench.playable().map(|it| write::text(&it.file)) {
        Some(Some(text)) => {
            let title = Voice::new(&bench.checked, l).title();
            cx.send(ChooseFile::to_write(&title, "ron", text));
        }
        Some(None) => cx.send(Notify::Warning(say!(l, "save-too-large"))),
        None => cx.send(Notify::Warning(say!(l, "lab-mend-first"))),
    }
}

fn scrolling(panel: Panel, ui: &mut Ui, id: &str, content: impl FnOnce(&mut Ui)) {
    panel.frame(theme::panel(0)).show(ui, |ui| {
        ScrollArea::vertical().id_salt(id).auto_shrink(false).content_margin(12).show(ui, content);
    });
}
