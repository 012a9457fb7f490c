//! Fighters kept to be used again in other battles.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    notices::Notices,
    settings::{Home, Settings},
    store,
};
use crate::scenario::file::{FighterFile, ScenarioFile, VERSION};

pub(super) fn plugin(app: &mut App) {
    let edited = resource_changed::<Roster>.and_then(not(resource_added::<Roster>));
    app.init_resource::<Roster>()
        .add_systems(Startup, recall)
        .add_systems(Update, keep.run_if(edited));
}

/// Kept as a scenario with no map, so that it has a version and can be copied from by hand.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref)]
pub struct Roster(Arc<ScenarioFile>);

impl Roster {
    /// Replaces one of the same name. Powers and items of the scenario's own come with it.
    pub fn enlist(&mut self, fighter: &FighterFile, from: &ScenarioFile) {
        let roster = Arc::make_mut(&mut self.0);
        roster.fighters.retain(|kept| kept.name != fighter.name);
        roster.fighters.push(FighterFile {
            wounds: 0,
            conditions: Vec::new(),
            aiming_at: None,
            ..fighter.clone()
        });
        roster.borrow_definitions(fighter, from);
    }

    pub fn dismiss(&mut self, place: usize) {
        Arc::make_mut(&mut self.0).fighters.remove(place);
    }
}

fn path(home: &Home) -> Option<PathBuf> {
    Some(home.data.as_ref()?.join("roster.ron"))
}

fn recall(
    mut roster: ResMut<Roster>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let kept =
        path(&home).and_then(|path| store::read_draft(&path, settings.language, &mut notices));
    roster.0 = kept.unwrap_or_default().into();
}

fn keep(
    roster: Res<Roster>,
    home: Res<Home>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    if let Some(path) = path(&home) {
        let file = ScenarioFile { version: Some(VERSION), ..ScenarioFile::clone(&roster) };
        store::keep_draft(&path, &file, settings.language, &mut notices);
    }
}
