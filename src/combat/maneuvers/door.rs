//! Opening and closing a door, a window or a trapdoor, which drops whoever stands on it.

use super::Action;
use crate::{
    board::{Cell, Terrain},
    combat::prelude::*,
    rules::{
        Fighter,
        damage::{DamageKind, DamageSpec},
        maneuvers::door::TRAPDOOR_FALL,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(work_door);
}

#[derive(EntityEvent)]
pub struct WorkDoor {
    pub entity: Entity,
    pub action: Action,
    pub at: Cell,
}

fn work_door(event: On<WorkDoor>, mut resolver: Resolver) {
    let (scene, at) = (resolver.scene(), event.at);
    let (actor, terrain) = (scene.fighter(event.action.actor), scene.field.map.terrain(at));
    let Some(to) = terrain.opened().or(terrain.closed()) else { return };
    let first_to_open = resolver.changes.opening_trapdoors().all(|cell| cell != at);
    resolver.changes.terrain.push(TerrainChange { by: actor.id, at, to });
    resolver.log.record(actor.id, FighterEvent::Worked { at, now: to });

    let hovers = |it: &Fighter| it.flies() && it.is_conscious();
    let standing_there = scene.whole().living_at(at);
    let Some(victim) = standing_there.filter(|it| to == Terrain::OpenTrapdoor && !hovers(it))
    else {
        return;
    };
    if actor.is_enemy_of(victim) {
        resolver.mark_attack(actor.id, victim.id);
    }
    if first_to_open {
        resolver.harm(actor, victim.id, DamageSpec::plain(TRAPDOOR_FALL, DamageKind::Fall, victim));
        resolver.changes.status.push((victim.id, StatusChange::FallsProne));
    }
}
