//! What a choice lays a fighter open to in this round.
//!
//! Faster enemies have yet to declare, and strike it where it stands. Slower ones have declared,
//! and strike it where it ends, if they still can.

use super::{
    choices::Choice,
    crowd::Crowd,
    figure::{Arm, Figure},
    reckoner::{Manner, Stroke, Strokes, imagine, wear},
    situation::Situation,
    worth::{Wear, Worth},
};
use crate::rules::{Condition, Fighter, Order, Stance, defense::DefensePool, odds::Blow, senses};

/// How many ordinary targets one without a defence counts for, in an enemy's eyes.
const LURE_OF_NO_DEFENSE: f64 = 2.0;

pub fn of(situation: &Situation, choice: &Choice) -> Worth {
    situation.me.worth * wounds(situation, &choice.orders, choice.end).toll() * situation.caution
}

/// The wounds to expect from giving these orders and ending in this stance.
pub fn wounds(situation: &Situation, orders: &[Order], end: Stance) -> Wear {
    let Situation { view, me: Figure { fighter: me, .. }, ref reckoner, .. } = *situation;
    if me.is(Condition::Hidden) {
        return Wear::NONE;
    }
    let defenses = DefensePool::if_ordered(view, me, orders.iter().map(Order::kind));
    let exposed_to = |attacker: &Fighter, stance| {
        let mut victim = Fighter { stance, ..me.clone() };
        if senses::orders_distract(view, || orders.iter(), attacker) {
            victim.status.conditions.insert(Condition::Distracted);
        }
        victim
    };

    let mut strokes = Strokes::new();
    let mut crowd = Crowd::around(view.map(), me.at());
    let lure = if defenses.count == 0 { LURE_OF_NO_DEFENSE } else { 1.0 };
    for foe in situation.foes.iter().filter(|foe| !foe.has_declared) {
        let Some(approach) = foe.figure.approach(view, foe.stride, me.at()) else { continue };
        if foe.figure.range().is_none() && !crowd.admits(foe.figure.fighter) {
            continue;
        }
        let likelihood = approach.likelihood * lure / (lure + foe.rivals);
        let victim = exposed_to(foe.figure.fighter, me.stance);
        let attacks =
            reckoner.attacks(foe.figure, (approach.from, Manner::Hardest), &victim, &defenses);
        strokes.extend(attacks.map(|stroke| stroke.with_likelihood(likelihood)));
    }
    if end.at != me.at() {
        crowd = Crowd::around(view.map(), end.at);
    }
    strokes.extend(situation.blows_at(me).filter_map(|blow| {
        let stroke = declared_stroke(situation, blow, &exposed_to(blow.attacker, end), &defenses)?;
        (blow.is_shot(view) || crowd.admits(blow.attacker)).then_some(stroke)
    }));
    wear(&strokes, defenses.count)
}

/// A declared blow as it would fall on a victim that may have moved, unless it would be lost.
fn declared_stroke(
    situation: &Situation,
    blow: Blow,
    victim: &Fighter,
    defenses: &DefensePool,
) -> Option<Stroke> {
    let (view, Blow { attacker, declared, .. }) = (situation.view, blow);
    if victim.at() == blow.target.at() {
        return Some(situation.reckoner.blow(Blow { target: victim, ..blow }, defenses));
    }
    let arm = Arm::of_weapon(view, declared.thing);
    let figure = Figure { fighter: attacker, arm, ..situation.me };
    let approach = figure.approach(view, declared.stride, victim.at())?;
    let declared = &imagine(declared.order.clone(), approach.from, declared.thing);
    Some(situation.reckoner.blow(Blow { attacker, target: victim, declared }, defenses))
}
