//! Fighters kept to be used again in other battles.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    notices::Notices,
    settings::UserSettings,
    storage::{self, AppFolders},
};
use crate::{
    rules::Condition,
    scenario::file::{FighterFile, ScenarioFile},
};

const FILE_NAME: &str = "roster.ron";

pub(super) fn plugin(app: &mut App) {
    let edited = resource_changed::<UserRoster>.and_then(not(resource_added::<UserRoster>));
    app.init_resource::<UserRoster>()
        .add_systems(Startup, load)
        .add_systems(Update, save.run_if(edited));
}

/// It is stored as a scenario with no map, so that it has a version and can be copied from by hand.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref)]
pub struct UserRoster(Arc<ScenarioFile>);

impl UserRoster {
    /// Adds a fighter, or replaces the one of that name. The powers and items that it uses from its
    /// scenario are copied too.
    pub fn insert(&mut self, fighter: &FighterFile, from: &ScenarioFile) {
        let roster = Arc::make_mut(&mut self.0);
        roster.fighters.retain(|kept| kept.name != fighter.name);
        roster.fighters.push(FighterFile {
            // These hold only in one place or in one battle.
            conditions: fighter
                .conditions
                .iter()
                .copied()
                .filter(|it| Condition::LASTING.contains(*it))
                .collect(),
            aiming_at: None,
            arrives: None,
            known_as: None,
            ..fighter.clone()
        });
        roster.copy_definitions(fighter, from);
    }

    pub fn remove(&mut self, index: usize) {
        Arc::make_mut(&mut self.0).fighters.remove(index);
    }
}

fn load(
    mut roster: ResMut<UserRoster>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    let kept = folders
        .data_path(FILE_NAME)
        .and_then(|path| storage::read_draft(&path, settings.language, &mut notices));
    roster.0 = kept.unwrap_or_default().into();
}

fn save(
    roster: Res<UserRoster>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(path) = folders.data_path(FILE_NAME) {
        let file = ScenarioFile::clone(&roster).with_version();
        storage::write_draft(&path, &file, settings.language, &mut notices);
    }
}
