//! Aim (Mira): the fighter turns to its target, and the aim is ready once the round ends.

use super::Action;
use crate::{combat::prelude::*, rules::FighterId};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(aim);
}

#[derive(EntityEvent)]
pub struct TakeAim {
    pub entity: Entity,
    pub action: Action,
    pub target: FighterId,
}

fn aim(event: On<TakeAim>, mut changes: ResMut<Changes>, mut log: Recorder) {
    let (actor, target) = (event.action.actor, event.target);
    changes.status.push((actor, StatusChange::Aims(target)));
    changes.turn(actor, TurnTo::Toward(log.scene().fighter(target).at()));
    log.record(actor, FighterEvent::Aimed { target });
}
