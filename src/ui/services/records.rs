//! Which of the bundled battles the player has won, or only lost.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    battle::{ActiveBattle, BattleUpdate},
    notices::Notices,
    settings::UserSettings,
    storage::{self, AppFolders},
};
use crate::{
    combat::Outcome,
    language::say,
    play::{Session, Turn},
    scenario::{bundled, write},
};

const FILE_NAME: &str = "records.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_systems(Startup, load)
        .add_systems(Last, record.run_if(resource_exists::<ActiveBattle>));
}

/// The better comes later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Record {
    Lost,
    Won,
}

/// The best result of each, by the battle's name.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(BTreeMap<String, Record>);

impl Records {
    /// Counts only a bundled battle that one person has played to its end.
    fn note(&mut self, session: &Session) -> Option<()> {
        let Turn::Over(outcome) = session.turn() else { return None };
        let people: Vec<_> = session.human_sides().collect();
        let &[player] = people.as_slice() else { return None };
        let is_from_lab = session.scenario.source.name.is_empty();
        let position = bundled::position_of(&session.scenario)
            .filter(|_| !session.is_narrated() && !is_from_lab)?;
        let (name, _) = bundled::all().nth(position)?;
        let result = if outcome == Outcome::Victory(player) { Record::Won } else { Record::Lost };
        let best = self.0.entry(name.to_owned()).or_insert(result);
        *best = result.max(*best);
        Some(())
    }
}

fn load(
    mut records: ResMut<Records>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    match folders.data_path(FILE_NAME).map(|path| storage::read_or_set_aside(&path)) {
        Some(Ok(read)) => *records = read,
        Some(Err(aside)) => notices.warn(say!(
            settings.language,
            "file-damaged",
            file = aside.to_string_lossy().as_ref()
        )),
        None => {}
    }
}

fn record(
    mut updates: MessageReader<BattleUpdate>,
    battle: Res<ActiveBattle>,
    mut records: ResMut<Records>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    let has_ended = updates.read().filter(|&&update| update == BattleUpdate::Ended).count() > 0;
    if has_ended
        && records.note(battle.session()).is_some()
        && let Some(path) = folders.data_path(FILE_NAME)
    {
        storage::write_or_warn(&path, write::text(&*records), settings.language, &mut notices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Seed, SideId},
        scenario::{Controller, Scenario},
    };

    #[test]
    fn a_win_is_kept_through_later_defeats() {
        let mut records = Records::default();
        let mut results = Vec::new();
        for seed in 0..12 {
            let mut scenario = Scenario::open("first-fight").expect("a battle");
            scenario.file.seed = Some(Seed(seed));
            scenario.set_controller(SideId(0), Controller::Simple);
            let mut session = Session::new(scenario).expect("a session");
            while session.turn() == Turn::Computer {
                session.play_on();
            }
            assert_eq!(records.note(&session), None, "nobody played");
            session.set_controller(SideId(0), Controller::Human);
            records.note(&session);
            results.push(session.turn() == Turn::Over(Outcome::Victory(SideId(0))));
            assert_eq!(records["first-fight"] == Record::Won, results.contains(&true));
        }
        assert!(results.windows(2).any(|pair| pair == [true, false]), "{results:?}");
    }
}
