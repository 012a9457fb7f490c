//! What an animation says and sounds, apart from what it draws.

use strum::EnumIter;

use crate::rules::{Effect, Hp, Name, defense::DefenseKind};

/// A word or a number that rises over a token.
#[derive(Clone, Debug, PartialEq)]
pub enum Callout {
    Wound(Hp),
    Critical(Hp),
    Healing(Hp),
    Miss,
    Stopped(DefenseKind),
    /// A hit of which armour let this much through: nothing, or only its impact.
    Armor(Hp),
    FromBehind,
    LostHold,
    OrderLost,
    Revealed,
    Effect(Name, Effect),
    Unaffected,
    KnockedDown,
    Arrived,
    Yielded,
}

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Cue {
    Step,
    Swing,
    Steel,
    Wood,
    Armor,
    Wound,
    Critical,
    Bowstring,
    Fire,
    Thunder,
    Spell,
    Healing,
    Fall,
    Dice,
    Victory,
    Defeat,
}
