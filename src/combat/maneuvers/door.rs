//! Opening and closing a door, a window or a trapdoor.

use super::prelude::*;
use crate::{
    board::{Cell, Terrain},
    rules::damage::{DamageKind, Harm, TRAPDOOR_FALL},
};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<WorkDoor, _>(resolve);
}

pub struct WorkDoor {
    pub at: Cell,
}

fn resolve(mut orders: MessageReader<Ordered<WorkDoor>>, now: Res<Now>, mut resolver: Resolver) {
    for &Ordered(ref action, WorkDoor { at }) in orders.read() {
        let terrain = now.field.map.terrain(at);
        let Some(to) = terrain.opened().or(terrain.closed()) else { continue };
        resolver.change(Change::Terrain { by: action.actor, at, to });
        resolver.note(action.actor, Deed::Worked { at, now: to });
        if let Some(victim) = now.whole().living_at(at).filter(|_| to == Terrain::OpenTrapdoor) {
            let fall = Harm::plain(TRAPDOOR_FALL, DamageKind::Fall, victim);
            resolver.harm(now.fighter(action.actor), victim, fall);
            resolver.mark(victim.id, StatusChange::FallsProne);
        }
    }
}
