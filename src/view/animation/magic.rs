//! What each kind of spell looks and sounds like.

use super::Cue;
use crate::{
    rules::{Effect, damage::DamageKind},
    view::{Rgba8, art::EffectShape},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpellLook {
    /// What flies to the target, and what shows there.
    pub shapes: [EffectShape; 2],
    pub colour: Rgba8,
    pub cue: Cue,
}

impl SpellLook {
    fn new(shapes: [EffectShape; 2], colour: u32, cue: Cue) -> Self {
        Self { shapes, colour: Rgba8::hex(colour), cue }
    }

    pub fn of(effect: &Effect) -> Self {
        use EffectShape::*;
        match effect {
            Effect::Harm { kind, .. } => Self::of_harm(*kind),
            Effect::Poison { .. } => Self::of_harm(DamageKind::Poison),
            Effect::Heal { .. } => Self::new([Sparks, Crosses], 0x9cf08a, Cue::Healing),
            Effect::Ward { .. } => Self::new([Sparks, Dome], 0x8cc8ff, Cue::Healing),
            Effect::Haste { .. } | Effect::Modifier { by: 0.., .. } => {
                Self::new([Sparks, Chevrons], 0xffd45c, Cue::Healing)
            }
            Effect::Modifier { .. } | Effect::Mark { .. } => {
                Self::new([Spiral, Spiral], 0xc490ff, Cue::Spell)
            }
            Effect::Blindness { .. } => Self::new([Sparks, Burst], 0xffffff, Cue::Spell),
            Effect::Darkness { .. } => Self::new([Cloud, Cloud], 0x140c2c, Cue::Spell),
        }
    }

    pub fn of_harm(kind: DamageKind) -> Self {
        use EffectShape::*;
        match kind {
            DamageKind::Fire => Self::new([Flame, Burst], 0xff8c28, Cue::Fire),
            DamageKind::Electric => Self::new([Bolt, Sparks], 0xd8f0ff, Cue::Thunder),
            DamageKind::Cold => Self::new([Snowflake, Snowflake], 0xb4ecff, Cue::Spell),
            DamageKind::Acid => Self::new([Splash, Bubbles], 0xd4f03c, Cue::Fire),
            DamageKind::Poison => Self::new([Bubbles, Bubbles], 0x6cc84c, Cue::Spell),
            DamageKind::Gas => Self::new([Cloud, Cloud], 0xa8c070, Cue::Fire),
            DamageKind::Kinetic
            | DamageKind::Ballistic
            | DamageKind::Pressure
            | DamageKind::Fall => Self::new([Arc, Hoop], 0xe8e0d0, Cue::Thunder),
        }
    }
}
