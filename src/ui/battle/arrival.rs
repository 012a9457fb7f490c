//! Brings a battle to the table, or says what is wrong with its file and leaves all as it was.

use std::path::PathBuf;

use bevy::prelude::*;
use rand::{TryRng, rngs::SysRng};

use super::{Intent, Table};
use crate::{
    language::say,
    play::Session,
    rules::Seed,
    scenario::{BadFile, Scenario},
    ui::{
        Screen, desk::Request, dialogs::Dialog, files::Errand, notices::Notices, settings::Settings,
    },
    view::Lens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, usher).add_systems(OnEnter(Screen::Battle), set_the_table);
}

/// The battle that the screen will open with.
#[derive(Resource)]
pub struct Arrival(Option<Table>);

impl Arrival {
    /// `autosave` is the one that it continues, if any.
    pub fn new(session: Session, autosave: Option<PathBuf>) -> Self {
        Self(Some(Table::new(session, autosave)))
    }
}

/// A scenario with no seed of its own gets a fresh one.
pub fn session_of(mut scenario: Scenario) -> Result<Session, BadFile> {
    // Listed rounds were written for the dice of seed 0, and might not play out with others.
    if scenario.file.seed.is_none() && scenario.rounds.is_empty() {
        scenario.file.seed = Some(Seed(SysRng.try_next_u32().unwrap_or_default().into()));
    }
    Session::new(scenario)
}

fn usher(mut requests: MessageReader<Request>, settings: Res<Settings>, mut commands: Commands) {
    for request in requests.read() {
        let (scenario, autosave) = match request {
            Request::Play(scenario) | Request::Narrate(scenario) | Request::Replay(scenario, _) => {
                (Ok(Scenario::clone(scenario)), None)
            }
            Request::Do(Errand::Play, path) => (Scenario::open(path), None),
            Request::Continue(path) => (Scenario::open(path), Some(path.clone())),
            _ => continue,
        };
        let mut session = match scenario.and_then(session_of) {
            Ok(session) => session,
            Err(bad) => {
                commands.write_message(Request::Dialog(Dialog::bad_file(&bad, settings.language)));
                continue;
            }
        };
        if matches!(request, Request::Narrate(_)) {
            session.narrate(true);
        }
        let mut table = Table::new(session, autosave);
        if let Request::Replay(_, round) = request {
            let (frames, mut shown) = (table.session.frames(), table.still());
            let begins = frames.iter().position(|frame| frame.scene().round >= *round);
            table.apply(Intent::Replay, &mut shown);
            table.apply(Intent::Seek(begins.unwrap_or(usize::MAX)), &mut shown);
        }
        commands.insert_resource(Arrival(Some(table)));
        commands.write_message(Request::Show(Screen::Battle));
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
    if table.session.diverged {
        notices.warn(say!(settings.language, "save-strayed"));
    }
    let shown = table.still();
    lens.frame(shown.view());
    commands.insert_resource(shown);
    commands.insert_resource(table);
}
