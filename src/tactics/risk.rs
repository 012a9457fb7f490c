//! The damage that a choice exposes a fighter to in this round.
//!
//! Faster enemies have yet to declare, and strike it where it stands. Slower ones have declared,
//! and strike it where it ends, if they still can.

use super::{
    choices::Choice,
    crowd::Crowd,
    evaluator::{AttackEstimate, AttackEstimates, Effort, damage_spread, supposed_blow},
    rating::{MainAttack, Rating},
    situation::Situation,
    worth::{DamageSpread, Worth},
};
use crate::rules::{Condition, Fighter, Order, Stance, defense::DefensePool, odds::Blow, senses};

/// An enemy is this many times as likely to choose a target that has no defence.
const LURE_OF_NO_DEFENSE: f64 = 2.0;

pub fn of(situation: &Situation, choice: &Choice) -> Worth {
    situation.me.worth * wounds(situation, &choice.orders, choice.end).loss() * situation.caution
}

/// The wounds to expect from giving these orders and ending in this stance.
pub fn wounds(situation: &Situation, orders: &[Order], end: Stance) -> DamageSpread {
    let Situation { view, me: Rating { fighter: me, .. }, ref evaluator, .. } = *situation;
    if me.is(Condition::Hidden) {
        return DamageSpread::NONE;
    }
    let defenses = DefensePool::if_ordered(view, me, orders.iter().map(Order::kind));
    let exposed_to = |attacker: &Fighter, stance| {
        let mut victim = Fighter { stance, ..me.clone() };
        if senses::orders_distract(view, || orders.iter(), attacker) {
            victim.status.conditions.insert(Condition::Distracted);
        }
        victim
    };

    let mut estimates = AttackEstimates::new();
    let mut crowd = Crowd::around(view.map(), me.at());
    let lure = if defenses.count == 0 { LURE_OF_NO_DEFENSE } else { 1.0 };
    for foe in situation.foes.iter().filter(|foe| !foe.has_declared) {
        let Some(approach) = foe.rating.approach(view, foe.stride, me.at()) else { continue };
        if foe.rating.range().is_none() && !crowd.admits(foe.rating.fighter) {
            continue;
        }
        let likelihood = approach.likelihood * lure / (lure + foe.rivals);
        let victim = exposed_to(foe.rating.fighter, me.stance);
        let attacks =
            evaluator.attacks(foe.rating, (approach.from, Effort::Hardest), &victim, &defenses);
        estimates.extend(attacks.map(|estimate| estimate.with_likelihood(likelihood)));
    }
    if end.at != me.at() {
        crowd = Crowd::around(view.map(), end.at);
    }
    estimates.extend(situation.blows_at(me).filter_map(|blow| {
        let estimate =
            estimate_declared(situation, blow, &exposed_to(blow.attacker, end), &defenses)?;
        (blow.is_shot(view) || crowd.admits(blow.attacker)).then_some(estimate)
    }));
    damage_spread(&estimates, defenses.count)
}

/// A declared blow as it would fall on a victim that may have moved, unless it would be lost.
fn estimate_declared(
    situation: &Situation,
    blow: Blow,
    victim: &Fighter,
    defenses: &DefensePool,
) -> Option<AttackEstimate> {
    let (view, Blow { attacker, declared, .. }) = (situation.view, blow);
    if victim.at() == blow.target.at() {
        return Some(situation.evaluator.blow(Blow { target: victim, ..blow }, defenses));
    }
    let main_attack = MainAttack::of_weapon(view, declared.thing);
    let rating = Rating { fighter: attacker, main_attack, ..situation.me };
    let approach = rating.approach(view, declared.stride, victim.at())?;
    let declared = &supposed_blow(declared.order.clone(), approach.from, declared.thing);
    Some(situation.evaluator.blow(Blow { attacker, target: victim, declared }, defenses))
}
