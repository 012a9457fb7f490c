//! Disarm (Desarme): the weapon flies out of reach, or on a critical into the attacker's hand.

use super::{
    Action,
    blow::{ClosingIn, Striker},
};
use crate::{
    board::Metres,
    combat::prelude::*,
    rules::{
        Fighter, Thing, ThingId,
        maneuvers::disarm::{CRITICAL_THROW, landing, struck_weapon},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(disarm);
}

#[derive(EntityEvent)]
pub struct Disarm {
    pub entity: Entity,
    pub action: Action,
}

fn disarm(event: On<Disarm>, mut striker: Striker) -> Result {
    let (scene, action) = (striker.resolver.scene(), &event.action);
    let Some(hit) = striker.strike(event.entity, action, ClosingIn::Step)? else { return Ok(()) };
    let view = scene.whole();
    let Ok(weapon) = struck_weapon(view, hit.target) else { return Ok(()) };

    let transfers = &mut striker.resolver.changes.transfers;
    let attacker = scene.fighter(action.actor);
    let has_hands = !view.weapon(action.declared.thing).natural;
    let to = if hit.critical && has_hands && can_catch(attacker, weapon, view.things(), transfers) {
        Destination::Hand
    } else {
        let at_least = if hit.critical { CRITICAL_THROW } else { Metres(0) };
        Destination::Ground(landing(view, action.declared.path.end(), hit.target.at(), at_least))
    };
    transfers.push(Transfer { thing: weapon, by: attacker.id, to });
    Ok(())
}

/// A hand that has caught, drawn or picked up something else in this beat is not free.
fn can_catch(catcher: &Fighter, weapon: ThingId, things: &[Thing], queued: &[Transfer]) -> bool {
    let mut gear = catcher.gear.clone();
    for &Transfer { thing, by, to } in queued {
        if by == catcher.id && to == Destination::Hand && thing != weapon {
            gear.remove(thing);
            gear.ready(thing, things);
        }
    }
    gear.has_hands_for(weapon, things)
}
