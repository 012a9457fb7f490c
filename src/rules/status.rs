//! What is true of a fighter for a while: conditions, effects, an aim, a ritual, a horse.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{
    ActiveEffect, Effect, FighterId, Horse, Order, Points, Power, PowerKind, Round, Stat,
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

/// What has happened so far in this round, for the rules that look back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundFlags {
    pub attacked: bool,
    pub was_attacked: bool,
    pub was_wounded: bool,
    /// Its orders are gone, even if it is healed before its beat.
    pub fell: bool,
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
    pub magic: Points,
    pub faith: Points,
    pub this_round: RoundFlags,
}

impl Status {
    pub fn is(&self, condition: Condition) -> bool {
        let blinded = || self.lasting().any(|effect| matches!(effect, Effect::Blindness { .. }));
        self.conditions.contains(condition) || (condition == Condition::Blind && blinded())
    }

    pub fn is_hasted(&self) -> bool {
        self.lasting().any(|effect| matches!(effect, Effect::Haste { .. }))
    }

    pub fn lasting(&self) -> impl Iterator<Item = Effect> {
        self.effects.iter().map(|lasting| lasting.effect)
    }

    /// The sum of the effects on one figure.
    pub fn modifier(&self, figure: Stat) -> i32 {
        let amounts = self.lasting().map(|effect| match effect {
            Effect::Modifier { to, by, .. } if to == figure => by,
            _ => 0,
        });
        amounts.sum()
    }

    /// The same power again renews its effect, and does not add to it.
    pub fn gain(&mut self, lasting: ActiveEffect) {
        self.effects.retain(|old| old.source != lasting.source);
        self.effects.push(lasting);
        // Sorted, so that nothing depends on which of two simultaneous effects came first.
        self.effects.sort_by(|a, b| a.source.cmp(&b.source));
    }

    pub fn points_for(&self, power: &Power) -> Points {
        match power.kind {
            PowerKind::Miracle => self.faith,
            PowerKind::Spell | PowerKind::Ritual => self.magic,
        }
    }

    /// The rounds already worked on the ritual that this order would carry on.
    pub fn ritual_progress(&self, order: &Order) -> Round {
        let work = self.ritual.as_ref().filter(|work| work.order == *order);
        work.map_or(Round(0), |work| work.done)
    }
}
