//! The start screen: battles to continue, and a picture of each that can be begun.

mod briefing;
mod gallery;
mod screen;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::services::{
    autosave, context::UiParams, notices::Notices, schedule::DrawUi, settings::UserSettings,
    storage::AppFolders,
};

pub use self::screen::StartScreen;

/// Shows the start screen while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        // It outlasts the state, so that the gallery is painted only once.
        app.init_resource::<StartScreen>()
            .add_systems(OnEnter(state.clone()), list_autosaves)
            .add_systems(
                EguiPrimaryContextPass,
                draw.in_set(DrawUi::Screen).run_if(in_state(state.clone())),
            );
    }
}

fn list_autosaves(
    mut screen: ResMut<StartScreen>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    screen.set_autosaves(autosave::list_saved(&folders, settings.language, &mut notices));
}

fn draw(mut params: UiParams, mut screen: ResMut<StartScreen>) -> Result {
    params.draw_screen(|ui, cx| screen.show(ui, cx))
}
