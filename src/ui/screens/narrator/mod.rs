//! The Narrator's tools, which are drawn together with the battle screen.

mod board_tool;
mod dice_entry;
mod roll_form;
mod ruling_form;
mod screen;
mod strip;
mod telling;
mod token_menu;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::services::{battle::BattleUpdate, schedule::DrawUi};

pub use self::screen::NarratorScreen;

/// Keeps the [`NarratorScreen`] in step with the battle while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        app.add_systems(
            EguiPrimaryContextPass,
            follow_battle.before(DrawUi::Screen).run_if(in_state(state.clone())),
        );
    }
}

fn follow_battle(mut updates: MessageReader<BattleUpdate>, mut screen: ResMut<NarratorScreen>) {
    for &update in updates.read() {
        screen.on_update(update);
    }
}
