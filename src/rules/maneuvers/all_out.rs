//! All-out attack (Ataque Total, Carga): one harder blow, which may charge, and no defence.

use super::{
    attack,
    blow::{AttackModifier, BlowRules, WeaponUse},
    prelude::*,
};
use crate::rules::{OrderKind, damage::DamageSpec, defense::DefenseChange, odds::Reason};

pub const RULES: ManeuverRules = ManeuverRules {
    excludes: OrderKind::is_blow,
    defense: |_, _| DefenseChange::LoseAll,
    blow: Some(BLOW),
    ..ManeuverRules::ACTION
};

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::AllOut { target, weapon },
    weapon: WeaponUse::Melee,
    charges: true,
    modifier: |rules| Some((Reason::AllOut, AttackModifier::Bonus(rules.all_out_attack))),
    damage: |rules, _, plain| {
        Some(DamageSpec {
            maneuver_bonus: rules.all_out_damage,
            least_impact: rules.all_out_impact,
            ..plain
        })
    },
    ..attack::BLOW
};
