//! Throw: hit or miss, the weapon ends on the target's cell.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw);
}

#[derive(EntityEvent)]
pub struct Throw {
    pub entity: Entity,
    pub action: Action,
}

fn throw(event: On<Throw>, mut striker: Striker) -> Result {
    let action = &event.action;
    let target =
        striker.resolver.scene().fighter(action.victim().ok_or("the throw has no target")?);
    striker.strike(event.entity, action, ClosingIn::Step)?;
    striker.resolver.changes.transfers.extend(action.transfer(Destination::Thrown(target.at())));
    Ok(())
}
