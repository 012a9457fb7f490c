//! Ready: with no enemy there to strike, the blow is held, and gets a beat when one comes.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::{board::Facing, combat::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(hold_blow).add_observer(release_blow);
}

#[derive(EntityEvent)]
pub struct HoldBlow {
    pub entity: Entity,
    pub action: Action,
    pub facing: Option<Facing>,
}

#[derive(EntityEvent)]
pub struct ReleaseBlow {
    pub entity: Entity,
    pub action: Action,
}

fn hold_blow(event: On<HoldBlow>, mut changes: ResMut<Changes>, mut log: Recorder) {
    let actor = event.action.actor;
    changes.status.push((actor, StatusChange::HoldsBlow(true)));
    if let Some(facing) = event.facing {
        changes.turn(actor, TurnTo::To(facing));
    }
    log.record(actor, FighterEvent::Readied);
}

fn release_blow(event: On<ReleaseBlow>, mut striker: Striker) -> Result {
    striker.resolver.changes.status.push((event.action.actor, StatusChange::HoldsBlow(false)));
    striker.strike(event.entity, &event.action, ClosingIn::Step)?;
    Ok(())
}
