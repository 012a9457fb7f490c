//! Getting up, changing weapons and taking a horse, priced by the edge that they would give.

use super::{A_ROUND_LATER, Choice, HORIZON};
use crate::{
    board::Cell,
    rules::{Condition, Fighter, Order, OrderKind, ThingId, Using, damage::DamageKind},
    tactics::{
        Motive,
        rating::{MainAttack, Rating},
        situation::Situation,
        worth::Worth,
    },
};

/// In rounds of blows: what it is worth to be able to move at all, or faster than on foot.
const FOOTING: f64 = 0.7;
const SPEED_OF_A_HORSE: f64 = 2.0;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, round_of_blows, .. } = *situation;
    if me.fighter.is(Condition::Prone) {
        let gain = gain_if(situation, |me| me.status.conditions -= Condition::Prone);
        choices.push(situation.on_the_spot(
            Order::StandUp,
            Motive::Rise,
            gain + round_of_blows * FOOTING,
        ));
    }
    take_in_hand(situation, OrderKind::Draw, choices);
    take_in_hand(situation, OrderKind::PickUp, choices);
    fetch_weapons(situation, choices);
    choices.extend(drop_useless_weapon(situation));

    let unhorsed =
        me.fighter.status.horse.is_none() && !situation.engaged && !is_a_beast(situation);
    for &(at, horse) in view.horses().filter(|_| unhorsed) {
        if is_claimed(situation, &Order::Mount { at }) {
            continue;
        }
        let faster = horse.agi.0 > me.fighter.walk().0;
        let gain = gain_if(situation, |me| me.status.horse = Some(horse))
            + round_of_blows * (SPEED_OF_A_HORSE * f64::from(faster));
        if view.map().at_hand(me.at(), at) {
            choices.push(situation.on_the_spot(Order::Mount { at }, Motive::Mount, gain));
        } else {
            choices.extend(situation.walk_up_to(at, Motive::FetchHorse, gain));
        }
    }
}

/// Whether a friend has declared that it takes the same horse or thing.
fn is_claimed(situation: &Situation, order: &Order) -> bool {
    let mut declared = situation.friends.iter().flat_map(|friend| situation.view.orders_of(friend));
    matches!(order, Order::Mount { .. } | Order::PickUp { at: Some(_), .. })
        && declared.any(|it| it.order == *order)
}

/// One with only natural weapons is taken to have no hands.
fn is_a_beast(situation: &Situation) -> bool {
    let own = &situation.me.fighter.attack.weapons.trained;
    !own.is_empty() && own.iter().all(|&(id, _)| situation.view.thing(id).is_natural())
}

/// What a change to myself would gain against the nearest enemy.
pub(super) fn gain_if(situation: &Situation, change: impl FnOnce(&mut Fighter)) -> Worth {
    let Situation { view, me, .. } = *situation;
    let mut changed = me.fighter.clone();
    change(&mut changed);
    let changed = Rating { worth: me.worth, ..Rating::of(view, &changed) };
    (situation.edge(changed, situation.nearest_foe()) - situation.my_edge()) * HORIZON
}

/// None unless it is a weapon or a shield that would serve better than what is in hand.
fn gain_of_holding(situation: &Situation, id: ThingId) -> Option<Worth> {
    let view = situation.view;
    let gain = || {
        gain_if(situation, |me| {
            me.gear.remove(id);
            me.gear.ready(id, view.things());
        })
    };
    // Across water it has no use as a blade, but it can be thrown.
    let is_a_missile =
        view.thing(id).weapon().is_some_and(|it| it.thrown.is_some()) && !situation.can_close_in();
    let holds_none =
        || situation.available(OrderKind::Throw).next().is_none() && situation.me.is_melee();
    let as_a_missile =
        situation.round_of_blows * (A_ROUND_LATER * f64::from(is_a_missile && holds_none()));
    let is_of_use = view.thing(id).item().is_none() && !is_a_beast(situation);
    is_of_use.then(|| gain() + as_a_missile).filter(|&gain| gain > Worth::ZERO)
}

fn motive_to_arm(situation: &Situation) -> Motive {
    let Situation { view, me, engaged, .. } = *situation;
    match me.fighter.first_weapon(view.things()) {
        None => Motive::Rearm,
        held if engaged && view.weapon(held).range.is_some() => Motive::Caught,
        Some(_) => Motive::BetterWeapon,
    }
}

fn take_in_hand(situation: &Situation, kind: OrderKind, choices: &mut Vec<Choice>) {
    let unclaimed = situation.available(kind).filter(|it| !is_claimed(situation, &it.order));
    choices.extend(unclaimed.filter_map(|available| {
        let Using::Thing(id) = available.using else { return None };
        let gain = gain_of_holding(situation, id)?;
        Some(situation.on_the_spot(available.order.clone(), motive_to_arm(situation), gain))
    }));
}

/// Bare hands serve only while no weapon is held.
fn drop_useless_weapon(situation: &Situation) -> Option<Choice> {
    let Situation { view, me, ref evaluator, round_of_blows, .. } = *situation;
    let id = me.fighter.first_weapon(view.things()).filter(|&id| {
        view.weapon(Some(id)).kind != DamageKind::Kinetic && !view.thing(id).is_natural()
    })?;
    let has_a_spare =
        || me.fighter.gear.pack.iter().any(|&spare| gain_of_holding(situation, spare).is_some());
    if situation.my_pressure > Worth::ZERO || has_a_spare() {
        return None;
    }
    let bare = Rating { main_attack: MainAttack::Melee(None), ..me };
    let hands_hurt = evaluator.pressure(bare, situation.nearest_foe()) > Worth::ZERO;
    let order = Order::Drop { thing: view.thing(id).name.clone() };
    hands_hurt.then(|| situation.on_the_spot(order, Motive::UselessWeapon, round_of_blows))
}

/// Walks to whatever lies within a walk, and is not yet at hand.
fn fetch_weapons(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, .. } = *situation;
    let is_a_walk_away =
        |at: Cell| at.is_within(me.fighter.walk(), me.at()) && !view.map().at_hand(me.at(), at);
    let lying = view.lying().filter(|&&(at, _)| is_a_walk_away(at));
    choices.extend(lying.filter_map(|&(at, id)| {
        situation.walk_up_to(at, Motive::FetchWeapon, gain_of_holding(situation, id)?)
    }));
}
