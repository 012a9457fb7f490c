//! What is true of a fighter for a while: conditions, effects, an aim, a ritual, a horse.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{
    ActiveEffect, Effect, FighterId, Horse, Hp, Order, Points, Power, PowerKind, Round, Stat,
    skill_test::Adjustment,
};

#[derive(Debug, EnumSetType, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Prone,
    Blind,
    Deaf,
    Distracted,
    Hidden,
    /// Always true of a whole side, or of none of it.
    Alert,
}

pub type ConditionSet = EnumSet<Condition>;

impl Condition {
    /// Those that a fighter takes from one battle into the next.
    pub(crate) const LASTING: ConditionSet = enumset::enum_set!(Condition::Blind | Condition::Deaf);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub target: FighterId,
    /// Completed in the round before, so that it helps a shot in this one.
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RitualWork {
    /// The order that carries it on. Any other breaks it.
    pub order: Order,
    pub done: Round,
}

impl RitualWork {
    /// The rounds of it that count toward this order.
    pub fn progress_with(&self, order: &Order) -> Round {
        if self.order == *order { self.done } else { Round(0) }
    }
}

/// What has happened so far in this round, for the rules that look back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundFlags {
    pub attacked: bool,
    pub was_attacked: bool,
    pub was_wounded: bool,
    /// Its orders are gone, even if it is healed before its beat.
    pub fell: bool,
    /// It struck a parting blow, and so has had its beat.
    pub acted_early: bool,
    pub aim_spoiled: bool,
    pub worked_ritual: bool,
    pub ruled: Adjustment,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub conditions: ConditionSet,
    pub effects: Vec<ActiveEffect>,
    pub aim: Option<Aim>,
    pub ritual: Option<Box<RitualWork>>,
    pub horse: Option<Horse>,
    /// It is ready, and has yet to strike.
    pub holds_a_blow: bool,
    /// The round in which it joins the battle, until it has.
    pub arrives: Option<Round>,
    pub magic: Points,
    pub faith: Points,
    /// Each cancels a point of damage.
    pub heroic: Hp,
    pub this_round: RoundFlags,
}

impl Status {
    pub fn is(&self, condition: Condition) -> bool {
        let blinded =
            || self.active_effects().any(|effect| matches!(effect, Effect::Blindness { .. }));
        self.conditions.contains(condition) || (condition == Condition::Blind && blinded())
    }

    pub fn is_hasted(&self) -> bool {
        self.active_effects().any(|effect| matches!(effect, Effect::Haste { .. }))
    }

    pub fn is_poisoned(&self) -> bool {
        self.active_effects().any(|effect| matches!(effect, Effect::Poison { .. }))
    }

    pub fn active_effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().map(|active| &active.effect)
    }

    /// The sum of the effects on one figure.
    pub fn modifier(&self, stat: Stat) -> i32 {
        let amounts = self.active_effects().map(|effect| match *effect {
            Effect::Modifier { to, by, .. } if to == stat => by,
            _ => 0,
        });
        amounts.sum()
    }

    pub fn points_for(&self, power: &Power) -> Points {
        match power.kind {
            PowerKind::Miracle => self.faith,
            PowerKind::Spell | PowerKind::Ritual => self.magic,
        }
    }

    /// The rounds already worked on the ritual that this order would carry on.
    pub fn ritual_progress(&self, order: &Order) -> Round {
        self.ritual.as_ref().map_or(Round(0), |work| work.progress_with(order))
    }
}
