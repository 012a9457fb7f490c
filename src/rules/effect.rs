//! The small set of effects over which spells, rituals, miracles and items are data.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Attribute, Dice, Hp, Immunity, Name, Points, Round, damage::DamageKind};
use crate::board::Metres;

/// Generic over its dice, which a file spells as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect<D = Dice> {
    Heal { dice: D },
    Harm { dice: D, kind: DamageKind },
    Ward { kind: DamageKind, ip: Hp, rounds: Round },
    Modifier { to: Stat, by: i32, rounds: Round },
    Blindness { rounds: Round },
    Darkness { radius: Metres, rounds: Round },
    Haste { rounds: Round },
    Poison { dice: D, rounds: Round },
    Mark { name: Name, rounds: Round },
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
        matches!(
            self,
            Self::Harm { .. }
                | Self::Poison { .. }
                | Self::Blindness { .. }
                | Self::Modifier { by: ..0, .. }
        )
    }

    /// The whole rounds that it lasts after the one in which it lands.
    pub fn rounds(&self) -> Option<Round> {
        match *self {
            Self::Heal { .. } | Self::Harm { .. } => None,
            Self::Ward { rounds, .. }
            | Self::Modifier { rounds, .. }
            | Self::Blindness { rounds }
            | Self::Darkness { rounds, .. }
            | Self::Haste { rounds }
            | Self::Poison { rounds, .. }
            | Self::Mark { rounds, .. } => Some(rounds),
        }
    }

    #[cfg(feature = "gui")]
    pub fn rounds_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Heal { .. } | Self::Harm { .. } => None,
            Self::Ward { rounds, .. }
            | Self::Modifier { rounds, .. }
            | Self::Blindness { rounds }
            | Self::Darkness { rounds, .. }
            | Self::Haste { rounds }
            | Self::Poison { rounds, .. }
            | Self::Mark { rounds, .. } => Some(rounds),
        }
    }

    /// What a fighter must be immune to, for this to do nothing to it.
    pub fn immunity(&self) -> Option<Immunity> {
        match *self {
            Self::Heal { .. } => None,
            Self::Harm { kind, .. } => Some(kind.into()),
            Self::Ward { .. } => Some(Immunity::Ward),
            Self::Modifier { .. } => Some(Immunity::Modifier),
            Self::Blindness { .. } => Some(Immunity::Blindness),
            Self::Darkness { .. } => Some(Immunity::Darkness),
            Self::Haste { .. } => Some(Immunity::Haste),
            Self::Poison { .. } => Some(Immunity::Poison),
            Self::Mark { .. } => Some(Immunity::Mark),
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
            Self::Poison { ref dice, rounds } => Effect::Poison { dice: read(dice), rounds },
            Self::Mark { ref name, rounds } => Effect::Mark { name: name.clone(), rounds },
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
#[derive(Clone, Debug, PartialEq)]
pub struct EffectSpec {
    pub effect: Effect,
    pub range: PowerRange,
}

/// What a weapon's wound brings with it.
#[derive(Clone, Debug, PartialEq)]
pub struct OnHit {
    pub effect: Effect,
    /// A test of this spares the victim.
    pub resist: Option<Attribute>,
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

impl ActiveEffect {
    /// The most rounds that a file can give an effect.
    const LONGEST: Round = Round(10_000);

    /// The dice of its harm at a round's upkeep, if it is a poison that landed in an earlier round.
    pub fn poison_at(&self, round: Round) -> Option<Dice> {
        match self.effect {
            Effect::Poison { dice, rounds } if self.until - rounds < round => Some(dice),
            _ => None,
        }
    }

    /// Puts it among a fighter's effects. The same power again renews its effect, and adds none.
    pub fn add_to(mut self, effects: &mut Vec<Self>) {
        // A fresh dose must not spare the victim this round's harm from the old one.
        let landed = self.until - self.effect.rounds().unwrap_or_default();
        let is_working = |old: &Self| old.source == self.source && old.poison_at(landed).is_some();
        if effects.iter().any(is_working)
            && let Effect::Poison { rounds, .. } = &mut self.effect
        {
            *rounds = (*rounds + Round(1)).min(Self::LONGEST);
        }
        effects.retain(|old| old.source != self.source);
        effects.push(self);
        // Sorted, so that nothing depends on which of two simultaneous effects came first.
        effects.sort_by(|a, b| a.source.cmp(&b.source));
    }
}
