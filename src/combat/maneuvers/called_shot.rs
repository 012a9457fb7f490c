//! Called shot (Ataque Localizado): a hit on a carried thing breaks it, or knocks it down.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::{combat::prelude::*, rules::maneuvers::called_shot::struck_thing};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(called_shot);
}

#[derive(EntityEvent)]
pub struct CalledShot {
    pub entity: Entity,
    pub action: Action,
}

fn called_shot(event: On<CalledShot>, mut striker: Striker) -> Result {
    let (scene, action) = (striker.resolver.scene(), &event.action);
    let Some(hit) = striker.strike(event.entity, action, ClosingIn::Step)? else { return Ok(()) };
    if let Ok(Some(thing)) = struck_thing(scene.whole(), &action.declared.order, hit.target) {
        let fragile = scene.thing(thing).item().is_some_and(|item| item.fragile);
        let to = if fragile { Destination::Broken } else { Destination::Ground(hit.target.at()) };
        striker.resolver.changes.transfers.push(Transfer { thing, by: action.actor, to });
    }
    Ok(())
}
