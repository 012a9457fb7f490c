//! Everything that decides what a fighter's miniature looks like.

use bevy::math::{Vec2, vec2};

use super::guess;
use crate::{
    language::Gender,
    rules::{Condition, Fighter, Figure, SideId, Thing, WeaponLook},
    view::Rgba8,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Miniature {
    pub side: SideId,
    pub figure: Figure,
    /// None for bare hands, and for claws and teeth.
    pub weapon: Option<WeaponLook>,
    pub has_shield: bool,
    pub armor: ArmorLook,
    pub has_long_hair: bool,
    pub is_mounted: bool,
    pub is_lying: bool,
    /// Picks the shades by which fighters of one kind differ.
    pub variant: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArmorLook {
    None,
    Leather,
    Mail,
    Plate,
}

const VARIANTS: usize = 6;

impl Miniature {
    pub fn of(fighter: &Fighter, things: &[Thing]) -> Self {
        let mut in_hand = fighter.held_weapons(things).filter(|(_, weapon)| !weapon.natural);
        let armor = match fighter.ip.plain.0 {
            ..=0 => ArmorLook::None,
            1 => ArmorLook::Leather,
            2..=4 => ArmorLook::Mail,
            5.. => ArmorLook::Plate,
        };
        Self {
            side: fighter.side(),
            figure: fighter.profile.figure.unwrap_or_else(|| guess::figure(fighter, things)),
            weapon: in_hand
                .next()
                .map(|(_, weapon)| weapon.look)
                .filter(|_| !fighter.health.yielded),
            has_shield: fighter.held_shield(things).is_some(),
            armor,
            has_long_hair: fighter.profile.noun.gender == Some(Gender::Feminine),
            is_mounted: fighter.status.horse.is_some(),
            is_lying: (!fighter.is_conscious() && !fighter.health.yielded)
                || fighter.is(Condition::Prone),
            // By name, so that it stays the same from one battle to the next.
            variant: (fighter.name().bytes().map(usize::from).sum::<usize>() % VARIANTS) as u8,
        }
    }

    /// A swordsman, to stand for a whole side.
    pub fn of_side(side: SideId) -> Self {
        Self {
            side,
            figure: Figure::Person,
            weapon: Some(WeaponLook::Sword),
            has_shield: false,
            armor: ArmorLook::None,
            has_long_hair: false,
            is_mounted: false,
            is_lying: false,
            variant: 0,
        }
    }

    /// Whether it walks on two legs, and so has hands.
    pub fn is_upright_kind(self) -> bool {
        use Figure::*;
        match self.figure {
            Person | Rogue | Mage | Priest | Goblin | Orc | Ogre | Troll | Skeleton | Zombie
            | Ghoul | Golem => true,
            Wraith | Rat | Wolf | Boar | Lion | Bear | Spider | Bat | Wyvern | Dragon => false,
        }
    }

    /// How large it is beside a person.
    pub fn stature(self) -> f32 {
        match self.figure {
            Figure::Goblin => 0.82,
            Figure::Orc => 1.1,
            Figure::Ogre | Figure::Troll | Figure::Golem => 1.36,
            _ => 1.0,
        }
    }

    pub fn weapon_in_hand(self) -> Option<WeaponLook> {
        self.weapon.filter(|_| self.is_upright_kind() && !self.is_lying)
    }

    /// Where its weapon is held.
    pub fn hand(self) -> Vec2 {
        self.stature()
            * if self.weapon == Some(WeaponLook::Bow) { vec2(0.33, 0.0) } else { vec2(0.17, 0.27) }
    }

    pub(super) fn livery(self) -> Rgba8 {
        Rgba8::of_side(self.side).lit(0.9)
    }

    pub(super) fn hair(self) -> Rgba8 {
        const HAIR: [u32; VARIANTS] = [0x6b4020, 0xd9b25c, 0x33261c, 0xa8481f, 0x4e3018, 0xb5afa3];
        Rgba8::hex(HAIR[usize::from(self.variant)])
    }

    /// Its skin, fur or scales.
    pub(super) fn skin(self) -> Rgba8 {
        const PEOPLE: [u32; VARIANTS] =
            [0xe3b48c, 0xf0c9a4, 0x9a6540, 0xe8bd98, 0xc48a5c, 0xd9a57c];
        let variant = usize::from(self.variant);
        let colour = match self.figure {
            Figure::Person | Figure::Rogue | Figure::Mage | Figure::Priest => {
                return Rgba8::hex(PEOPLE[variant]);
            }
            Figure::Goblin => 0x9cc94a,
            Figure::Orc => 0x6c9a52,
            Figure::Ogre => 0xd0a071,
            Figure::Troll => 0x5f9a8c,
            Figure::Skeleton => 0xece4cc,
            Figure::Zombie => 0x93ab7c,
            Figure::Ghoul => 0xc2b6cc,
            Figure::Wraith => 0xa9dfe6,
            Figure::Golem => 0x9d9a92,
            Figure::Rat => 0x98826c,
            Figure::Wolf => 0xa2a6aa,
            Figure::Boar => 0x7d5a40,
            Figure::Lion => 0xe0b25e,
            Figure::Bear => 0x8a5a30,
            Figure::Spider => 0x6a5a78,
            Figure::Bat => 0x86665e,
            Figure::Wyvern => 0x5fa06a,
            Figure::Dragon => 0xcc4430,
        };
        Rgba8::hex(colour).lit([1.0, 0.86, 1.07, 0.92, 1.03, 0.8][variant])
    }
}
