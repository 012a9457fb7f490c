//! Picking up, drawing and dropping.

use super::Action;
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_in_hand).add_observer(let_fall);
}

#[derive(EntityEvent)]
pub struct TakeInHand {
    pub entity: Entity,
    pub action: Action,
}

#[derive(EntityEvent)]
pub struct LetFall {
    pub entity: Entity,
    pub action: Action,
}

fn take_in_hand(event: On<TakeInHand>, mut changes: ResMut<Changes>) {
    changes.transfers.extend(event.action.transfer(Destination::Hand));
}

fn let_fall(
    event: On<LetFall>,
    positions: Query<&Position>,
    mut changes: ResMut<Changes>,
) -> Result {
    let underfoot = Destination::Ground(positions.get(event.entity)?.at);
    changes.transfers.extend(event.action.transfer(underfoot));
    Ok(())
}

impl Action {
    /// Sends the thing that it handles somewhere.
    pub(super) fn transfer(&self, to: Destination) -> Option<Transfer> {
        self.declared.thing.map(|thing| Transfer { thing, by: self.actor, to })
    }
}
