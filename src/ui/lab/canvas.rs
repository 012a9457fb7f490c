//! The board in the lab: painting it, and carrying and turning those on it.

use egui::{Align2, PointerButton, Ui};

use super::screen::{Lab, Tab};
use crate::{
    board::{Cell, Facing, Terrain, cells_between},
    chronicle::Voice,
    language::{Language, say},
    scenario::file::HorseFile,
    ui::{
        board::{self, Board, Panning, labels},
        desk::Desk,
        theme,
        widgets::{fixed, small_print},
    },
    view::{Ink, Mark, Shown, centre, rear_arc_marks},
};

/// What the first button does on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// Selects and carries fighters, and pans.
    #[default]
    Hand,
    Terrain(Terrain),
    Horse,
}

impl Brush {
    pub fn name(self, l: Language) -> String {
        match self {
            Self::Hand => say!(l, "brush-hand"),
            Self::Terrain(terrain) => l.term(terrain),
            Self::Horse => say!(l, "brush-horse"),
        }
    }
}

/// What the first button has been doing since it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Carrying,
    /// The last cell painted.
    Painting(Cell),
    Panning,
}

impl Lab {
    pub(super) fn canvas(&mut self, ui: &mut Ui, desk: &mut Desk, shown: &mut Shown) {
        let l = desk.language();
        let hint = if self.brush == Brush::Hand {
            say!(l, "lab-hint-hand")
        } else {
            say!(l, "lab-hint-brush")
        };
        let under =
            fixed(egui::Panel::bottom("lab hint"), 44.0).frame(theme::panel(6).fill(theme::TABLE));
        under.show(ui, |ui| ui.centered_and_justified(|ui| ui.label(small_print(hint))));
        if std::mem::take(&mut self.reframes) {
            desk.lens.frame_map(self.bench.map());
        }
        desk.lens.set_board(self.bench.map());
        let panning = if self.grip == Some(Grip::Panning) {
            Panning::AnyButton
        } else {
            Panning::OtherButtons
        };
        let board = Board::show(ui, &mut desk.lens, self.bench.scene().whole(), panning);
        self.handle(ui, &board, desk);
        self.settle(ui);

        let asks = self.tab == Tab::Overlays && self.bench.playable().is_some();
        let question = self.inquiry.question.as_ref().filter(|_| asks);
        let scene =
            question.map_or_else(|| self.bench.scene().clone(), |it| it.stage(self.bench.scene()));
        *shown = Shown::still(scene, None);
        self.mark(desk, board.pointed);
        if asks {
            self.overlay(ui, desk, &board, shown);
        }
        labels::coordinates(&board.painter, &desk.lens, self.bench.map());
        labels::states(&board.painter, &desk.lens, shown);
        let (voice, mut tags) =
            (Voice::new(&self.bench.read, l), labels::Tags::new(&board.painter, &desk.lens, shown));
        for fighter in shown
            .view()
            .fighters()
            .filter(|it| (!asks && Some(it.id) == self.chosen()) || Some(it.at()) == board.pointed)
        {
            tags.add(fighter, &voice.word(fighter.name()), [theme::TABLE, theme::TEXT]);
        }
        for cell in self.wrong_cells() {
            let corner = board::point_of(&desk.lens, centre(cell) + bevy::math::vec2(0.4, -0.4));
            board.painter.text(
                corner,
                Align2::CENTER_CENTER,
                egui_phosphor::fill::WARNING,
                theme::plain(18.0),
                theme::BAD,
            );
        }
    }

    fn handle(&mut self, ui: &Ui, board: &Board, desk: &Desk) {
        let (response, file) = (&board.response, &mut self.bench.file);
        let down = response.is_pointer_button_down_on() && ui.input(|it| it.pointer.primary_down());
        if self.grip.is_none() && (down || response.clicked()) {
            // Where the button went down, which a quick hand has already left.
            let origin = ui.input(|it| it.pointer.press_origin());
            let begins = origin.map_or(board.pointed, |at| {
                board::cell_under(&desk.lens, self.bench.read.opening.whole(), at)
            });
            let held = begins.and_then(|cell| file.fighters.iter().rposition(|it| it.at == cell));
            self.grip = Some(match (self.brush, begins, held) {
                (Brush::Hand, _, Some(fighter)) => {
                    self.selected = fighter;
                    Grip::Carrying
                }
                (Brush::Terrain(_), Some(cell), _) => Grip::Painting(cell),
                _ => Grip::Panning,
            });
        }
        let under_pointer = response.interact_pointer_pos().or(response.hover_pos());
        if let Some(cell) =
            under_pointer.and_then(|at| desk.lens.cell_at(bevy::math::vec2(at.x, at.y)))
        {
            self.work_on(cell, board);
        }
        self.grip = self.grip.filter(|_| down);
    }

    fn work_on(&mut self, cell: Cell, board: &Board) {
        let (response, file) = (&board.response, &mut self.bench.file);
        match (self.grip, self.brush, file.fighters.get_mut(self.selected)) {
            (Some(Grip::Carrying), _, Some(fighter))
                if response.dragged() || response.drag_stopped() =>
            {
                fighter.at = cell
            }
            (Some(Grip::Painting(last)), Brush::Terrain(terrain), _) => {
                let mut map = self.bench.read.opening.field.map.as_ref().clone();
                cells_between(last, cell)
                    .chain([last, cell])
                    .for_each(|cell| map.set(cell, terrain));
                file.set_map(&map);
                self.grip = Some(Grip::Painting(cell));
            }
            (_, Brush::Horse, _) if response.clicked() => {
                let removed = file.horses.extract_if(.., |horse| horse.at == cell).count();
                file.horses.extend((removed == 0).then_some(HorseFile {
                    at: cell,
                    agi: None,
                    con: None,
                }));
            }
            (_, _, Some(fighter)) if response.clicked_by(PointerButton::Secondary) => {
                fighter.facing = Facing::toward(fighter.at, cell).unwrap_or(fighter.facing);
            }
            _ => {}
        }
    }

    fn wrong_cells(&self) -> impl Iterator<Item = Cell> {
        let file = &self.bench.file;
        self.bench.problems.iter().filter_map(|problem| {
            let fighter =
                problem.entry_of("fighters").and_then(|it| file.fighters.get(it)).map(|it| it.at);
            fighter
                .or(problem.entry_of("horses").and_then(|it| file.horses.get(it)).map(|it| it.at))
        })
    }

    fn mark(&self, desk: &mut Desk, pointed: Option<Cell>) {
        let scene = self.bench.scene();
        if let Some(fighter) = self.chosen().map(|id| scene.fighter(id)) {
            desk.marks.push(Mark::Ring(fighter.at(), Ink::GOLD));
            if self.tab == Tab::SetUp {
                desk.marks.extend(rear_arc_marks(
                    scene.whole(),
                    fighter.at(),
                    fighter.stance.facing,
                ));
            }
        }
        desk.marks.extend(self.wrong_cells().map(|cell| Mark::Ring(cell, Ink::BLOOD)));
        desk.marks.extend(pointed.map(|cell| Mark::Cursor(cell, Ink::PARCHMENT.faded(0.8))));
    }
}
