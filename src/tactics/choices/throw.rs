//! Throwing a weapon, priced by its harm less what it costs to be without it.

use super::{Choice, gear::gain_if, target::TargetedFoe};
use crate::{
    rules::{Fighter, OrderKind, ThingId, Using, View},
    tactics::{Motive, situation::Situation, worth::Worth},
};

/// In rounds of blows, what it costs to draw another weapon with the enemy near.
const DRAWING: f64 = 0.4;

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, .. } = *situation;
    for available in situation.available(OrderKind::Throw) {
        let Using::Thing(weapon) = available.using else { continue };
        let Some(range) = view.weapon(Some(weapon)).thrown else { continue };
        let cost = cost_of_losing(situation, weapon);
        let marks = situation.foes.iter().filter(|foe| {
            let at = foe.rating.at();
            me.at().is_within(range.maximum, at)
                && !me.at().touches(at)
                && view.map().has_sight(me.at(), at)
        });
        choices.extend(marks.map(|foe| {
            let targeted = TargetedFoe::new(situation, foe);
            let order = available.order.clone().with_target(foe.rating.fighter.id);
            let estimate = targeted.estimate(me.fighter, order.clone(), me.at(), Some(weapon));
            Choice {
                orders: [order].into(),
                motive: Motive::Throw,
                gain: targeted.gain(&[estimate]) - cost,
                end: targeted.stance_after(me.at()),
                strike: Some(targeted.strike(&[estimate])),
            }
        }));
    }
}

fn cost_of_losing(situation: &Situation, weapon: ThingId) -> Worth {
    let Situation { view, me, round_of_blows, .. } = *situation;
    let has_another_ready = me.fighter.usable_weapons(view.things()).any(|(id, _)| id != weapon);
    let spare = spare_blade(view, me.fighter).filter(|_| !has_another_ready);
    let change = gain_if(situation, |me| {
        me.gear.remove(weapon);
        if let Some(spare) = spare {
            me.gear.remove(spare);
            me.gear.ready(spare, view.things());
        }
    });
    let must_draw = spare.is_some() && situation.can_close_in();
    (Worth::ZERO - change).max(Worth::ZERO) + round_of_blows * (DRAWING * f64::from(must_draw))
}

fn spare_blade(view: View, fighter: &Fighter) -> Option<ThingId> {
    fighter
        .gear
        .pack
        .iter()
        .copied()
        .find(|&id| view.thing(id).weapon().is_some_and(|it| it.range.is_none()))
}
