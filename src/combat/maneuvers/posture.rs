//! Standing up, and waiting, which may turn a fighter.

use super::Action;
use crate::{board::Facing, combat::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stand_up).add_observer(wait);
}

#[derive(EntityEvent)]
pub struct StandUp {
    pub entity: Entity,
    pub action: Action,
}

#[derive(EntityEvent)]
pub struct Wait {
    pub entity: Entity,
    pub action: Action,
    pub facing: Option<Facing>,
}

fn stand_up(event: On<StandUp>, mut changes: ResMut<Changes>, mut log: Recorder) {
    changes.status.push((event.action.actor, StatusChange::StandsUp));
    log.record(event.action.actor, FighterEvent::StoodUp);
}

fn wait(
    event: On<Wait>,
    positions: Query<&Position>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
) -> Result {
    let (actor, before) = (event.action.actor, positions.get(event.entity)?.facing);
    if let Some(facing) = event.facing {
        changes.turn(actor, TurnTo::To(facing));
    }
    let turned = event.facing.filter(|&facing| facing != before);
    log.record(actor, FighterEvent::Waited { turned });
    Ok(())
}
