//! Throw: a shot with a melee weapon, at its melee skill.

use super::{
    attack,
    blow::{BlowRules, WeaponUse},
    prelude::*,
};

pub const RULES: ManeuverRules = ManeuverRules { blow: Some(BLOW), ..attack::RULES };

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::Throw { target, weapon },
    weapon: WeaponUse::Thrown,
    ..attack::BLOW
};
