//! A ritual: a spell worked over several whole rounds, which any wound breaks.

use super::{power, prelude::*};
use crate::rules::Name;

pub const RULES: ManeuverRules =
    ManeuverRules { cost: ActionCost::WholeRound, ..ManeuverRules::DISTRACTING_ACTION };

pub(super) fn check(check: OrderCheck, name: &Name) -> Result<DeclaredOrder, Refusal> {
    let power = power::affordable_power(check, name)?;
    let wounded = check.actor.status.this_round.was_wounded;
    check.require_unless_forced(!wounded, Refusal::RitualBroken)?;
    power::check_recipient(check, &power.spec)?;
    Ok(check.allowed())
}

/// Offers to carry on the ritual that the fighter has begun.
pub(super) fn offer(offers: &mut Offers) {
    if let Some(work) = &offers.fighter.status.ritual {
        offers.add(work.order.clone(), Missing::Nothing, Using::Ritual);
    }
}
