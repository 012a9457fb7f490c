//! A plain blow or shot.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attack);
}

#[derive(EntityEvent)]
pub struct PlainAttack {
    pub entity: Entity,
    pub action: Action,
}

fn attack(event: On<PlainAttack>, mut striker: Striker) -> Result {
    striker.strike(event.entity, &event.action, ClosingIn::Step)?;
    Ok(())
}
