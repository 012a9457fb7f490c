//! The battle screen: the board, with the initiative, the orders and the story round it.

mod board;
mod commands;
mod cursor;
mod curtain;
mod defenses;
mod ending;
mod far_targets;
mod folding;
mod forms;
mod guide;
mod incoming;
mod initiative;
mod marks;
mod more;
mod order_bar;
mod overlay;
mod overview;
mod proposal_card;
mod replay_bar;
mod screen;
mod story;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::services::{battle::BattleUpdate, schedule::DrawUi};

pub use self::screen::BattleScreen;
#[cfg(test)]
pub use self::top_bar::StageLabel;

/// Keeps the [`BattleScreen`] in step with the battle while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        app.add_systems(
            EguiPrimaryContextPass,
            follow_battle.before(DrawUi::Screen).run_if(in_state(state.clone())),
        );
    }
}

fn follow_battle(mut updates: MessageReader<BattleUpdate>, mut screen: ResMut<BattleScreen>) {
    for &update in updates.read() {
        screen.on_update(update);
    }
}
