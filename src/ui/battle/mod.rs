//! The battle screen: the board, with the initiative, the orders and the story round it.

mod cards;
mod choices;
mod commands;
mod defenses;
mod draft;
mod ending;
mod field;
mod forms;
mod guide;
mod initiative;
mod keys;
mod list;
mod more;
mod order_bar;
mod playback;
mod proposal;
mod replay;
mod screen;
mod story;
mod table;
mod top_bar;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;
pub use keys::{common_keys, key_list};
#[cfg(test)]
pub use screen::show;
pub use table::{Intent, Table, session_of};
#[cfg(test)]
pub use top_bar::Stage;

use super::{
    Draw, Screen, autosave::KeepBattle, desk::Surface, notices::Notices, settings::Settings,
};
use crate::{
    language::say,
    play::Session,
    view::{Lens, Shown},
};

/// After a long wait the first frame of a motion must not swallow the rest.
const LONGEST_FRAME: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(OnEnter(Screen::Battle), set_the_table)
        .add_systems(OnExit(Screen::Battle), clear_the_table.after(KeepBattle))
        .add_systems(Update, (apply_intents, advance).chain().run_if(in_state(Screen::Battle)))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(in_state(Screen::Battle)),
        );
}

/// The battle that the screen will open with.
#[derive(Resource)]
pub struct Arrival(Option<Table>);

impl Arrival {
    /// `autosave` is the one that it continues, if any.
    pub fn new(session: Session, autosave: Option<std::path::PathBuf>) -> Self {
        Self(Some(Table::new(session, autosave)))
    }
}

fn set_the_table(
    mut arrival: ResMut<Arrival>,
    mut lens: ResMut<Lens>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(table) = arrival.0.take() else { return };
    if table.session.strayed {
        notices.warn(say!(settings.language, "save-strayed"));
    }
    let shown = table.still();
    lens.frame(shown.view());
    commands.insert_resource(shown);
    commands.insert_resource(table);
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
    time: Res<Time>,
    settings: Res<Settings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    table.advance(&mut shown, time.delta_secs().min(LONGEST_FRAME), settings.speed);
    if !table.is_at_rest() {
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
