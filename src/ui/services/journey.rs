//! The campaign that is being played. It is saved after every change.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    battle::ActiveBattle,
    notices::Notices,
    settings::UserSettings,
    storage::{self, AppFolders},
};
use crate::{
    campaign::Journey,
    language::{Language, say},
    play::Turn,
};

const FILE_NAME: &str = "campaign.ron";

pub(super) fn plugin(app: &mut App) {
    let edited = resource_changed::<CurrentJourney>.and_then(not(resource_added::<CurrentJourney>));
    app.init_resource::<CurrentJourney>().add_systems(Last, save.run_if(edited));
}

#[derive(Resource, Clone, Debug, PartialEq, Deref, DerefMut)]
pub struct CurrentJourney(pub Option<Journey>);

impl FromWorld for CurrentJourney {
    fn from_world(world: &mut World) -> Self {
        let l = world.resource::<UserSettings>().language;
        let path = world.resource::<AppFolders>().data_path(FILE_NAME);
        Self(path.and_then(|path| read(&path, l, &mut world.resource_mut())))
    }
}

fn read(path: &Path, l: Language, notices: &mut Notices) -> Option<Journey> {
    let journey = path.exists().then(|| Journey::open(path))?;
    if journey.as_ref().is_err_and(|bad| !storage::is_from_a_later_version(bad)) {
        notices.warn(say!(
            l,
            "campaign-damaged",
            file = storage::set_aside(path).to_string_lossy().as_ref()
        ));
    }
    journey.ok()
}

/// Where the campaign's own battle is saved, apart from the other autosaves.
pub fn battle_path(folders: &AppFolders) -> Option<PathBuf> {
    folders.data_path("campaign-battle.ron")
}

/// Runs as a battle is left, so that its last order can be undone until then.
pub fn conclude(battle: Res<ActiveBattle>, mut current: ResMut<CurrentJourney>) {
    let session = battle.session();
    if let Turn::Over(outcome) = session.turn()
        && current.0.as_ref().is_some_and(|journey| journey.is_fighting(&session.scenario))
        && let Some(journey) = &mut current.0
    {
        journey.conclude(&session.scenario, session.scene(), outcome);
    }
}

fn save(
    current: Res<CurrentJourney>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    let Some((journey, path)) = current.0.as_ref().zip(folders.data_path(FILE_NAME)) else {
        return;
    };
    if !storage::spares_a_later_version(&path, settings.language, &mut notices) {
        storage::write_or_warn(&path, journey.text(), settings.language, &mut notices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign::Campaign, rules::Seed};

    fn app_in(data: &Path) -> App {
        let mut app = App::new();
        app.insert_resource(AppFolders { data: Some(data.to_owned()), config: None });
        app.init_resource::<UserSettings>().init_resource::<Notices>().add_plugins(plugin).update();
        app
    }

    #[test]
    fn each_change_is_saved_and_a_damaged_save_is_set_aside() -> std::io::Result<()> {
        let data = tempfile::tempdir()?;
        let journey = Some(Journey::begin(&Campaign::bundled(), Seed(7), false));
        let mut app = app_in(data.path());
        app.world_mut().resource_mut::<CurrentJourney>().0.clone_from(&journey);
        app.update();
        assert_eq!(app_in(data.path()).world().resource::<CurrentJourney>().0, journey);

        std::fs::write(data.path().join(FILE_NAME), "(version: 2, se")?;
        assert_eq!(app_in(data.path()).world().resource::<CurrentJourney>().0, None);
        assert_eq!(
            std::fs::read_to_string(data.path().join("campaign.damaged-1"))?,
            "(version: 2, se"
        );

        let later = "(version: 3)";
        std::fs::write(data.path().join(FILE_NAME), later)?;
        let mut app = app_in(data.path());
        app.world_mut().resource_mut::<CurrentJourney>().0 = journey;
        app.update();
        assert_eq!(std::fs::read_to_string(data.path().join(FILE_NAME))?, later);
        Ok(())
    }
}
