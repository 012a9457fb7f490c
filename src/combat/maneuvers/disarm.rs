//! Disarm (Desarme): the weapon flies out of reach, or on a critical into the attacker's hand.

use super::prelude::*;
use crate::{
    board::Metres,
    combat::RollResult,
    rules::{
        Fighter, Thing, ThingId,
        maneuvers::disarm::{CRITICAL_THROW, landing, struck_weapon},
    },
};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Disarm, _>(resolve);
}

pub struct Disarm;

fn resolve(mut orders: MessageReader<Ordered<Disarm>>, now: Res<Now>, mut resolver: Resolver) {
    let view = now.whole();
    for Ordered(action, _) in orders.read() {
        let Some((blow, result)) = resolver.strike(&now, action) else { continue };
        let Ok(thing) = struck_weapon(view, blow.target) else {
            continue;
        };
        let thrown = |at_least| {
            Destination::Ground(landing(
                view,
                action.declared.path.end(),
                blow.target.at(),
                at_least,
            ))
        };
        let to = match result {
            RollResult::Miss => continue,
            RollResult::Hit => thrown(Metres(0)),
            RollResult::Critical if can_catch(blow.attacker, thing, view.things(), &resolver) => {
                Destination::Hand
            }
            RollResult::Critical => thrown(CRITICAL_THROW),
        };
        resolver.change(Change::Transfer(Transfer { thing, by: action.actor, to }));
    }
}

/// A hand that has caught, drawn or picked up something else in this beat is not free.
fn can_catch(catcher: &Fighter, weapon: ThingId, things: &[Thing], resolver: &Resolver) -> bool {
    let mut gear = catcher.gear.clone();
    for change in resolver.changes_so_far() {
        if let Change::Transfer(Transfer { thing, by, to: Destination::Hand }) = *change
            && by == catcher.id
            && thing != weapon
        {
            gear.remove(thing);
            gear.ready(thing, things);
        }
    }
    gear.has_hands_for(weapon, things)
}
