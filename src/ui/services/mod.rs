//! State and work that outlast a screen. Each service defines the messages that it takes.

pub mod autosave;
pub mod battle;
pub mod context;
pub mod files;
pub mod jobs;
pub mod journey;
pub mod keys;
pub mod navigation;
pub mod notices;
pub mod order_button;
pub mod outbox;
pub mod records;
pub mod roster;
pub mod schedule;
pub mod seed;
pub mod settings;
pub mod sound;
pub mod storage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        // Before the settings, which warn of a damaged file as they are loaded.
        notices::plugin,
        settings::plugin,
        navigation::plugin,
        files::plugin,
        roster::plugin,
        records::plugin,
        journey::plugin,
        battle::plugin,
        autosave::plugin,
        sound::plugin,
    ));
}
