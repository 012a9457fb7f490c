//! Opening and closing a door, a window or a trapdoor.

use super::prelude::*;
use crate::{
    board::{Cell, Terrain},
    rules::{
        damage::{DamageKind, DamageSpec},
        maneuvers::door::TRAPDOOR_FALL,
    },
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
        let first_to_open = !resolver.changes_so_far().any(|change| change.hole() == Some(at));
        resolver.change(Change::Terrain { by: action.actor, at, to });
        resolver.note(action.actor, FighterEvent::Worked { at, now: to });
        if let Some(victim) = now.whole().living_at(at).filter(|_| to == Terrain::OpenTrapdoor) {
            let opener = now.fighter(action.actor);
            if opener.is_enemy_of(victim) {
                resolver.threaten(opener, victim);
            }
            if first_to_open {
                resolver.harm(
                    opener,
                    victim,
                    DamageSpec::plain(TRAPDOOR_FALL, DamageKind::Fall, victim),
                );
                resolver.mark(victim.id, StatusChange::FallsProne);
            }
        }
    }
}
