//! The state of the set-up editor: the set-up, the selected fighter and the brush.

use egui::{Context, Key};

use super::workbench::Workbench;
use crate::{
    board::{Cell, Facing, Map, Shape, Terrain},
    language::{Language, say},
    rules::{FighterId, SideId},
    scenario::file::FighterFile,
    ui::{
        kit::widgets::consume_key, panels::editor::recruits::RecruitDialog,
        services::roster::UserRoster,
    },
};

#[derive(Default)]
pub struct SetUpEditor {
    pub bench: Workbench,
    /// The index of the fighter whose sheet is open.
    pub selected: usize,
    pub brush: Brush,
    pub shape: Shape,
    /// The map as it was when the drag began, which each frame of a shape starts from.
    pub unpainted: Option<Map>,
    pub drag: Option<BoardDrag>,
    pub recruit_dialog: Option<RecruitDialog>,
    /// Whether the camera is to show the whole map again.
    pub reframe: bool,
}

/// What the primary button does on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// Selects and drags fighters, and pans.
    #[default]
    Hand,
    Terrain(Terrain),
    Horse,
    /// Spans an area with one drag.
    Area(AreaOwner),
    /// Puts the selected fighter on a cell, and then each later one in turn.
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AreaOwner {
    /// With its place among that side's goals.
    Goal(SideId, usize),
    Deployment(SideId),
}

impl Brush {
    pub fn name(self, l: Language) -> String {
        match self {
            Self::Hand | Self::Place => say!(l, "brush-hand"),
            Self::Terrain(terrain) => l.term(terrain),
            Self::Horse => say!(l, "brush-horse"),
            Self::Area(_) => say!(l, "goal-marked-area"),
        }
    }
}

/// What the primary button has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardDrag {
    Carrying,
    /// With the last cell painted freehand, or else the cell where the shape began.
    Painting(Cell),
    /// With the cell where it began.
    Spanning(Cell),
    Panning,
}

impl SetUpEditor {
    pub fn selected_id(&self) -> Option<FighterId> {
        self.bench.scene().fighters.get(self.selected).map(|fighter| fighter.id)
    }

    /// Picks up the edits made so far. A drag, or a word being typed, becomes one step of the history
    /// when it ends.
    pub fn refresh(&mut self, ctx: &Context) {
        let revision = self.bench.revision;
        let mid_edit = ctx.input(|input| input.pointer.any_down()) || ctx.text_edit_focused();
        if mid_edit {
            self.bench.refresh();
        } else {
            self.bench.commit();
        }
        if self.brush == Brush::Place && self.selected >= self.bench.file.fighters.len() {
            self.brush = Brush::Hand;
        }
        self.selected = self.selected.min(self.bench.file.fighters.len().saturating_sub(1));
        if revision != self.bench.revision {
            ctx.request_repaint();
        }
    }

    /// The keys that turn, copy and remove the selected fighter.
    pub fn run_keys(&mut self, ctx: &Context) {
        if let Some(fighter) = self.bench.file.fighters.get_mut(self.selected) {
            for (key, eighths) in [(Key::E, 1), (Key::Q, 7)] {
                while consume_key(ctx, key) {
                    let turned = (fighter.facing as usize + eighths) % Facing::ALL.len();
                    fighter.facing = Facing::ALL[turned];
                }
            }
        }
        if consume_key(ctx, Key::D) {
            self.copy_selected();
        }
        if consume_key(ctx, Key::Delete) {
            self.remove_selected();
        }
    }

    pub fn copy_selected(&mut self) {
        if let Some(original) = self.bench.file.fighters.get(self.selected).cloned() {
            self.selected =
                self.bench.file.add_fighter(original, &self.bench.checked.opening.field.map);
        }
    }

    pub fn remove_selected(&mut self) {
        if self.selected < self.bench.file.fighters.len() {
            self.bench.file.fighters.remove(self.selected);
        }
    }

    pub fn show_recruit_dialog(&mut self, ctx: &Context, l: Language, roster: &mut UserRoster) {
        let Some(dialog) = &mut self.recruit_dialog else { return };
        let Some(recruits) = dialog.show(ctx, l, roster) else { return };
        self.recruit_dialog = None;
        let (file, map) = (&mut self.bench.file, &self.bench.checked.opening.field.map);
        let first = file.fighters.len();
        // They stand somewhere at once, so that nobody is lost if the placing is broken off.
        for fighter in recruits {
            let mut allies = file.fighters.iter().rev().filter(|it| it.side == fighter.side);
            let at = allies.next().map_or(map.area().centre(), |ally| ally.at);
            file.copy_definitions(&fighter, roster);
            file.add_fighter(FighterFile { at, ..fighter }, map);
            self.selected = first;
            self.brush = Brush::Place;
        }
    }
}
