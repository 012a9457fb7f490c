//! The computer players. Each reads one side's view and returns orders.
//! Chances and legality are asked of the rules.
//!
//! `Tactical` lists what a fighter might do ([`choices`]) and prices each choice in one currency
//! ([`worth`]): what it gains, less what it [`risk`]s this round, plus the [`outlook`] for the
//! next. It gives the best choice that is legal.

mod advice;
mod ambush;
mod baseline;
mod choices;
mod clock;
mod crowd;
mod duty;
mod evaluator;
mod foe;
mod gap;
mod hit;
mod lines;
mod mission;
mod outlook;
mod ranking;
mod rating;
mod risk;
mod search;
mod situation;
mod stand_off;
mod survey;
#[cfg(test)]
mod tests;
mod travel;
mod worth;

pub use advice::{Advice, Motive};
use choices::Choice;
use duty::Duty;
use ranking::Ranking;
use situation::Situation;

use crate::{
    combat::Battle,
    rules::{FighterId, Order, View, legality},
    scenario::Controller,
};

impl Controller {
    /// The orders that this player gives a fighter, from what its side knows. `Human` gives
    /// the same orders as `Tactical`.
    pub fn orders_for(self, battle: &Battle, fighter: FighterId) -> Vec<Order> {
        let scene = battle.scene();
        let known = scene.whole().fighter(fighter);
        known.map(|_| self.orders(scene.seen_to_declare(fighter), fighter)).unwrap_or_default()
    }

    pub(crate) fn orders(self, view: View, fighter: FighterId) -> Vec<Order> {
        let Some(me) = view.fighter(fighter) else { return Vec::new() };
        let mut orders = match self {
            Self::Human | Self::Tactical => advise(view, fighter).orders,
            Self::Simple => baseline::simple(view, me),
            Self::Berserker => baseline::berserker(view, me),
        };
        orders.retain(|order| view.rules().allows(order.kind()));
        orders
    }
}

/// The orders that `Tactical` would give a fighter, and why.
pub fn advise(view: View, fighter: FighterId) -> Advice {
    let Some(me) = view.fighter(fighter) else { return Advice::default() };
    let view = view.as_known_to(me);
    let is_legal = |orders: &[Order]| legality::check_all(view, me, orders).is_ok();
    let Some(situation) = Situation::of(view, me) else {
        let advice = search::advise(view, me);
        return if is_legal(&advice.orders) { advice } else { Advice::default() };
    };

    // Checking a move means finding its path, so only the best choices are checked.
    let duty = Duty::of(&situation);
    let mut ranked = Ranking::of(&situation, &duty);
    let Some(best) = ranked.find(|choice| is_legal(&choice.orders)) else {
        return Advice::default();
    };
    let mut advice = Advice { orders: best.orders.into_vec(), motive: best.motive };
    if me.actions() > 1 && advice.orders.len() <= me.attack.blows {
        let mut pairs = ranked.filter(Choice::gains).map(|second| {
            let one_action = second.orders.into_iter().take(me.attack.blows);
            advice.orders.iter().cloned().chain(one_action).collect::<Vec<_>>()
        });
        advice.orders = pairs.find(|pair| is_legal(pair)).unwrap_or(advice.orders);
    }
    advice
}
