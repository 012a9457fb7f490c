//! The briefing beside the board, and what the mouse does on the board.

use bevy::prelude::Resource;
use egui::{Panel, ScrollArea, Ui};

use crate::{
    board::{Area, Cell},
    chronicle::{Voice, dotted},
    language::say,
    rules::{FighterId, SideId},
    scenario::Scenario,
    ui::{
        kit::{
            theme,
            widgets::{default_button, dialog_buttons, fixed_panel, section_title, small_print},
        },
        panels::{
            board::{BoardPanel, Panning, cell_under, labels},
            goals, sheet,
        },
        services::{
            context::UiContext,
            keys::run_global_keys,
            navigation::{GoTo, OpenBattle},
        },
    },
    view::{BoardCamera, BoardMark, Rgba8, ShownScene, goal_marks},
};

#[derive(Resource)]
pub struct DeploymentScreen {
    scenario: Scenario,
    /// The sides that are ready, where several people deploy in turn.
    ready: usize,
    selected: Option<FighterId>,
    /// The fighter under the pointer in the last frame.
    pointed: Option<FighterId>,
    is_framed: bool,
}

impl DeploymentScreen {
    pub fn new(scenario: Scenario) -> Self {
        Self { scenario, ready: 0, selected: None, pointed: None, is_framed: false }
    }

    fn deployment(&self) -> Option<(SideId, Area)> {
        self.scenario.open_deployments().nth(self.ready)
    }

    pub fn still(&self) -> ShownScene {
        let viewer = self.deployment().map_or(SideId::PUBLIC, |(side, _)| side);
        ShownScene::still(self.scenario.opening.clone(), Some(viewer))
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, shown: &mut ShownScene) {
        let l = cx.language();
        let left = fixed_panel(Panel::left("briefing"), 320.0).frame(theme::panel(16));
        left.show(ui, |ui| self.show_briefing(ui, cx, shown));
        let under = fixed_panel(Panel::bottom("deployment hint"), 44.0)
            .frame(theme::panel(6).fill(theme::BACKGROUND));
        under.show(ui, |ui| {
            ui.centered_and_justified(|ui| ui.label(small_print(say!(l, "deployment-hint"))))
        });

        if !std::mem::replace(&mut self.is_framed, true) {
            cx.camera.frame_map(&self.scenario.opening.field.map);
        }
        let board = BoardPanel::show(ui, &mut cx.camera, shown.view(), Panning::OtherButtons);
        self.handle_mouse(ui, &board, &cx.camera, shown);
        *shown = self.still();

        let (voice, view) = (Voice::new(&self.scenario, l), shown.view());
        cx.marks.extend(goal_marks(view));
        cx.marks.extend(self.deployment().map(|(_, area)| BoardMark::Area(area, Rgba8::PARCHMENT)));
        cx.marks.extend(
            self.selected
                .and_then(|id| view.fighter(id))
                .map(|it| BoardMark::Ring(it.at(), Rgba8::GOLD)),
        );
        cx.marks
            .extend(board.pointed.map(|cell| BoardMark::Cursor(cell, Rgba8::PARCHMENT.faded(0.8))));
        labels::coordinates(&board.painter, &cx.camera, view.map());
        labels::badges(&board.painter, &cx.camera, shown, voice);
        let mut tags = labels::TokenTags::new(&board.painter, &cx.camera, shown);
        let named_by_goals = view.goals().iter().filter_map(|goal| goal.kind.fighter());
        let named: std::collections::BTreeSet<_> =
            named_by_goals.chain(self.pointed).chain(self.selected).collect();
        for fighter in named.into_iter().filter_map(|id| view.fighter(id)) {
            tags.add(fighter, &voice.word(fighter.name()), [theme::BACKGROUND, theme::TEXT]);
        }
        cx.caption = Some(dotted([voice.title(), say!(l, "deployment")]));
        run_global_keys(ui, cx);
    }

    fn show_briefing(&mut self, ui: &mut Ui, cx: &mut UiContext, shown: &ShownScene) {
        let l = cx.language();
        fixed_panel(Panel::bottom("deployment buttons"), 44.0).frame(theme::panel(0)).show(
            ui,
            |ui| {
                dialog_buttons(ui, |ui| self.show_buttons(ui, cx));
            },
        );
        let (voice, view) = (Voice::new(&self.scenario, l), shown.view());
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.heading(voice.title());
            ui.label(voice.briefing().unwrap_or_default());
            ui.add_space(4.0);
            goals::show(ui, voice, view, None, usize::MAX);
            if let Some(fighter) = self.pointed.or(self.selected).and_then(|id| view.fighter(id)) {
                ui.add_space(8.0);
                section_title(ui, &dotted([voice.fighter(fighter.id), voice.side(fighter.side())]));
                sheet::show(ui, voice, view, fighter);
            }
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let l = cx.language();
        let is_last = self.scenario.open_deployments().nth(self.ready + 1).is_none();
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        let label = if is_last { say!(l, "begin") } else { say!(l, "button-done") };
        if ui.add_enabled_ui(!is_covered, |ui| default_button(ui, label)).inner {
            if is_last {
                cx.send(OpenBattle::Deployed(self.scenario.clone().into()));
            } else {
                self.ready += 1;
                self.selected = None;
            }
        }
        if ui.button(say!(l, "deployment-back")).clicked() {
            cx.send(match &self.scenario {
                scenario if scenario.file.narration.campaign => GoTo::Camp,
                scenario if scenario.source.name.is_empty() => GoTo::Lab,
                _ => GoTo::Start,
            });
        }
    }

    fn handle_mouse(
        &mut self,
        ui: &Ui,
        board: &BoardPanel,
        camera: &BoardCamera,
        shown: &ShownScene,
    ) {
        let (response, view) = (&board.response, shown.view());
        let side = self.deployment().map(|(side, _)| side);
        let own_at = |cell: Option<Cell>| {
            let fighter = view.living_at(cell?)?;
            (Some(fighter.side()) == side && self.scenario.may_deploy(fighter.id))
                .then_some(fighter.id)
        };
        self.pointed = board.pointed.and_then(|cell| view.living_at(cell)).map(|it| it.id);
        if response.drag_started_by(egui::PointerButton::Primary) {
            let origin = ui.input(|it| it.pointer.press_origin());
            self.selected = own_at(origin.and_then(|at| cell_under(camera, view, at)));
        }
        if response.clicked() && own_at(board.pointed).is_some() {
            self.selected = own_at(board.pointed);
            return;
        }
        let Some((id, cell)) = self.selected.zip(board.pointed) else { return };
        let is_carried =
            response.dragged_by(egui::PointerButton::Primary) && self.pointed.is_none();
        let changed = if response.secondary_clicked() {
            self.scenario.turned(id, cell)
        } else if response.clicked()
            || response.drag_stopped_by(egui::PointerButton::Primary)
            || is_carried
        {
            self.scenario.deployed(id, cell)
        } else {
            None
        };
        if let Some(changed) = changed {
            self.scenario = changed;
        }
    }
}
