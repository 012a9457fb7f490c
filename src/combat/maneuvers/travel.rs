//! Walking and running. The move is logged when it is applied, since only then is its end known.

use super::Action;
use crate::{board::Cell, combat::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(travel);
}

#[derive(EntityEvent)]
pub struct Travel {
    pub entity: Entity,
    pub action: Action,
    pub to: Cell,
    pub running: bool,
}

fn travel(event: On<Travel>, mut changes: ResMut<Changes>) {
    let (mover, facing) = (event.action.actor, event.action.declared.order.facing());
    let kind =
        MoveKind::Travel { to: event.to, running: event.running, names_a_facing: facing.is_some() };
    changes.moves.push(Move::new(&event.action, kind));
    if let Some(facing) = facing {
        changes.turn(mover, TurnTo::To(facing));
    }
}
