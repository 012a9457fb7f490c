//! All-out attack (Ataque Total, Carga): one harder blow, which may charge, and no defence.

use super::{
    attack,
    blow::{AttackModifier, BlowRules},
    prelude::*,
};
use crate::rules::{
    Hp, OrderKind, Skill, damage::DamageSpec, defense::DefenseChange, odds::Reason,
};

const ATTACK_BONUS: Skill = Skill(10);
const DAMAGE_BONUS: Hp = Hp(2);
const LEAST_IMPACT: Hp = Hp(3);

pub const RULES: ManeuverRules = ManeuverRules {
    excludes: OrderKind::is_blow,
    defense: |_, _| DefenseChange::LoseAll,
    blow: Some(BLOW),
    ..ManeuverRules::ACTION
};

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::AllOut { target, weapon },
    melee_only: true,
    charges: true,
    modifier: Some((Reason::AllOut, AttackModifier::Bonus(ATTACK_BONUS))),
    damage: |_, plain| {
        Some(DamageSpec { maneuver_bonus: DAMAGE_BONUS, least_impact: LEAST_IMPACT, ..plain })
    },
    ..attack::BLOW
};
