//! The state of a battle that belongs to no fighter.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use derive_more::{Deref, DerefMut};

use crate::rules::{BattleSetting, Battlefield, Round};

/// The house rules, the sides and the things.
#[derive(Resource, Deref)]
pub struct Setting(pub Arc<BattleSetting>);

/// The map, and what lies or stands on it.
#[derive(Resource, Deref, DerefMut)]
pub struct Ground(pub Battlefield);

/// The round being played, or between rounds the last one played.
#[derive(Resource, Clone, Copy, Deref, DerefMut)]
pub struct CurrentRound(pub Round);
