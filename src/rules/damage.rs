//! From the dice of a hit to the hit points lost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::{ActiveEffect, Dice, Fighter, Hp, Percent};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    EnumIter,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DamageKind {
    #[default]
    Kinetic,
    Ballistic,
    Fire,
    Gas,
    Electric,
    Acid,
    Cold,
    Pressure,
    Fall,
    Poison,
}

impl DamageKind {
    /// The kinds that plain IP stops, and that always deal their impact.
    pub fn is_physical(self) -> bool {
        matches!(self, Self::Kinetic | Self::Ballistic)
    }

    pub fn can_be_warded(self) -> bool {
        !matches!(self, Self::Fall | Self::Poison)
    }
}

/// A fighter's IP.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Protection {
    pub plain: Hp,
    /// Indexed by [`DamageKind`].
    pub wards: [Hp; DamageKind::COUNT],
}

impl Protection {
    /// The IP against one kind of damage, with the wards among these effects.
    pub fn against(&self, kind: DamageKind, effects: &[ActiveEffect]) -> Hp {
        let plain = if kind.is_physical() { self.plain } else { Hp::ZERO };
        let conjured = effects.iter().filter_map(|active| active.effect.ward_against(kind));
        plain + self.wards[kind as usize] + conjured.sum()
    }
}

/// All that decides a hit's damage, but for the dice and whether it is critical.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageSpec {
    pub dice: Dice,
    pub kind: DamageKind,
    pub strength: Hp,
    pub maneuver_bonus: Hp,
    /// What its maneuver raises the impact to.
    pub least_impact: Hp,
    /// What a called shot adds.
    pub added: Percent,
    pub added_by_a_critical: Percent,
    pub ip: Hp,
    /// The victim is immune to its kind.
    pub harmless: bool,
    /// The victim's heroic points, if they help against it.
    pub heroic: Hp,
}

/// The stages of one hit's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamageTotals {
    /// Dice and bonuses.
    pub base: Hp,
    /// After a critical or a called shot.
    pub boosted: Hp,
    /// After IP, and no less than the impact. Once the hit has landed, after heroic points too.
    pub dealt: Hp,
    /// What heroic points cancelled when it landed.
    pub heroic: Hp,
}

impl DamageSpec {
    /// Dice to which no strength or maneuver adds.
    pub fn plain(dice: Dice, kind: DamageKind, victim: &Fighter) -> Self {
        let is_heroic = victim.is_conscious() && kind != DamageKind::Poison;
        Self {
            dice,
            kind,
            strength: Hp::ZERO,
            maneuver_bonus: Hp::ZERO,
            least_impact: Hp::ZERO,
            added: Percent::NONE,
            added_by_a_critical: Percent::NONE,
            ip: victim.ip_against(kind),
            harmless: victim.is_immune(kind.into()),
            heroic: if is_heroic { victim.status.heroic } else { Hp::ZERO },
        }
    }

    /// The same by surprise, against which heroic points do not help.
    pub fn by_surprise(self, surprise: bool) -> Self {
        Self { heroic: if surprise { Hp::ZERO } else { self.heroic }, ..self }
    }

    pub fn bonus(&self) -> Hp {
        self.strength + self.maneuver_bonus
    }

    /// The dice with every flat bonus folded in, as a player would say them.
    pub fn full_dice(&self) -> Dice {
        Dice { bonus: self.dice.bonus + self.bonus().0, ..self.dice }
    }

    /// The least that a hit deals, whatever the IP.
    pub fn impact(&self) -> Hp {
        if !self.kind.is_physical() {
            return Hp::ZERO;
        }
        (Hp(1) + self.strength.max(Hp::ZERO)).max(self.least_impact)
    }

    /// What a called shot and a critical add between them.
    pub fn boost(&self, critical: bool) -> Percent {
        self.added + if critical { self.added_by_a_critical } else { Percent::NONE }
    }

    /// The damage of a hit on someone with no IP.
    pub fn before_ip(&self, dice_total: i32, critical: bool) -> DamageTotals {
        let base = (Hp(dice_total) + self.bonus()).max(Hp::ZERO);
        let boosted = base + base.scaled(self.boost(critical));
        DamageTotals { base, boosted, dealt: self.after_ip(boosted, Hp::ZERO), heroic: Hp::ZERO }
    }

    /// What is dealt of some damage, through this much IP.
    pub fn after_ip(&self, boosted: Hp, ip: Hp) -> Hp {
        if self.harmless { Hp::ZERO } else { (boosted - ip).max(self.impact()) }
    }

    pub fn totals(&self, dice_total: i32, critical: bool) -> DamageTotals {
        let totals = self.before_ip(dice_total, critical);
        DamageTotals { dealt: self.after_ip(totals.boosted, self.ip), ..totals }
    }

    /// Each damage that a hit may deal before heroic points, with its probability. Amounts may repeat.
    pub fn outcomes(&self, critical: bool) -> impl Iterator<Item = (Hp, f64)> {
        self.dice.totals().map(move |(total, share)| (self.totals(total, critical).dealt, share))
    }

    pub fn mean(&self, critical: bool) -> f64 {
        self.outcomes(critical).map(|(dealt, share)| f64::from(dealt.0) * share).sum()
    }
}

/// The probability of losing each number of hit points, misses included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution(pub BTreeMap<Hp, f64>);

impl Distribution {
    pub fn add(&mut self, damage: Hp, probability: f64) {
        if probability > 0.0 {
            *self.0.entry(damage).or_default() += probability;
        }
    }

    pub fn expected(&self) -> f64 {
        self.0.iter().fold(0.0, |sum, (damage, share)| sum + f64::from(damage.0) * share)
    }

    pub fn chance_of_at_least(&self, damage: Hp) -> f64 {
        self.0.range(damage..).fold(0.0, |sum, (_, share)| sum + share)
    }
}
