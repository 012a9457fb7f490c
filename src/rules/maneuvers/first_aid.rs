//! First aid: stops bleeding and heals a little, once for each wound.

use super::prelude::*;
use crate::rules::Dice;

/// What a success heals, doubled on a critical.
pub const HEALING: Dice = Dice::new(1, 3);

pub const RULES: ManeuverRules = ManeuverRules::DISTRACTING_ACTION;

pub(super) fn check(check: OrderCheck) -> Result<DeclaredOrder, Refusal> {
    let patient = check.recipient()?;
    require(check.has_at_hand(patient.at()), Refusal::OutOfReach)?;
    require(patient.health.untreated_wounds > 0, Refusal::NoWoundToTreat)?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    let order = Order::FirstAid { target: Some(offers.fighter.id) };
    offers.add(order, Missing::Target, Using::Nothing);
}
