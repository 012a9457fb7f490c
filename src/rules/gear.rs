//! Weapons, shields and items, and the two hands that hold them.

use std::sync::Arc;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Dice, EffectSpec, OnHit, damage::DamageKind};
use crate::board::Metres;

/// What a thing, a power or a skill is called.
#[derive(Clone, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(Arc<str>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

/// One particular thing in a battle, wherever it has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub name: Name,
    pub kind: ThingKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ThingKind {
    Weapon(Weapon),
    Shield,
    Item(Item),
}

impl Thing {
    pub fn weapon(&self) -> Option<&Weapon> {
        match &self.kind {
            ThingKind::Weapon(weapon) => Some(weapon),
            _ => None,
        }
    }

    pub fn item(&self) -> Option<&Item> {
        match &self.kind {
            ThingKind::Item(item) => Some(item),
            _ => None,
        }
    }

    pub fn is_shield(&self) -> bool {
        matches!(self.kind, ThingKind::Shield)
    }

    pub fn hands(&self) -> usize {
        match self.weapon() {
            Some(weapon) if weapon.natural => 0,
            Some(weapon) if weapon.two_handed => 2,
            _ => 1,
        }
    }

    /// Whether it is a part of the body.
    pub fn is_natural(&self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.natural)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub damage: Dice,
    pub kind: DamageKind,
    pub range: Option<WeaponRange>,
    pub adds_strength: bool,
    pub two_handed: bool,
    pub look: WeaponLook,
    pub natural: bool,
    /// Its ranges when thrown, if it is a melee weapon that can be.
    pub thrown: Option<WeaponRange>,
    /// The shots that are left, if they are counted.
    pub ammo: Option<u32>,
    pub on_hit: Option<OnHit>,
}

impl Weapon {
    /// What one percent of attack with it costs to learn.
    pub fn points_per_percent(&self) -> i32 {
        if self.range.is_some() { 2 } else { 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.ammo == Some(0)
    }

    pub const BRAWL: Self = Self {
        damage: Dice::new(1, 4),
        kind: DamageKind::Kinetic,
        range: None,
        adds_strength: true,
        two_handed: false,
        look: WeaponLook::Fist,
        natural: false,
        thrown: None,
        ammo: None,
        on_hit: None,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponRange {
    pub normal: Metres,
    pub maximum: Metres,
}

/// The picture that stands for a weapon. No rule reads it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum WeaponLook {
    Sword,
    Dagger,
    Axe,
    Mace,
    Spear,
    Bow,
    Fist,
    Claws,
    Bite,
    Horns,
    Sting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub spec: Option<EffectSpec>,
    /// Used up by its effect.
    pub spent: bool,
    pub fragile: bool,
    pub text: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemKind {
    /// Drunk straight from the pack.
    Potion,
    /// A map, a book or a scroll: read straight from the pack.
    Writing,
    /// Used from the hand.
    #[default]
    Tool,
}

/// What a fighter carries.
#[derive(Debug, Default, PartialEq)]
pub struct Gear {
    /// With the natural weapons, which take no hand.
    pub held: SmallVec<[ThingId; 2]>,
    pub pack: SmallVec<[ThingId; 4]>,
}

/// By hand, since a `SmallVec` clones its items one by one, and the computer copies many fighters.
impl Clone for Gear {
    fn clone(&self) -> Self {
        Self { held: SmallVec::from_slice(&self.held), pack: SmallVec::from_slice(&self.pack) }
    }
}

impl Gear {
    const HANDS: usize = 2;

    pub fn carried(&self) -> impl Iterator<Item = ThingId> {
        self.held.iter().chain(&self.pack).copied()
    }

    pub fn has_hands_for(&self, thing: ThingId, things: &[Thing]) -> bool {
        let needed = self.held.iter().chain([&thing]).map(|id| things[id.0].hands());
        needed.sum::<usize>() <= Self::HANDS
    }

    /// Takes a thing in hand, putting away what must make room: the latest first, a shield last.
    pub fn ready(&mut self, thing: ThingId, things: &[Thing]) {
        while !self.has_hands_for(thing, things) {
            let in_hand = |id: &ThingId| !things[id.0].is_natural();
            let spare = self.held.iter().rposition(|id| in_hand(id) && !things[id.0].is_shield());
            let Some(spare) = spare.or_else(|| self.held.iter().position(in_hand)) else { break };
            self.pack.push(self.held.remove(spare));
        }
        // Before any natural weapons at the end, so that it is used in place of them.
        let place = self.held.iter().rposition(|id| !things[id.0].is_natural());
        self.held.insert(place.map_or(0, |last| last + 1), thing);
    }

    pub fn remove(&mut self, thing: ThingId) {
        self.held.retain(|id| *id != thing);
        self.pack.retain(|id| *id != thing);
    }
}
