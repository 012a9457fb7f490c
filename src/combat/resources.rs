//! The state of a battle that belongs to no fighter.

use std::{ops::Index, sync::Arc};

use bevy_ecs::prelude::*;
use derive_more::{Deref, DerefMut};

use crate::rules::{BattleSetting, Battlefield, FighterId, Round};

/// The house rules, the sides and the things.
#[derive(Resource, Deref)]
pub struct Setting(pub Arc<BattleSetting>);

/// The map, and what lies or stands on it.
#[derive(Resource, Deref, DerefMut)]
pub struct Ground(pub Battlefield);

/// The round being played, or between rounds the last one played.
#[derive(Resource, Clone, Copy, Deref, DerefMut)]
pub struct CurrentRound(pub Round);

/// Each fighter's entity, in file order.
///
/// A query's own order changes as components come and go, so a system that rolls or logs goes by
/// this one, with `iter_many`.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Roster(pub Vec<Entity>);

impl Index<FighterId> for Roster {
    type Output = Entity;

    fn index(&self, id: FighterId) -> &Entity {
        &self.0[id.0]
    }
}
