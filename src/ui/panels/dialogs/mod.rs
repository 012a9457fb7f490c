//! The dialogs that can be opened over any screen. One is open at a time.

mod bad_file;
mod help;
mod menu;
mod path;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;

use self::path::PathDialog;
use crate::ui::services::{
    battle::ActiveBattle, context::UiParams, files::AskForPath, navigation::OpenDialog,
    schedule::DrawUi,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentDialog>()
        .add_systems(Update, open_dialogs)
        .add_systems(EguiPrimaryContextPass, draw.in_set(DrawUi::Dialogs));
}

#[derive(Resource, Default)]
pub struct CurrentDialog(Option<Dialog>);

enum Dialog {
    Menu,
    Help,
    BadFile(String),
    Path(PathDialog),
}

/// A run condition.
pub fn is_dialog_open(current: Res<CurrentDialog>) -> bool {
    current.0.is_some()
}

fn open_dialogs(
    mut requests: MessageReader<OpenDialog>,
    mut path_requests: MessageReader<AskForPath>,
    mut current: ResMut<CurrentDialog>,
) {
    for request in requests.read() {
        current.0 = Some(match request {
            OpenDialog::Menu => Dialog::Menu,
            OpenDialog::Help => Dialog::Help,
            OpenDialog::BadFile(report) => Dialog::BadFile(report.clone()),
        });
    }
    for AskForPath(action) in path_requests.read() {
        current.0 = Some(Dialog::Path(PathDialog::new(action.clone())));
    }
}

fn draw(
    mut params: UiParams,
    mut current: ResMut<CurrentDialog>,
    battle: Option<Res<ActiveBattle>>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let Some(dialog) = &mut current.0 else { return Ok(()) };
    let mut closed = false;
    params.draw_dialog(|ctx, cx| {
        closed = match dialog {
            Dialog::Menu => menu::show(ctx, cx, battle.as_deref()),
            Dialog::Help => help::show(ctx, cx.language()),
            Dialog::BadFile(report) => bad_file::show(ctx, cx.language(), report),
            Dialog::Path(dialog) => dialog.show(ctx, cx),
        };
    })?;
    if closed {
        current.0 = None;
        redraw.write(RequestRedraw);
    }
    Ok(())
}
