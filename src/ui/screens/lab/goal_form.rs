//! The editor's form for goals, and for the areas in which sides deploy.

use egui::Ui;
use egui_phosphor::fill as icon;

use super::editor::{AreaOwner, Brush, SetUpEditor};
use crate::{
    board::Area,
    chronicle::Voice,
    language::say,
    scenario::{
        Limit,
        file::{AreaFile, GoalFile},
    },
    ui::{
        kit::{
            fields::{
                add_menu, dropdown, editable_list, labelled, number_field, optional_field,
                remove_button,
            },
            widgets::{strong, tile, toggle_button},
        },
        services::context::UiContext,
    },
};

impl SetUpEditor {
    pub fn show_goals(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let (l, bench) = (cx.language(), &mut self.bench);
        let (voice, scene) = (Voice::new(&bench.checked, l), &bench.checked.opening);
        let names: Vec<_> =
            scene.fighters.iter().map(|it| (it.name().to_owned(), voice.word(it.name()))).collect();
        let middle = Area::around(scene.field.map.area().centre(), 0).corners();
        for side in scene.sides() {
            let name = scene.side_name(side);
            let mut form = GoalForm { voice, names: &names, brush: &mut self.brush };
            let mut goals = bench
                .file
                .goals
                .iter()
                .find(|(it, _)| it == name)
                .map(|(_, goals)| goals.clone())
                .unwrap_or_default();
            let mut deploy =
                bench.file.deploy.iter().find(|(it, _)| it == name).map(|&(_, area)| area);
            let before = (goals.clone(), deploy);
            ui.push_id(side.0, |ui| {
                ui.label(strong(voice.side(side)));
                editable_list(ui, &mut goals, |ui, index, goal| {
                    form.goal(ui, goal, AreaOwner::Goal(side, index))
                });
                let enemy = scene
                    .fighters
                    .iter()
                    .find(|it| it.side() != side)
                    .map(|it| it.name().to_owned());
                let fresh = [
                    Some(GoalFile::Reach { who: None, area: middle }),
                    enemy.map(|who| GoalFile::Fell { who }),
                    Some(GoalFile::Survive { rounds: 6 }),
                    Some(GoalFile::Hold { area: middle, rounds: 3 }),
                ];
                let fresh =
                    fresh.into_iter().flatten().map(|goal| (goal.clone(), form.kind(&goal)));
                if let Some(mut goal) = add_menu(ui, say!(l, "edit-add-goal"), fresh) {
                    if goal.area_mut().is_some() {
                        *form.brush = Brush::Area(AreaOwner::Goal(side, goals.len()));
                    }
                    goals.push(goal);
                }
                let first = scene
                    .fighters
                    .iter()
                    .find(|it| it.side() == side)
                    .map_or(middle, |it| (it.at(), it.at()));
                labelled(ui, &say!(l, "deployment"), |ui| {
                    _ = optional_field(ui, &mut deploy, first)
                });
                if let Some(area) = deploy {
                    form.area(ui, area, AreaOwner::Deployment(side));
                }
                ui.add_space(6.0);
            });
            if (&goals, deploy) != (&before.0, before.1) {
                bench.file.goals.set(name.to_owned(), goals);
                bench.file.deploy.retain(|(it, _)| it != name);
                bench.file.deploy.extend(deploy.map(|area| (name.to_owned(), area)));
            }
        }
    }

    /// The area that a brush draws, if it is still there.
    pub fn area_mut(&mut self, owner: AreaOwner) -> Option<&mut AreaFile> {
        let (AreaOwner::Goal(side, _) | AreaOwner::Deployment(side)) = owner;
        let (scene, file) = (&self.bench.checked.opening, &mut self.bench.file);
        let name = scene.side_name(scene.sides().find(|&it| it == side)?);
        match owner {
            AreaOwner::Goal(_, index) => {
                file.goals.iter_mut().find(|(it, _)| it == name)?.1.get_mut(index)?.area_mut()
            }
            AreaOwner::Deployment(_) => {
                file.deploy.iter_mut().find(|(it, _)| it == name).map(|(_, area)| area)
            }
        }
    }
}

struct GoalForm<'a> {
    voice: Voice<'a>,
    /// Each fighter's name, as the file has it and as it is shown.
    names: &'a [(String, String)],
    brush: &'a mut Brush,
}

impl GoalForm<'_> {
    fn kind(&self, goal: &GoalFile) -> String {
        let l = self.voice.language;
        match goal {
            GoalFile::Reach { .. } => say!(l, "edit-goal-reach"),
            GoalFile::Fell { .. } => say!(l, "edit-goal-fell"),
            GoalFile::Survive { .. } => say!(l, "edit-goal-survive"),
            GoalFile::Hold { .. } => say!(l, "edit-goal-hold"),
        }
    }

    /// Returns false if the goal is removed.
    fn goal(&mut self, ui: &mut Ui, goal: &mut GoalFile, owner: AreaOwner) -> bool {
        let l = self.voice.language;
        let mut kept = true;
        tile(ui, |ui| {
            ui.horizontal(|ui| {
                kept = !remove_button(ui, l);
                ui.label(self.kind(goal));
            });
            match goal {
                GoalFile::Reach { who, .. } => {
                    let named =
                        self.names.iter().map(|(name, shown)| (Some(name.clone()), shown.clone()));
                    dropdown(
                        ui,
                        "who",
                        who,
                        [(None, say!(l, "edit-goal-anyone"))].into_iter().chain(named),
                    );
                }
                GoalFile::Fell { who } => _ = dropdown(ui, "who", who, self.names.iter().cloned()),
                GoalFile::Survive { rounds } | GoalFile::Hold { rounds, .. } => {
                    labelled(ui, &say!(l, "campaign-rounds"), |ui| {
                        number_field(ui, rounds, 1..=Limit::Rounds.max() as i64)
                    });
                }
            }
            if let Some(area) = goal.area_mut() {
                self.area(ui, *area, owner);
            }
        });
        kept
    }

    fn area(&mut self, ui: &mut Ui, (first, last): AreaFile, owner: AreaOwner) {
        let (brush, tip) = (Brush::Area(owner), say!(self.voice.language, "lab-hint-area"));
        if toggle_button(
            ui,
            icon::SELECTION,
            Some(&format!("{first} – {last}")),
            &tip,
            true,
            *self.brush == brush,
        ) {
            *self.brush = if *self.brush == brush { Brush::Hand } else { brush };
        }
    }
}
