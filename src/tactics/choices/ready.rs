//! Holding a blow for an enemy who is coming, or may come.

use super::{Choice, target::TargetedFoe};
use crate::{
    board::Cell,
    rules::{Condition, Order},
    tactics::{
        Motive,
        evaluator::{Exposed, damage_spread},
        foe::Foe,
        situation::Situation,
        worth::Worth,
    },
};

/// How likely a faster enemy is to charge one whom it has heard make ready.
const CHARGES_THE_READY: f64 = 0.9;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { me, ref foes, .. } = *situation;
    let has_a_mark = || foes.iter().any(|foe| can_strike(situation, foe.rating.at()));
    if me.fighter.is(Condition::Hidden) || has_a_mark() {
        return;
    }
    let gain =
        foes.iter().filter_map(|foe| gain_against(situation, foe)).fold(Worth::ZERO, Worth::max);
    if gain > Worth::ZERO {
        choices.push(standing_ready(situation, Motive::Receive, gain));
    }
}

pub fn standing_ready(situation: &Situation, motive: Motive, gain: Worth) -> Choice {
    let end = situation.stance_at(situation.me.at());
    let facing = (end != situation.me.fighter.stance).then_some(end.facing);
    Choice { orders: [Order::Ready { facing }].into(), motive, gain, end, strike: None }
}

/// Whether a held blow would go at an enemy on this cell.
fn can_strike(situation: &Situation, cell: Cell) -> bool {
    let Situation { view, me, .. } = *situation;
    match view.weapon(me.fighter.first_weapon(view.things())).range {
        Some(range) => cell.is_within(range.normal, me.at()) && view.map().has_sight(me.at(), cell),
        None => view.map().in_reach(me.at(), cell),
    }
}

fn gain_against(situation: &Situation, foe: &Foe) -> Option<Worth> {
    let Situation { view, me, ref evaluator, .. } = *situation;
    let order = Order::Attack { target: foe.later.id, weapon: None };
    let blow = || {
        let target = Exposed { distracted: false, ..foe.exposed_later() };
        evaluator.supposed(
            me.fighter,
            (&order, me.fighter.first_weapon(view.things())),
            me.at(),
            target,
        )
    };
    if !foe.has_declared {
        let approach = foe.rating.approach(view, foe.stride, me.at()).filter(|_| {
            foe.rating.is_melee()
                && view.map().has_sight(foe.rating.at(), me.at())
                && situation.can_close_in()
        })?;
        let comes = approach.likelihood * CHARGES_THE_READY / (1.0 + foe.rivals);
        return Some(TargetedFoe::new(situation, foe).gain_if_open(&[blow()]) * comes);
    }
    if !can_strike(situation, foe.later.at()) {
        return None;
    }
    // It strikes first, so felling it prevents nothing.
    let defenses = evaluator.usual_defenses(me.fighter);
    let its_own = situation.blows_at(me.fighter).filter(|blow| blow.attacker.id == foe.later.id);
    let its_own: Vec<_> = its_own.map(|blow| evaluator.blow(blow, &defenses)).collect();
    let outlives_it = 1.0 - damage_spread(&its_own, defenses.count).chance_to_fell();
    Some(TargetedFoe::new(situation, foe).late_gain(&[blow()]) * outlives_it)
}
