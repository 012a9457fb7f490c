//! The Declaration stage: orders slowest first, and then defences against the blows announced.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    Phase,
    agenda::{Agenda, Beat, BeatId},
    combatant::fighter_mut,
    prelude::*,
};
use crate::rules::{
    DeclaredOrder, DeclaredOrders, FighterId, Scene,
    defense::{AssignedDefense, DefensePool},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Declaration, close_declarations);
}

/// Gives a fighter orders that have passed the legality check.
pub fn set_orders(world: &mut World, id: FighterId, declared: DeclaredOrders, forced: bool) {
    if let Some(mut orders) = fighter_mut(world, id).get_mut::<Orders>() {
        *orders = Orders { declared, forced };
    }
}

/// Gives a fighter defences that have passed the legality check, or with none takes them back.
pub fn set_defenses(world: &mut World, id: FighterId, assigned: Option<Vec<AssignedDefense>>) {
    if let Some(mut defense) = fighter_mut(world, id).get_mut::<Defense>() {
        defense.assigned = assigned;
    }
}

/// Moves from orders to defences, and from defences to the beats, when nobody is awaited.
fn close_declarations(
    fighters: Query<(&Combatant, &Sheet, &Initiative)>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) {
    if agenda.phase == Phase::Orders && agenda.awaited.is_empty() {
        agenda.phase = Phase::Defenses;
        agenda.awaited.extend(defenders(&scene));
    }
    if agenda.phase == Phase::Defenses && agenda.awaited.is_empty() {
        let mut actors: SmallVec<[_; 8]> = fighters.iter().collect();
        // Ties go by name, so that the order of the file decides nothing.
        actors.sort_unstable_by_key(|&(_, sheet, roll)| (Reverse(roll.total), &sheet.name));
        let beats = actors.chunk_by(|(.., a), (.., b)| a.total == b.total).map(|tied| Beat {
            id: BeatId::of(tied[0].2.total),
            actors: tied.iter().map(|&(&Combatant(id), ..)| id).collect(),
        });
        agenda.beats.extend(beats);
        agenda.move_to_next_beat();
    }
}

/// Those who have a blow announced against them and a defence to meet it with, the first last.
pub fn defenders(scene: &Scene) -> SmallVec<[FighterId; 8]> {
    let declared = scene.plans.iter().flat_map(|plan| &plan.orders);
    let announced = declared.filter(|order| !order.unannounced);
    let mut victims: SmallVec<[_; 8]> = announced.filter_map(DeclaredOrder::victim).collect();
    victims.sort_unstable_by_key(|&id| Reverse(id));
    victims.dedup();
    victims.retain(|id| {
        let victim = scene.fighter(*id);
        victim.is_conscious() && DefensePool::count_for(scene.whole(), victim) > 0
    });
    victims
}
