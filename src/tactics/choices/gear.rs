//! Getting up, changing weapons and taking a horse, priced by the edge that they would give.

use super::{Choice, HORIZON};
use crate::{
    rules::{Condition, Fighter, Order, ThingId},
    tactics::{Motive, figure::Figure, situation::Situation, worth::Worth},
};

/// In rounds of blows: what it is worth to be able to move at all, or faster than on foot.
const FOOTING: f64 = 0.7;
const SPEED_OF_A_HORSE: f64 = 2.0;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, round_of_blows, .. } = *situation;
    if me.fighter.is(Condition::Prone) {
        let gain = gain_if(situation, |me| me.status.conditions -= Condition::Prone);
        choices.push(situation.deed(Order::StandUp, Motive::Rise, gain + round_of_blows * FOOTING));
    }
    draw(situation, choices);
    pick_up(situation, choices);

    let unhorsed = me.fighter.status.horse.is_none() && !situation.engaged;
    for &(at, horse) in view.field().horses.iter().filter(|_| unhorsed) {
        let faster = horse.agi.0 > me.fighter.walk().0;
        let gain = gain_if(situation, |me| me.status.horse = Some(horse))
            + round_of_blows * (SPEED_OF_A_HORSE * f64::from(faster));
        if view.map().at_hand(me.at(), at) {
            choices.push(situation.deed(Order::Mount { at }, Motive::Mount, gain));
        } else {
            choices.extend(situation.errand(at, Motive::FetchHorse, gain));
        }
    }
}

/// What a change to myself would gain against the nearest enemy.
fn gain_if(situation: &Situation, change: impl FnOnce(&mut Fighter)) -> Worth {
    let Situation { view, me, ref reckoner, .. } = *situation;
    let mut changed = me.fighter.clone();
    change(&mut changed);
    let changed = Figure { worth: me.worth, ..Figure::of(view, &changed) };
    let foe = situation.nearest_foe();
    (reckoner.edge(changed, foe) - reckoner.edge(me, foe)) * HORIZON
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
    view.thing(id).item().is_none().then(gain).filter(|&gain| gain > Worth::ZERO)
}

fn motive_to_arm(situation: &Situation) -> Motive {
    let Situation { view, me, engaged, .. } = *situation;
    match me.fighter.first_weapon(view.things()) {
        None => Motive::Rearm,
        held if engaged && view.weapon(held).range.is_some() => Motive::Caught,
        Some(_) => Motive::BetterWeapon,
    }
}

fn draw(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, .. } = *situation;
    choices.extend(me.fighter.gear.pack.iter().filter_map(|&id| {
        let gain = gain_of_holding(situation, id)?;
        let order = Order::Draw { thing: view.thing(id).name.clone() };
        Some(situation.deed(order, motive_to_arm(situation), gain))
    }));
}

fn pick_up(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, .. } = *situation;
    let near = view.field().lying.iter().filter(|(at, _)| at.is_within(me.fighter.walk(), me.at()));
    choices.extend(near.filter_map(|&(at, id)| {
        let gain = gain_of_holding(situation, id)?;
        if !view.map().at_hand(me.at(), at) {
            return situation.errand(at, Motive::FetchWeapon, gain);
        }
        let order = Order::PickUp { thing: view.thing(id).name.clone(), at: Some(at) };
        Some(situation.deed(order, motive_to_arm(situation), gain))
    }));
}
