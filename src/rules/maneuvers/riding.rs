//! Mounting and dismounting.

use super::prelude::*;
use crate::{
    board::Cell,
    rules::{Condition, Fighter, OrderKind},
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
    for &(at, _) in view.horses() {
        if view.map().at_hand(fighter.at(), at) {
            offers.add_plain(Order::Mount { at });
        }
    }
    offers.add_plain(Order::Dismount);
}

/// Whether a sheet puts a fighter on a horse in a state in which it cannot stay on one.
pub fn is_thrown(rider: &Fighter) -> bool {
    let is_down = !rider.is_conscious() && !rider.health.yielded;
    rider.status.horse.is_some() && (is_down || rider.is(Condition::Prone))
}
