//! The dialogs that any screen can open.

mod help;
mod menu;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::{Context, Key, RichText, ScrollArea, TextEdit};
pub use menu::seats;

use super::{
    Draw,
    battle::{Intent, Table},
    desk::{Desk, Request, Surface},
    files::Errand,
    theme,
    widgets::{actions, dialog, muted, primary},
};
use crate::{
    chronicle::{self, Style},
    language::{Language, say},
    scenario::BadFile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Open>()
        .add_systems(Update, open)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialogs));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Help,
    /// What is wrong with a file, line by line.
    BadFile(String),
    /// Stands in for the system's file dialog where there is none.
    Path(Errand, String),
}

#[derive(Resource, Default)]
struct Open(Option<Dialog>);

fn open(mut requests: MessageReader<Request>, mut open: ResMut<Open>) {
    for request in requests.read() {
        if let Request::Dialog(dialog) = request {
            open.0 = Some(dialog.clone());
        }
    }
}

fn draw(
    mut surface: Surface,
    mut open: ResMut<Open>,
    mut table: Option<ResMut<Table>>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let Some(dialog) = &mut open.0 else { return Ok(()) };
    let mut wishes = Vec::new();
    if surface.overlay(|ctx, desk| dialog.show(ctx, desk, table.as_deref_mut(), &mut wishes))? {
        open.0 = None;
    }
    intents.write_batch(wishes);
    Ok(())
}

impl Dialog {
    pub fn bad_file(bad: &BadFile, l: Language) -> Self {
        Self::BadFile(chronicle::render(bad, l, Style::Plain))
    }

    /// True once it is done with.
    pub fn show(
        &mut self,
        ctx: &Context,
        desk: &mut Desk,
        table: Option<&mut Table>,
        intents: &mut Vec<Intent>,
    ) -> bool {
        let dismissed = match self {
            Self::Menu => menu::show(ctx, desk, table, intents),
            Self::Help => help::show(ctx, desk.language()),
            Self::BadFile(report) => bad_file(ctx, desk, report),
            Self::Path(errand, typed) => path(ctx, desk, errand, typed),
        };
        dismissed || !desk.requests.is_empty()
    }
}

fn bad_file(ctx: &Context, desk: &Desk, report: &str) -> bool {
    /// More than anyone reads before mending the first.
    const MOST_LINES: usize = 300;
    let (l, mut closed) = (desk.language(), false);
    dialog(ctx, "bad file", 820.0, |ui| {
        ui.heading(say!(l, "bad-file-title"));
        ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            let report = report.lines().take(MOST_LINES).collect::<Vec<_>>().join("\n");
            ui.add(egui::Label::new(RichText::new(report).monospace()).selectable(true));
        });
        actions(ui, |ui| closed = primary(ui, say!(l, "close")));
    }) || closed
}

fn path(ctx: &Context, desk: &mut Desk, errand: &Errand, typed: &mut String) -> bool {
    let (l, mut cancelled) = (desk.language(), false);
    dialog(ctx, "path", 520.0, |ui| {
        ui.heading(errand.title(l));
        ui.label(muted(say!(l, "path-explained")));
        let field = ui.add(TextEdit::singleline(typed).desired_width(f32::INFINITY).margin(6));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !entered && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        let path = PathBuf::from(typed.trim());
        let writes = matches!(errand, Errand::Write(_));
        if writes && path.is_file() {
            ui.colored_label(theme::GOLD, say!(l, "path-replaces"));
        }
        actions(ui, |ui| {
            if (primary(ui, errand.title(l)) || entered) && !typed.trim().is_empty() {
                let path = std::path::absolute(&path).ok().filter(|_| writes).unwrap_or(path);
                desk.ask(Request::Do(errand.clone(), path));
            }
            cancelled = ui.button(say!(l, "cancel")).clicked();
        });
    }) || cancelled
}
