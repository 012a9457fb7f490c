//! Ready: one plain blow, held for the first enemy that it can strike.

use super::prelude::*;
use crate::{
    board::Metres,
    rules::{Fighter, OrderKind, View, legality, senses},
};

pub const RULES: ManeuverRules = ManeuverRules {
    excludes: |other| other.is_blow() || other == OrderKind::TotalDefense,
    ..ManeuverRules::ACTION
};

pub(super) fn offer(offers: &mut Offers) {
    offers.add_plain(Order::Ready { facing: None });
}

/// The blow that a ready fighter would strike now: at the nearest enemy in reach or, with a ranged
/// weapon, in sight and normal range.
pub fn held_blow(view: View, holder: &Fighter) -> Option<DeclaredOrder> {
    let view = view.as_known_to(holder);
    let range = view.weapon(holder.first_weapon(view.things())).range.map(|range| range.normal);
    let is_near = |enemy: &&Fighter| match range {
        Some(normal) => holder.at().is_within(normal, enemy.at()),
        None => view.map().in_reach(holder.at(), enemy.at()),
    };
    let enemies = senses::nearest_enemies(view, holder, range.unwrap_or(Metres(1)));
    enemies.into_iter().filter(is_near).find_map(|enemy| {
        legality::check(view, holder, &[], &Order::Attack { target: enemy.id, weapon: None }).ok()
    })
}
