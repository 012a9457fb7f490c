//! What takes over the mouse on the board for a while: placing newcomers, or painting the map.

use egui::{Id, Rect, Sense, Ui};
use strum::IntoEnumIterator;

use crate::{
    board::{Area, Cell, Terrain},
    chronicle::Voice,
    language::{printable, say},
    play::Session,
    scenario::file::{FighterFile, RulingFile},
    ui::{
        kit::{
            fields::dropdown,
            widgets::{capitalised, gold_button, strong},
        },
        panels::{board::cell_under, editor::recruits::side_buttons},
        services::context::UiContext,
    },
    view::{BoardMark, Rgba8},
};

pub enum BoardTool {
    /// The newcomers who have yet to be placed. The last is next.
    Place(Vec<FighterFile>),
    /// With the cell where a drag began.
    Paint(Terrain, Option<Cell>),
}

impl BoardTool {
    /// Its row of the strip. Returns false when the tool is put away.
    pub fn show_controls(&mut self, ui: &mut Ui, voice: Voice) -> bool {
        let l = voice.language;
        let done = gold_button(ui, say!(l, "button-done"), true);
        match self {
            Self::Place(newcomers) => {
                let Some(next) = newcomers.last() else { return false };
                ui.label(strong(say!(l, "place-newcomer", who = printable(&next.name))));
                if let Some(side) = side_buttons(ui, voice, &voice.scene.setting.sides, &next.side)
                {
                    newcomers.iter_mut().for_each(|it| it.side.clone_from(&side));
                }
            }
            Self::Paint(terrain, _) => {
                ui.label(strong(say!(l, "paint-hint")));
                let terrains = Terrain::iter().map(|it| (it, capitalised(&l.term(it))));
                ui.allocate_ui([190.0, 26.0].into(), |ui| {
                    dropdown(ui, "terrain", terrain, terrains)
                });
            }
        }
        !done
    }

    /// Call it after the board is drawn, so that it gets the mouse in the board's place.
    pub fn show_on_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        session: &Session,
        board: Rect,
    ) -> Option<RulingFile> {
        let sense =
            if let Self::Paint(..) = self { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = ui.interact(board, Id::new("board tool"), sense);
        let (view, camera) = (session.scene().whole(), cx.camera.clone());
        let under = |at| cell_under(&camera, view, at);
        let pointed = response.interact_pointer_pos().or(response.hover_pos()).and_then(under);
        cx.tint = Default::default();
        cx.marks.extend(pointed.map(|cell| BoardMark::Cursor(cell, Rgba8::GOLD)));
        match self {
            Self::Place(newcomers) => {
                let cell = pointed.filter(|_| response.clicked())?;
                let mut file = session.set_up_at(usize::MAX, None);
                // Those who have left the battle still hold their names.
                let gone = session.scene().fighters.iter().filter(|it| {
                    it.is_removed() || it.health.yielded || it.profile.known_as.is_some()
                });
                file.fighters.extend(gone.map(|it| FighterFile {
                    name: it.name().to_owned(),
                    at: Cell::new(-1, -1),
                    ..FighterFile::default()
                }));
                let index = file.add_fighter(newcomers.pop()?, view.map());
                file.place(index, cell, view.map());
                Some(RulingFile::Add(file.fighters.swap_remove(index).into()))
            }
            Self::Paint(terrain, first) => {
                if response.drag_started_by(egui::PointerButton::Primary) {
                    *first = ui.input(|it| it.pointer.press_origin()).and_then(under);
                }
                let is_over =
                    response.clicked() || response.drag_stopped_by(egui::PointerButton::Primary);
                let began = if is_over { first.take() } else { *first };
                let area = Area::between(began.or(pointed)?, pointed?);
                cx.marks.push(BoardMark::Area(area, Rgba8::GOLD));
                is_over.then(|| RulingFile::Paint(area.corners(), terrain.glyph().to_string()))
            }
        }
    }
}
