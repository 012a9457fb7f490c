//! A plain blow or shot.

use super::{
    blow::{BlowRules, WeaponUse},
    prelude::*,
};

pub const RULES: ManeuverRules = ManeuverRules {
    cost: ActionCost::Attack,
    repeatable: true,
    blow: Some(BLOW),
    ..ManeuverRules::ACTION
};

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::Attack { target, weapon },
    weapon: WeaponUse::Any,
    contest: None,
    charges: false,
    modifier: |_| None,
    damage: |_, _, plain| Some(plain),
    struck_thing: |_, _, _| Ok(None),
};
