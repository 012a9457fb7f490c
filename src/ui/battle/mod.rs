//! The battle screen: the board, with the initiative, the orders and the story round it.

mod arrival;
mod cards;
mod choices;
mod commands;
mod defenses;
mod draft;
mod ending;
mod exports;
mod field;
mod forms;
mod guide;
mod initiative;
mod list;
mod more;
mod narrator;
mod order_bar;
mod playback;
mod post;
mod proposal;
mod replay;
mod rulings;
mod screen;
mod story;
mod table;
mod top_bar;

pub use arrival::{Arrival, session_of};
use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;
pub use choices::Button;
pub use exports::Export;
pub use narrator::die_field;
#[cfg(test)]
pub use screen::show;
pub use table::{Intent, Table};
#[cfg(test)]
pub use top_bar::Stage;

use super::{
    Draw, Screen,
    autosave::KeepBattle,
    desk::Surface,
    dialogs,
    settings::{Settings, Speed},
};
use crate::view::{Lens, Shown};

/// After a long wait the first frame of a motion must not swallow the rest.
const LONGEST_FRAME: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_plugins(arrival::plugin)
        .add_systems(OnExit(Screen::Battle), clear_the_table.after(KeepBattle))
        .add_systems(
            Update,
            (apply_intents, advance.run_if(not(dialogs::is_open)))
                .chain()
                .run_if(in_state(Screen::Battle)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(in_state(Screen::Battle)),
        );
}

fn clear_the_table(mut commands: Commands) {
    commands.remove_resource::<Table>();
    commands.remove_resource::<Shown>();
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut table: ResMut<Table>,
    mut shown: ResMut<Shown>,
) {
    for intent in intents.read() {
        table.apply(intent.clone(), &mut shown);
    }
}

fn advance(
    mut table: ResMut<Table>,
    mut shown: ResMut<Shown>,
    mut lens: ResMut<Lens>,
    time: Res<Time>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (seconds, viewer) = (time.delta_secs().min(LONGEST_FRAME), shown.viewer);
    table.advance(&mut shown, seconds, settings.speed);
    // A glide from one player's view to another's would point at the hidden.
    let cuts = settings.speed == Speed::Instant || viewer != shown.viewer;
    let mut followed = lens.clone();
    let gliding = followed.follow(shown.view(), if cuts { f32::INFINITY } else { seconds });
    lens.set_if_neq(followed);
    if gliding || !table.is_at_rest() {
        redraw.write(RequestRedraw);
    }
}

fn draw(
    mut surface: Surface,
    mut table: ResMut<Table>,
    shown: Res<Shown>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    intents.write_batch(surface.screen(|ui, desk| screen::show(ui, desk, &mut table, &shown))?);
    Ok(())
}
