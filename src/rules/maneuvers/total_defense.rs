//! Total defence (Defesa Total): one more defence for each attack given up.

use super::prelude::*;
use crate::rules::{OrderKind, defense::DefenseChange};

pub const RULES: ManeuverRules = ManeuverRules {
    excludes: |other| other.is_blow() || other == OrderKind::Run,
    defense: |fighter, _| DefenseChange::Extra(fighter.attack.blows),
    ..ManeuverRules::ACTION
};

pub(super) fn offer(offers: &mut Offers) {
    offers.add_plain(Order::TotalDefense);
}
