//! The dialogs that any screen can open.

mod help;
mod menu;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;
use egui::{Context, Key, RichText, ScrollArea, TextEdit};
pub use menu::seats;

use super::{
    Draw,
    battle::{Intent, Table},
    desk::{Desk, Request, Surface},
    files::Errand,
    theme,
    widgets::{actions, dialog, form_dialog, gold, muted, primary, small_print},
};
use crate::{
    chronicle::{self, Style},
    language::{Language, printable, say},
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
pub struct Open(Option<Dialog>);

pub fn is_open(open: Res<Open>) -> bool {
    open.0.is_some()
}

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
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let Some(dialog) = &mut open.0 else { return Ok(()) };
    let mut wishes = Vec::new();
    if surface.overlay(|ctx, desk| dialog.show(ctx, desk, table.as_deref_mut(), &mut wishes))? {
        open.0 = None;
        redraw.write(RequestRedraw);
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
    form_dialog(ctx, "path", 520.0, |ui| {
        ui.heading(errand.title(l));
        ui.label(muted(say!(l, "path-explained")));
        let field = ui.add(TextEdit::singleline(typed).desired_width(f32::INFINITY).margin(6));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !entered && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        let path = std::path::absolute(typed.trim()).ok();
        let (writes, exists) =
            (matches!(errand, Errand::Write(_)), path.as_ref().is_some_and(|it| it.exists()));
        ui.label(small_print(printable(&path.as_deref().unwrap_or("".as_ref()).to_string_lossy())));
        let replaces = writes && exists;
        if replaces {
            ui.colored_label(theme::GOLD, say!(l, "path-replaces"));
        } else if !writes && !exists && path.is_some() {
            ui.colored_label(theme::BAD, say!(l, "path-missing"));
        }
        actions(ui, |ui| {
            let usable = path.filter(|_| writes || exists);
            let label = if replaces { say!(l, "path-replace") } else { errand.title(l) };
            // Enter alone replaces nothing.
            if gold(ui, label, usable.is_some()) || (entered && !replaces) {
                desk.requests.extend(usable.map(|path| Request::Do(errand.clone(), path)));
            }
            cancelled = ui.button(say!(l, "cancel")).clicked();
        });
    }) || cancelled
}
