//! What most systems need.

pub(super) use bevy_app::App;
pub(super) use bevy_ecs::prelude::*;

pub(super) use super::{
    FighterEvent,
    changes::*,
    components::*,
    log::Recorder,
    resolver::Resolver,
    resources::*,
    scene::CurrentScene,
    stages::{Stage, StageAppExt},
};
