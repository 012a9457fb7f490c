//! The small set of effects over which spells, rituals, miracles and items are data.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Dice, Hp, Name, Points, Round, damage::DamageKind};
use crate::board::Metres;

/// Generic over its dice, which a file spells as text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect<D = Dice> {
    Heal { dice: D },
    Harm { dice: D, kind: DamageKind },
    Ward { kind: DamageKind, ip: Hp, rounds: Round },
    Modifier { to: Stat, by: i32, rounds: Round },
    Blindness { rounds: Round },
    Darkness { radius: Metres, rounds: Round },
    Haste { rounds: Round },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    Agi,
    Attack,
    Defense,
    Initiative,
}

impl<D> Effect<D> {
    /// A hostile effect counts as an attack, and needs an enemy for a target.
    pub fn is_hostile(&self) -> bool {
        matches!(self, Self::Harm { .. } | Self::Blindness { .. } | Self::Modifier { by: ..0, .. })
    }

    /// The whole rounds that it lasts after the one in which it lands.
    pub fn rounds(&self) -> Option<Round> {
        match *self {
            Self::Heal { .. } | Self::Harm { .. } => None,
            Self::Ward { rounds, .. }
            | Self::Modifier { rounds, .. }
            | Self::Blindness { rounds }
            | Self::Darkness { rounds, .. }
            | Self::Haste { rounds } => Some(rounds),
        }
    }

    /// The IP that it gives against a kind of damage, if it is such a ward.
    pub fn ward_against(&self, damage: DamageKind) -> Option<Hp> {
        match *self {
            Self::Ward { kind, ip, .. } if kind == damage => Some(ip),
            _ => None,
        }
    }

    pub fn map_dice<E>(&self, read: impl FnOnce(&D) -> E) -> Effect<E> {
        match *self {
            Self::Heal { ref dice } => Effect::Heal { dice: read(dice) },
            Self::Harm { ref dice, kind } => Effect::Harm { dice: read(dice), kind },
            Self::Ward { kind, ip, rounds } => Effect::Ward { kind, ip, rounds },
            Self::Modifier { to, by, rounds } => Effect::Modifier { to, by, rounds },
            Self::Blindness { rounds } => Effect::Blindness { rounds },
            Self::Darkness { radius, rounds } => Effect::Darkness { radius, rounds },
            Self::Haste { rounds } => Effect::Haste { rounds },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PowerRange {
    #[default]
    Oneself,
    Touch,
    Metres(Metres),
}

/// An effect, and how far it carries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectSpec {
    pub effect: Effect,
    pub range: PowerRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PowerKind {
    Spell,
    Ritual,
    Miracle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    pub name: Name,
    pub kind: PowerKind,
    /// In faith points for a miracle, and otherwise in magic points.
    pub cost: Points,
    /// The rounds of work that a ritual takes.
    pub takes: Round,
    pub spec: EffectSpec,
}

/// An effect that is on a fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct ActiveEffect {
    pub source: Name,
    pub effect: Effect,
    /// It ends with this round.
    pub until: Round,
}
