//! Turns the screens' requests, and the files that the player picks, into changes of screen.

use bevy::{prelude::*, window::RequestRedraw};
use rand::{TryRng, rngs::SysRng};

use super::{battle::NextBattle, screen::Screen};
use crate::{
    play::Session,
    rules::Seed,
    scenario::{BadFile, Scenario},
    ui::services::{
        autosave::Autosave,
        battle::ActiveBattle,
        files::{FileAction, FileChosen},
        navigation::{GoTo, OpenBattle, OpenDialog, OpenInLab},
        settings::UserSettings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_dropped_files, open_chosen_files, open_battles, go_to_screens).chain(),
    )
    .add_systems(Last, redraw_for_next_screen);
}

fn go_to_screens(mut requests: MessageReader<GoTo>, mut next: ResMut<NextState<Screen>>) {
    for request in requests.read() {
        next.set(match request {
            GoTo::Start => Screen::Start,
            GoTo::Lab => Screen::Lab,
        });
    }
}

/// A new state takes effect in the next frame, which a sleeping window would not draw.
fn redraw_for_next_screen(next: Res<NextState<Screen>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !matches!(*next, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut chosen: MessageWriter<FileChosen>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        let action = match **screen {
            _ if path.is_dir() => FileAction::RunTests,
            Screen::Lab => FileAction::Edit,
            Screen::Start | Screen::Battle => FileAction::Play,
        };
        chosen.write(FileChosen { action, path: path.clone() });
    }
}

fn open_chosen_files(mut chosen: MessageReader<FileChosen>, mut commands: Commands) {
    for FileChosen { action, path } in chosen.read() {
        match action {
            FileAction::Play => commands.write_message(OpenBattle::File(path.clone())),
            FileAction::Edit => commands.write_message(OpenInLab::File(path.clone())),
            FileAction::RunTests => commands.write_message(OpenInLab::Tests(path.clone())),
            // The files service writes it.
            FileAction::Write(_) => continue,
        };
    }
}

/// A battle that cannot be opened is reported, and leaves the current one as it is.
fn open_battles(
    mut requests: MessageReader<OpenBattle>,
    settings: Res<UserSettings>,
    mut next_battle: ResMut<NextBattle>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut dialogs: MessageWriter<OpenDialog>,
) {
    for request in requests.read() {
        match load_battle(request.clone()) {
            Ok(battle) => {
                next_battle.0 = Some(battle);
                next_screen.set(Screen::Battle);
            }
            Err(bad) => {
                dialogs.write(OpenDialog::bad_file(&bad, settings.language));
            }
        }
    }
}

fn load_battle(request: OpenBattle) -> Result<(ActiveBattle, Autosave), BadFile> {
    let mut autosave = Autosave::default();
    let battle = match request {
        OpenBattle::Play(scenario) => ActiveBattle::new(new_session(*scenario)?),
        OpenBattle::Narrate(scenario) => {
            let mut session = new_session(*scenario)?;
            session.narrate(true);
            ActiveBattle::new(session)
        }
        OpenBattle::Replay(scenario, round) => ActiveBattle::replay(new_session(*scenario)?, round),
        OpenBattle::File(path) => ActiveBattle::new(new_session(Scenario::open(&path)?)?),
        OpenBattle::Continue(path) => {
            let session = new_session(Scenario::open(&path)?)?;
            autosave = Autosave::continuing(path);
            ActiveBattle::new(session)
        }
    };
    Ok((battle, autosave))
}

/// Starts a session, with a random seed if the scenario has none.
pub fn new_session(mut scenario: Scenario) -> Result<Session, BadFile> {
    // Listed rounds were written for the dice of seed 0, and might not play out with others.
    if scenario.file.seed.is_none() && scenario.rounds.is_empty() {
        scenario.file.seed = Some(Seed(SysRng.try_next_u32().unwrap_or_default().into()));
    }
    Session::new(scenario)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_played_or_in_the_lab_edited() {
        for (screen, expected) in
            [(Screen::Battle, FileAction::Play), (Screen::Lab, FileAction::Edit)]
        {
            let mut app = App::new();
            app.add_message::<FileDragAndDrop>()
                .add_message::<FileChosen>()
                .insert_resource(State::new(screen))
                .add_systems(Update, open_dropped_files);
            let (window, path_buf) = (Entity::PLACEHOLDER, "fight.ron".into());
            app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            app.update();
            let chosen = app.world_mut().resource_mut::<Messages<FileChosen>>().drain().next();
            assert!(
                chosen.is_some_and(|it| it.action == expected && it.path.ends_with("fight.ron"))
            );
        }
    }
}
