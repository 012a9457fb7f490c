//! All-out attack (Ataque Total, Carga): a blow from the end of a charge.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(all_out);
}

#[derive(EntityEvent)]
pub struct AllOut {
    pub entity: Entity,
    pub action: Action,
}

fn all_out(event: On<AllOut>, mut striker: Striker) -> Result {
    striker.strike(event.entity, &event.action, ClosingIn::Charge)?;
    Ok(())
}
