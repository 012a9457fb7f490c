//! The board in the lab: painting terrain, and dragging and turning fighters.

use egui::{Align2, PointerButton, Ui};
use egui_phosphor::fill as icon;

use super::editor::{BoardDrag, Brush, SetUpEditor};
use crate::{
    board::{Area, Cell, Facing, Map, Shape},
    chronicle::Voice,
    language::{Language, printable, say},
    rules::FighterId,
    scenario::file::HorseFile,
    ui::{
        kit::{
            theme,
            widgets::{fixed_panel, small_print, strong},
        },
        panels::{
            board::{BoardPanel, Panning, cell_under, labels, point_of},
            editor::recruits::side_buttons,
        },
        services::context::UiContext,
    },
    view::{
        BoardCamera, BoardMark, Rgba8, ShownScene, art::Miniature, centre, goal_marks,
        rear_arc_marks,
    },
};

impl SetUpEditor {
    /// Draws the hint and lays the board out over it, and applies the mouse to the set-up.
    pub fn show_board(&mut self, ui: &mut Ui, cx: &mut UiContext) -> BoardPanel {
        let l = cx.language();
        let hint = match self.brush {
            Brush::Hand => say!(l, "lab-hint-hand"),
            Brush::Area(_) => say!(l, "lab-hint-area"),
            Brush::Place => {
                let next =
                    self.bench.file.fighters.get(self.selected).map(|it| printable(&it.name));
                say!(l, "place-newcomer", who = next.unwrap_or_default())
            }
            Brush::Terrain(_) | Brush::Horse => say!(l, "lab-hint-brush"),
        };
        let under = fixed_panel(egui::Panel::bottom("lab hint"), 44.0)
            .frame(theme::panel(6).fill(theme::BACKGROUND));
        under.show(ui, |ui| match self.brush {
            Brush::Place => ui.horizontal_centered(|ui| self.show_placing(ui, l, hint)).response,
            _ => ui.centered_and_justified(|ui| ui.label(small_print(hint))).response,
        });
        if std::mem::take(&mut self.reframe) {
            cx.camera.frame_map(self.bench.map());
        }
        cx.camera.set_board(self.bench.map());
        let panning = if self.drag == Some(BoardDrag::Panning) {
            Panning::AnyButton
        } else {
            Panning::OtherButtons
        };
        let board = BoardPanel::show(ui, &mut cx.camera, self.bench.scene().whole(), panning);
        self.handle_mouse(ui, &board, &cx.camera);
        board
    }

    /// Says who is being placed, and lets those still to be placed change sides.
    fn show_placing(&mut self, ui: &mut Ui, l: Language, hint: String) {
        ui.label(strong(hint).color(theme::GOLD));
        let (bench, rest) = (&mut self.bench, self.selected);
        let Some(next) = bench.file.fighters.get(rest) else { return };
        let (voice, sides) = (Voice::new(&bench.checked, l), &bench.checked.opening.setting.sides);
        if let Some(side) = side_buttons(ui, voice, sides, &next.side) {
            bench.file.fighters[rest..].iter_mut().for_each(|it| it.side.clone_from(&side));
        }
    }

    /// Paints the text over the board. The fighter under the pointer is named, and `also_named`.
    pub fn paint_labels(
        &self,
        board: &BoardPanel,
        cx: &UiContext,
        shown: &ShownScene,
        also_named: Option<FighterId>,
    ) {
        labels::coordinates(&board.painter, &cx.camera, self.bench.map());
        let voice = Voice::new(&self.bench.checked, cx.language());
        labels::badges(&board.painter, &cx.camera, shown, voice);
        let mut tags = labels::TokenTags::new(&board.painter, &cx.camera, shown);
        for fighter in shown.view().fighters() {
            if Some(fighter.id) == also_named || Some(fighter.at()) == board.pointed {
                tags.add(
                    fighter,
                    &voice.word(fighter.shown_name()),
                    [theme::BACKGROUND, theme::TEXT],
                );
            }
        }
        for cell in self.wrong_cells() {
            let corner = point_of(&cx.camera, centre(cell) + bevy::math::vec2(0.4, -0.4));
            let font = theme::plain(18.0);
            board.painter.text(corner, Align2::CENTER_CENTER, icon::WARNING, font, theme::BAD);
        }
    }

    fn handle_mouse(&mut self, ui: &Ui, board: &BoardPanel, camera: &BoardCamera) {
        let (response, file) = (&board.response, &mut self.bench.file);
        let down = response.is_pointer_button_down_on() && ui.input(|it| it.pointer.primary_down());
        if self.drag.is_none() && (down || response.clicked()) {
            // A quick drag has already left the cell where the button went down.
            let origin = ui.input(|it| it.pointer.press_origin());
            let begins = origin.map_or(board.pointed, |at| {
                cell_under(camera, self.bench.checked.opening.whole(), at)
            });
            let held = begins.and_then(|cell| file.fighters.iter().rposition(|it| it.at == cell));
            self.drag = Some(match (self.brush, begins, held) {
                (Brush::Hand, _, Some(fighter)) => {
                    self.selected = fighter;
                    BoardDrag::Carrying
                }
                (Brush::Terrain(_), Some(cell), _) => {
                    self.unpainted = Some(Map::clone(&self.bench.checked.opening.field.map));
                    BoardDrag::Painting(cell)
                }
                (Brush::Area(_), Some(cell), _) => BoardDrag::Spanning(cell),
                _ => BoardDrag::Panning,
            });
        }
        let under_pointer = response.interact_pointer_pos().or(response.hover_pos());
        if let Some(cell) =
            under_pointer.and_then(|at| camera.cell_at(bevy::math::vec2(at.x, at.y)))
        {
            self.apply_brush(cell, board);
        }
        if !down
            && let Some(BoardDrag::Spanning(_)) = self.drag.take()
            && matches!(self.brush, Brush::Area(_))
        {
            self.brush = Brush::Hand;
        }
    }

    fn apply_brush(&mut self, cell: Cell, board: &BoardPanel) {
        if let (Some(BoardDrag::Spanning(first)), Brush::Area(owner)) = (self.drag, self.brush)
            && let Some(area) = self.area_mut(owner)
        {
            *area = Area::between(first, cell).corners();
        }
        let (response, file) = (&board.response, &mut self.bench.file);
        match (self.drag, self.brush, file.fighters.get_mut(self.selected)) {
            (Some(BoardDrag::Carrying), _, Some(fighter))
                if response.dragged() || response.drag_stopped() =>
            {
                fighter.at = cell
            }
            (Some(BoardDrag::Painting(last)), Brush::Terrain(terrain), _) => {
                let Some(unpainted) = &self.unpainted else { return };
                let mut map = unpainted.clone();
                map.paint(self.shape, last, cell, terrain);
                file.set_map(&map);
                if self.shape == Shape::Freehand {
                    self.unpainted = Some(map);
                    self.drag = Some(BoardDrag::Painting(cell));
                }
            }
            (_, Brush::Place, Some(_)) if response.clicked() => {
                file.place(self.selected, cell, &self.bench.checked.opening.field.map);
                self.selected += 1;
            }
            (_, Brush::Horse, _) if response.clicked() => {
                let removed = file.horses.extract_if(.., |horse| horse.at == cell).count();
                if removed == 0 {
                    file.horses.push(HorseFile { at: cell, agi: None, con: None });
                }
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

    /// Marks the selected fighter, the cells that have a problem, and the cell under the pointer.
    pub fn add_marks(&self, cx: &mut UiContext, pointed: Option<Cell>, with_rear_arc: bool) {
        let scene = self.bench.scene();
        if let Some(fighter) = self.selected_id().map(|id| scene.fighter(id)) {
            cx.marks.push(BoardMark::Ring(fighter.at(), Rgba8::GOLD));
            if with_rear_arc {
                cx.marks.extend(rear_arc_marks(scene.whole(), fighter.at(), fighter.stance.facing));
            }
        }
        cx.marks.extend(goal_marks(scene.whole()));
        cx.marks.extend(
            self.bench
                .checked
                .deployments
                .iter()
                .map(|&(_, area)| BoardMark::Area(area, Rgba8::PARCHMENT)),
        );
        let to_come = scene.whole().to_come();
        cx.marks.extend(to_come.map(|it| {
            BoardMark::Ghost(Miniature::of(it, &scene.setting.things), it.at(), it.stance.facing)
        }));
        cx.marks.extend(self.wrong_cells().map(|cell| BoardMark::Ring(cell, Rgba8::BLOOD)));
        cx.marks.extend(pointed.map(|cell| BoardMark::Cursor(cell, Rgba8::PARCHMENT.faded(0.8))));
    }
}
