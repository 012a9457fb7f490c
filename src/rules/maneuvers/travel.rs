//! Walking, and running, which costs the dodge or the whole defence.

use super::prelude::*;
use crate::{
    board::{Cell, Metres},
    rules::{RunningLoses, defense::DefenseChange, movement},
};

pub const RUN: ManeuverRules = ManeuverRules {
    defense: |_, rules| match rules.running_loses {
        RunningLoses::Defense => DefenseChange::LoseAll,
        RunningLoses::Dodge => DefenseChange::LoseDodge,
    },
    ..ManeuverRules::ACTION
};

pub(super) fn check_walk(check: OrderCheck, to: Cell) -> Result<DeclaredOrder, Refusal> {
    check_move(check, to, check.actor.walk())
}

pub(super) fn check_run(check: OrderCheck, to: Cell) -> Result<DeclaredOrder, Refusal> {
    check_move(check, to, check.actor.run(check.view.rules()))
}

fn check_move(check: OrderCheck, to: Cell, budget: Metres) -> Result<DeclaredOrder, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    check.free_to_move()?;
    // One whom the Narrator has moved off its path finds another, as if it declared now.
    if let Some(declared) = check.declared.filter(|declared| declared.path.start == actor.at()) {
        let path = movement::path_in_beat(view, actor, &declared.path, budget);
        return Ok(DeclaredOrder { path, ..declared.clone() });
    }
    require(to != actor.at(), Refusal::AlreadyThere)?;
    Ok(DeclaredOrder { path: check.path_to(to, budget)?, ..check.allowed() })
}

pub(super) fn offer_walk(offers: &mut Offers) {
    let order = Order::Walk { to: offers.fighter.at(), facing: None };
    offers.add(order, Missing::Cell(offers.fighter.walk()), Using::Nothing);
}

pub(super) fn offer_run(offers: &mut Offers) {
    let order = Order::Run { to: offers.fighter.at(), facing: None };
    let budget = offers.fighter.run(offers.view.rules());
    offers.add(order, Missing::Cell(budget), Using::Nothing);
}
