//! Talking, and shouting, which alerts the side.

use std::sync::Arc;

use super::Action;
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(speak);
}

#[derive(EntityEvent)]
pub struct Speak {
    pub entity: Entity,
    pub action: Action,
    pub words: Arc<str>,
    pub loudly: bool,
}

fn speak(event: On<Speak>, mut changes: ResMut<Changes>, mut log: Recorder) {
    let (actor, loudly) = (event.action.actor, event.loudly);
    log.record(actor, FighterEvent::Spoke { words: event.words.clone(), loudly });
    if loudly {
        changes.status.push((actor, StatusChange::AlertsSide));
    }
}
