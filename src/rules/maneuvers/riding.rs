//! Mounting and dismounting.

use super::prelude::*;
use crate::{
    board::Cell,
    rules::{Condition, OrderKind},
};

pub(super) fn check_mount(check: OrderCheck, at: Cell) -> Result<DeclaredOrder, Refusal> {
    let mounting = check.earlier.iter().any(|earlier| earlier.order.kind() == OrderKind::Mount);
    require(check.actor.status.horse.is_none() && !mounting, Refusal::AlreadyMounted)?;
    require(!check.actor.is(Condition::Prone), Refusal::Prone)?;
    let horse_is_there = check.view.field().horses.iter().any(|&(cell, _)| cell == at);
    require(horse_is_there && check.has_at_hand(at), Refusal::NoHorseNear)?;
    Ok(check.allowed())
}

pub(super) fn check_dismount(check: OrderCheck) -> Result<DeclaredOrder, Refusal> {
    require(check.actor.status.horse.is_some(), Refusal::NotMounted)?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for &(at, _) in &view.field().horses {
        if view.map().at_hand(fighter.at(), at) {
            offers.add_plain(Order::Mount { at });
        }
    }
    offers.add_plain(Order::Dismount);
}

/// Whether a rider in this state falls from its horse.
pub fn is_thrown(conscious: bool, prone: bool) -> bool {
    !conscious || prone
}
