//! The declarations: orders slowest first, and then defences against the blows announced.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    Phase, Rejection,
    agenda::{Agenda, BeatId, NextStep},
    one_shot::OneShot,
    prelude::*,
};
use crate::rules::{
    Fighter, FighterId, Order, Scene, Score,
    defense::{self, DefensePool, Split},
    legality::{self, Refusal},
};

/// What the battle does next, unless the input was refused.
type Answer = Result<NextStep, Rejection>;
type OrdersInput<'a> = (In<FighterId>, InRef<'a, [Order]>, In<OrderChanges>);
type DefensesInput<'a> = (In<FighterId>, InRef<'a, Option<Vec<Split>>>);

/// Whether a fighter may change the orders that it has given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OrderChanges {
    Refused,
    /// The last orders then do not close the declarations: a step does.
    Allowed,
}

/// The systems that take the declarations in.
pub struct Declarations {
    pub orders: OneShot<OrdersInput<'static>, Answer>,
    pub defenses: OneShot<DefensesInput<'static>, Answer>,
    pub close: OneShot<(), NextStep>,
}

impl Declarations {
    pub fn new(world: &mut World) -> Self {
        Self {
            orders: OneShot::new(world, declare_orders),
            defenses: OneShot::new(world, declare_defenses),
            close: OneShot::new(world, close_declarations),
        }
    }
}

fn declare_orders(
    (In(id), InRef(orders), In(changes)): OrdersInput,
    mut fighters: Query<&mut Orders>,
    mut scene: ResMut<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) -> Answer {
    let may_change = |fighter: &Fighter| {
        changes == OrderChanges::Allowed
            && agenda.phase.is_before_the_beat_of(fighter)
            && !scene.plan(id).forced
    };
    let fighter = asked_fighter(&scene, id, |fighter| {
        agenda.phase == Phase::Orders && (agenda.awaits(id) || may_change(fighter))
    })?;
    let declared = legality::check_all(scene.whole(), fighter, orders)
        .map_err(|(index, why)| Rejection { index, why })?;

    let mut given = fighters.get_mut(scene.entity(id)).expect("a fighter of the scene");
    *given = Orders { declared, forced: false };
    scene.copy_orders(id, &given);
    agenda.stop_awaiting(id);
    // Done here, it spares each round a run of `close_declarations`.
    if changes == OrderChanges::Refused {
        close_orders(&mut agenda, &scene);
    }
    Ok(agenda.next_step())
}

fn declare_defenses(
    (In(id), InRef(splits)): DefensesInput,
    mut fighters: Query<&mut Defense>,
    mut scene: ResMut<CurrentScene>,
    mut agenda: ResMut<Agenda>,
) -> Answer {
    let view = scene.whole();
    let fighter = asked_fighter(&scene, id, |_| agenda.awaits_defenses_of(id))?;
    let assigned = match splits {
        Some(splits) => defense::check(view, fighter, splits)?,
        None => defense::assign_default(view, fighter),
    };
    // One who can meet none of the blows announced has not declined to meet others.
    let undecided = assigned.is_empty()
        && view.rules().defenses_adapt
        && defense::by_default(view, fighter).is_empty();

    let mut defense = fighters.get_mut(scene.entity(id)).expect("a fighter of the scene");
    // It is copied below, so `update_scene` need not copy it again.
    defense.bypass_change_detection().assigned = (!undecided).then_some(assigned);
    scene.copy_defenses(id, &defense);
    agenda.stop_awaiting(id);
    Ok(agenda.next_step())
}

/// The fighter that an input is for, if that input `is_wanted` of it now.
pub fn asked_fighter(
    scene: &Scene,
    id: FighterId,
    is_wanted: impl FnOnce(&Fighter) -> bool,
) -> Result<&Fighter, Refusal> {
    let fighter = scene.whole().fighter(id).ok_or(Refusal::UnknownTarget)?;
    if is_wanted(fighter) {
        Ok(fighter)
    } else if fighter.is_conscious() {
        Err(Refusal::NotAsked)
    } else {
        Err(Refusal::Unconscious)
    }
}

/// Moves from orders to defences, and from defences to the beats, when nobody is awaited.
fn close_declarations(
    fighters: Query<(&Combatant, &Initiative)>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
    mut actors: Local<Vec<(Score, FighterId)>>,
) -> NextStep {
    close_orders(&mut agenda, &scene);
    if agenda.phase == Phase::Defenses && agenda.awaited.is_empty() {
        actors.extend(fighters.iter().filter_map(|(id, roll)| Some((roll.total()?, id.0))));
        // Ties go by name, so that the order of the file decides nothing.
        actors.sort_unstable_by_key(|&(total, id)| (Reverse(total), scene.fighter(id).name()));
        for (total, id) in actors.drain(..) {
            agenda.add_to_last_beat(BeatId::of(total), id);
        }
        agenda.move_to_next_beat();
    }
    agenda.next_step()
}

fn close_orders(agenda: &mut Agenda, scene: &Scene) {
    if agenda.phase == Phase::Orders && agenda.awaited.is_empty() {
        agenda.phase = Phase::Defenses;
        agenda.awaited.extend_from_slice(&defenders(scene));
    }
}

/// Those who have a blow announced against them and a defence to meet it with, the first last.
pub fn defenders(scene: &Scene) -> SmallVec<[FighterId; 8]> {
    let mut victims = SmallVec::new();
    for declared in scene.plans.iter().flat_map(|plan| &plan.orders) {
        if let Some(victim) = declared.victim().filter(|_| !declared.unannounced) {
            victims.push(victim);
        }
    }
    victims.sort_unstable_by_key(|&id| Reverse(id));
    victims.dedup();
    victims.retain(|id| {
        let victim = scene.fighter(*id);
        victim.is_conscious() && DefensePool::count_for(scene.whole(), victim) > 0
    });
    victims
}
