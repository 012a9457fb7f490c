//! The window's panels and screens, as functions of an [`egui::Ui`].
//!
//! A screen draws from plain values and writes down what was asked of it. Systems then act on
//! those requests, so every screen can be tested with no window.

mod autosave;
mod battle;
mod board;
mod desk;
mod dialogs;
mod editor;
mod explain;
mod export;
mod files;
mod icon;
mod idle;
mod input;
mod keys;
mod lab;
mod launch;
mod notices;
mod odds_card;
mod roster;
mod screenshot;
mod settings;
mod sheet;
mod start;
mod store;
#[cfg(test)]
mod tests;
mod theme;
mod trouble;
mod widgets;

pub use battle::session_of;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use launch::{Launch, run};
pub use trouble::Trouble;

use crate::view::DrawBoard;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Screen {
    Start,
    Battle,
    Lab,
}

/// The order in which one frame of the interface is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Draw {
    Screen,
    Dialogs,
    Notices,
}

fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .configure_sets(
            EguiPrimaryContextPass,
            (Draw::Screen, Draw::Dialogs, Draw::Notices).chain(),
        )
        // So that sprites and the text over them move in the same frame.
        .configure_sets(PostUpdate, DrawBoard.after(EguiPostUpdateSet::EndPass))
        .add_plugins((
            desk::plugin,
            icon::plugin,
            idle::plugin,
            input::plugin,
            notices::plugin,
            settings::plugin,
            theme::plugin,
            dialogs::plugin,
            files::plugin,
            autosave::plugin,
            start::plugin,
            battle::plugin,
            roster::plugin,
            lab::plugin,
        ));
}
