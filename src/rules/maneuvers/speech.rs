//! Talking, which distracts, and shouting, which does not.

use std::sync::Arc;

use super::prelude::*;

pub const TALK: ManeuverRules = ManeuverRules::DISTRACTING_ACTION;

pub(super) fn check(check: OrderCheck, words: &str) -> Result<DeclaredOrder, Refusal> {
    require(!words.trim().is_empty(), Refusal::NothingToSay)?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    offers.add(Order::Talk { words: Arc::default() }, Missing::Details, Using::Nothing);
    offers.add(Order::Shout { words: Arc::default() }, Missing::Details, Using::Nothing);
}
