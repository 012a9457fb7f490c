//! Disarm (Desarme): half the attack and no damage, to strike the weapon from an enemy's hand.

use std::cmp::Reverse;

use super::{
    attack,
    blow::{AttackModifier, BlowRules, WeaponUse},
    prelude::*,
};
use crate::{
    board::{Cell, Metres},
    rules::{Fighter, Percent, ThingId, View, odds::Reason},
};

/// How far a critical disarm throws a weapon that is not caught.
pub const CRITICAL_THROW: Metres = Metres(5);
/// No weapon flies farther than this in search of somewhere to land.
const LONGEST_THROW: Metres = Metres(12);

pub const RULES: ManeuverRules = ManeuverRules { blow: Some(BLOW), ..attack::RULES };

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::Disarm { target, weapon },
    weapon: WeaponUse::Melee,
    modifier: |_| Some((Reason::Disarm, AttackModifier::Scaled(Percent::HALF))),
    damage: |_, _, _| None,
    struck_thing: |view, _, target| struck_weapon(view, target).map(Some),
    ..attack::BLOW
};

/// The weapon that a disarm would strike from its target's hand.
pub fn struck_weapon(view: View, target: &Fighter) -> Result<ThingId, Refusal> {
    let mut in_hand = target.held_weapons(view.things()).filter(|(_, weapon)| !weapon.natural);
    in_hand.next().map(|(id, _)| id).ok_or(Refusal::TargetUnarmed)
}

/// Where that weapon lands: out of both fighters' reach, and `at_least` that far where there is
/// room. It flies through no wall.
pub fn landing(view: View, attacker: Cell, victim: Cell, at_least: Metres) -> Cell {
    let map = view.map();
    let spots = victim.square(LONGEST_THROW.0).filter(|&cell| {
        map.is_walkable(cell)
            && !map.at_hand(victim, cell)
            && !map.at_hand(attacker, cell)
            && map.has_sight(victim, cell)
    });
    // The nearest that is far enough, or else the farthest; and then away from the attacker.
    let best = spots.min_by_key(|&cell| {
        let too_near = cell.is_nearer_than(at_least, victim);
        let distance = cell.distance_squared(victim);
        let rank = if too_near { -distance } else { distance };
        (too_near, rank, Reverse(cell.distance_squared(attacker)))
    });
    best.unwrap_or(victim)
}
