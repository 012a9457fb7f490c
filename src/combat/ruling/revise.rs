//! Brings a round's orders and defences into line with a ruling.
//!
//! Whatever is still open is checked again, as if the ruling had come first. That is why a file need
//! only say in which phase a ruling was made, and not between which two choices.

use std::cmp::Reverse;

use crate::{
    combat::{Phase, agenda::Agenda, declaration::defenders, prelude::*, scene::rebuild_scene},
    rules::{DeclaredOrders, Fighter, View, defense, legality},
};

pub fn revise_round(world: &mut World) {
    let phase = world.resource::<Agenda>().phase;
    let revised = match phase {
        Phase::Orders => world.run_system_cached(check_orders_again),
        _ => world.run_system_cached(find_paths_again),
    };
    revised.expect("the engine's resources");
    rebuild_scene(world);
    if phase == Phase::Defenses {
        world.run_system_cached(check_defenses_again).expect("the engine's resources");
        rebuild_scene(world);
    }
}

/// Takes back the orders that are no longer legal, and awaits their fighters again.
fn check_orders_again(
    mut fighters: Query<(&Combatant, &mut Orders)>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) {
    agenda.awaited.clear();
    for (&Combatant(id), mut orders) in &mut fighters {
        let fighter = scene.fighter(id);
        if !Phase::Orders.is_before_the_beat_of(fighter) {
            *orders = Orders::default();
        } else if let Some(declared) = still_legal(scene.whole(), fighter, &orders) {
            orders.declared = declared;
        } else {
            *orders = Orders::default();
            agenda.awaited.push(id);
        }
    }
    agenda.awaited.sort_by_key(|&id| Reverse((scene.fighter(id).initiative_total(), id)));
}

fn still_legal(view: View, fighter: &Fighter, given: &Orders) -> Option<DeclaredOrders> {
    let orders: Vec<_> = given.declared.iter().map(|declared| declared.order.clone()).collect();
    if orders.is_empty() {
        None
    } else if given.forced {
        Some(legality::force_all(view, fighter, &orders))
    } else {
        legality::check_all(view, fighter, &orders).ok()
    }
}

/// One who was moved after declaring finds its way anew. What it now cannot do is lost in its beat.
fn find_paths_again(
    mut fighters: Query<(&Combatant, &Position, &mut Orders)>,
    scene: Res<CurrentScene>,
    agenda: Res<Agenda>,
) {
    for (&Combatant(id), position, mut orders) in &mut fighters {
        let fighter = scene.fighter(id);
        let moved = orders.declared.first().is_some_and(|first| first.path.start != position.at);
        if !moved || !agenda.phase.is_before_the_beat_of(fighter) {
            continue;
        }
        let declared = &mut orders.declared;
        for slot in 0..declared.len() {
            let checked =
                legality::recheck(scene.whole(), fighter, &declared[..slot], &declared[slot]);
            if let Ok(anew) = checked {
                declared[slot] = anew;
            }
        }
    }
}

/// Takes back the defences that are no longer legal, and awaits those who now have none.
fn check_defenses_again(
    mut fighters: Query<(&Combatant, &mut Defense)>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) {
    let defenders = defenders(&scene);
    agenda.awaited = defenders.to_vec();
    for (&Combatant(id), mut defense) in &mut fighters {
        let assigned = defense.assigned.take().filter(|_| defenders.contains(&id));
        defense.assigned = assigned.and_then(|assigned| {
            let splits: Vec<_> = assigned.into_iter().map(|defense| defense.split).collect();
            defense::check(scene.whole(), scene.fighter(id), &splits).ok()
        });
        if defense.assigned.is_some() {
            agenda.stop_awaiting(id);
        }
    }
}
