//! Turns the screens' requests, and the files that the player picks, into changes of screen.

use bevy::{prelude::*, window::RequestRedraw};

use super::{battle::NextBattle, screen::Screen};
use crate::{
    campaign::Campaign,
    play::Session,
    scenario::{BadFile, Scenario},
    ui::services::{
        autosave::Autosave,
        battle::ActiveBattle,
        files::{FileAction, FileChosen},
        journey::{self, CurrentJourney},
        navigation::{Deploy, GoTo, Offer, OpenBattle, OpenDialog, OpenInLab},
        seed::random_seed,
        settings::UserSettings,
        storage::AppFolders,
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
            GoTo::Camp => Screen::Camp,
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
            Screen::Start | Screen::Battle | Screen::Deployment | Screen::Camp => FileAction::Play,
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
    journey: Res<CurrentJourney>,
    folders: Res<AppFolders>,
    mut next_battle: ResMut<NextBattle>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let loader = Loader { journey: &journey, folders: &folders };
    for request in requests.read() {
        match loader.load(request.clone()) {
            Ok(Loaded::Battle(battle)) => {
                next_battle.0 = Some(*battle);
                next_screen.set(Screen::Battle);
            }
            Ok(Loaded::ToDeploy(scenario)) => _ = commands.write_message(Deploy(scenario)),
            Ok(Loaded::Offer(offer)) => _ = commands.write_message(offer),
            Err(bad) => _ = commands.write_message(OpenDialog::bad_file(&bad, settings.language)),
        }
    }
}

enum Loaded {
    Battle(Box<(ActiveBattle, Autosave)>),
    ToDeploy(Box<Scenario>),
    Offer(Offer),
}

struct Loader<'a> {
    journey: &'a CurrentJourney,
    folders: &'a AppFolders,
}

impl Loader<'_> {
    fn load(&self, request: OpenBattle) -> Result<Loaded, BadFile> {
        let ready = |battle, autosave| Ok(Loaded::Battle(Box::new((battle, autosave))));
        match request {
            OpenBattle::Play(scenario) if scenario.open_deployments().next().is_some() => {
                Ok(Loaded::ToDeploy(scenario))
            }
            OpenBattle::Play(mut scenario) | OpenBattle::Deployed(mut scenario) => {
                // A save from an earlier try at a campaign's battle plays as a battle like any other.
                scenario.file.narration.campaign = self.is_of_campaign(&scenario);
                let path =
                    journey::battle_path(self.folders).filter(|_| scenario.file.narration.campaign);
                ready(
                    ActiveBattle::new(new_session(*scenario)?),
                    path.map(Autosave::pinned).unwrap_or_default(),
                )
            }
            OpenBattle::OfCampaign => {
                let Some(journey) = &self.journey.0 else {
                    return Ok(Loaded::Offer(Offer::Campaign(Campaign::bundled())));
                };
                let saved =
                    journey::battle_path(self.folders).and_then(|path| Scenario::open(path).ok());
                let scenario = saved
                    .filter(|it| self.is_of_campaign(it))
                    .map_or_else(|| journey.battle(), Ok)?;
                self.load(OpenBattle::Play(scenario.into()))
            }
            OpenBattle::Narrate(scenario) => {
                let mut session = new_session(*scenario)?;
                session.narrate(true);
                ready(ActiveBattle::new(session), Autosave::default())
            }
            OpenBattle::Replay(scenario, round) => {
                ready(ActiveBattle::replay(new_session(*scenario)?, round), Autosave::default())
            }
            OpenBattle::File(path) if Campaign::is_at(&path) => {
                Ok(Loaded::Offer(Offer::Campaign(Campaign::open(&path)?)))
            }
            OpenBattle::File(path) => self.load(OpenBattle::Play(Scenario::open(&path)?.into())),
            OpenBattle::Continue(path) => ready(
                ActiveBattle::new(new_session(Scenario::open(&path)?)?),
                Autosave::continuing(path),
            ),
        }
    }

    fn is_of_campaign(&self, scenario: &Scenario) -> bool {
        self.journey.0.as_ref().is_some_and(|journey| journey.is_fighting(scenario))
    }
}

/// Starts a session, with a random seed if the scenario has none.
pub fn new_session(mut scenario: Scenario) -> Result<Session, BadFile> {
    // Listed rounds were written for the dice of seed 0, and might not play out with others.
    if scenario.file.seed.is_none() && scenario.rounds.is_empty() {
        scenario.file.seed = Some(random_seed());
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
