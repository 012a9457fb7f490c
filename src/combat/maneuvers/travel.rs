//! Walking and running. The Damage stage tells of the move, once it knows where that ends.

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
    let Action { actor: mover, ref declared, .. } = event.action;
    let kind = MoveKind::Travel { to: event.to, running: event.running };
    changes.moves.push(Move { mover, path: declared.path.clone(), kind });
    if let Some(facing) = declared.order.facing() {
        changes.turns.push((mover, TurnTo::To(facing)));
    }
}
