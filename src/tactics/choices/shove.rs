//! Knocking an enemy down.

use super::{Choice, target::TargetedFoe};
use crate::{
    rules::{
        Condition, Order, OrderKind, Skill,
        defense::DefensePool,
        odds::{Blow, odds},
    },
    tactics::{
        Motive,
        evaluator::{AttackEstimates, damage_spread, supposed_blow},
        foe::Foe,
        rating::Rating,
        situation::Situation,
    },
};

/// With a lower chance than this, a shove is not worth pricing.
const FAIR_CHANCE: Skill = Skill(60);
/// How many rounds of fighting from the ground a fall costs: this one, and the one spent getting up.
const ROUNDS_DOWN: f64 = 1.5;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    if situation.engaged && situation.available(OrderKind::Shove).next().is_some() {
        choices.extend(situation.foes.iter().filter_map(|foe| shove(situation, foe)));
    }
}

fn shove(situation: &Situation, foe: &Foe) -> Option<Choice> {
    let Situation { view, me, ref evaluator, .. } = *situation;
    let target = foe.rating.fighter;
    let is_shoved = || situation.blows_at(target).any(|blow| !blow.meets_defenses());
    if !view.map().in_reach(me.at(), target.at()) || target.is(Condition::Prone) || is_shoved() {
        return None;
    }
    let order = Order::Shove { target: target.id };
    let declared = &supposed_blow(order.clone(), me.at(), None);
    let chance = odds(view, Blow { attacker: me.fighter, target, declared }, None).chance;
    if chance < FAIR_CHANCE {
        return None;
    }

    let mut prone = target.clone();
    prone.status.conditions.insert(Condition::Prone);
    prone.status.horse = None;
    let defenses = DefensePool::of(view, target);
    let at_the_prone = situation
        .blows_at(target)
        .map(|blow| evaluator.blow(Blow { target: &prone, ..blow }, &defenses));
    let targeted = TargetedFoe::new(situation, foe);
    let loss = damage_spread(&AttackEstimates::from_iter(at_the_prone), defenses.count).loss();
    let for_friends = foe.rating.worth * (loss - targeted.loss_to_friends);
    let down = Rating { worth: foe.rating.worth, ..Rating::of(view, &prone) };
    let for_me = (situation.edge(me, down) - situation.edge(me, foe.rating)) * ROUNDS_DOWN;
    Some(Choice {
        orders: [order].into(),
        motive: Motive::KnockDown,
        gain: (for_friends + for_me * situation.patience) * chance.probability(),
        end: targeted.stance_after(me.at()),
        strike: Some(targeted.strike(&[])),
    })
}
