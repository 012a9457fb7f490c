//! Shove: strength against strength, to knock an enemy down.

use super::{
    attack,
    blow::{BlowRules, Contest, WeaponUse},
    prelude::*,
};
use crate::rules::{Attribute, Skill};

const FOR_EACH_POINT: i32 = 5;

pub const RULES: ManeuverRules = ManeuverRules { blow: Some(BLOW), ..attack::RULES };

pub const BLOW: BlowRules = BlowRules {
    order: |target, _| Order::Shove { target },
    weapon: WeaponUse::None,
    contest: Some(Contest {
        value: |fighter| Skill(FOR_EACH_POINT * fighter.attribute(Attribute::Str).0),
        least: Skill(5),
        most: Skill(95),
    }),
    damage: |_, _, _| None,
    ..attack::BLOW
};
