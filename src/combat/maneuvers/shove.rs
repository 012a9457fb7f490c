//! Shove: a success leaves the target prone.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(shove);
}

#[derive(EntityEvent)]
pub struct Shove {
    pub entity: Entity,
    pub action: Action,
}

fn shove(event: On<Shove>, mut striker: Striker) -> Result {
    if let Some(hit) = striker.strike(event.entity, &event.action, ClosingIn::Step)? {
        striker.resolver.changes.status.push((hit.target.id, StatusChange::FallsProne));
    }
    Ok(())
}
