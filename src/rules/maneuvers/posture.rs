//! Standing up, and waiting, which is always allowed.

use super::prelude::*;
use crate::rules::Condition;

pub(super) fn check_stand_up(check: OrderCheck) -> Result<DeclaredOrder, Refusal> {
    require(check.actor.is(Condition::Prone), Refusal::NotProne)?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    offers.add_plain(Order::WAIT);
    offers.add_plain(Order::StandUp);
}
