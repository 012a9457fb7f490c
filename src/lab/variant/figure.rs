//! The numbers on a fighter's sheet that a knob can turn.

use std::ops::RangeInclusive;

use strum::{IntoEnumIterator, IntoStaticStr};

use crate::{
    rules::{Attribute, FighterId},
    scenario::{
        Limit, Scenario,
        file::{DEFAULT_ATTRIBUTE, FighterFile},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    /// With the weapon at this place in its list.
    Attack(usize),
    Defense(usize),
    BrawlAttack,
    BrawlDefense,
    /// Gives it a shield, if it had none.
    Shield,
    Dodge,
    Hp,
    Wounds,
    Ip,
    Attacks,
    /// Before armour.
    Attribute(Attribute),
    Level,
    Magic,
    Faith,
}

impl Figure {
    /// Those that belong to no weapon.
    pub(super) fn personal() -> impl Iterator<Item = Self> + Clone {
        use Figure::*;
        let combat = [BrawlAttack, BrawlDefense, Shield, Dodge, Hp, Wounds, Ip, Attacks];
        let attributes = crate::rules::Attribute::iter().map(Attribute);
        combat.into_iter().chain(attributes).chain([Level, Magic, Faith])
    }

    /// All of one fighter's. A ranged weapon has no defence to turn.
    pub fn all(scenario: &Scenario, id: FighterId) -> impl Iterator<Item = Self> {
        let scene = &scenario.opening;
        let weapons = scene.fighter(id).attack.weapons.trained.iter().enumerate();
        let skills = weapons.flat_map(|(place, &(weapon, _))| {
            let parries = scene.whole().weapon(Some(weapon)).range.is_none();
            std::iter::once(Self::Attack(place)).chain(parries.then_some(Self::Defense(place)))
        });
        skills.chain(Self::personal())
    }

    /// Its name in a flag.
    pub fn field(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.into(),
            _ => self.into(),
        }
    }

    pub(super) fn range(self) -> RangeInclusive<i32> {
        let (least, limit) = match self {
            Self::Attacks => (1, Limit::Attacks),
            Self::Hp => (1, Limit::Figure),
            _ => (0, Limit::Figure),
        };
        least..=limit.most() as i32
    }

    pub(super) fn of(self, scenario: &Scenario, id: FighterId) -> Option<i32> {
        let raw = scenario.file.fighters.get(id.0)?;
        let fighter = scenario.opening.fighter(id);
        let (attack, defense) = (&fighter.attack.weapons, &fighter.defense.parry);
        let written = |figure: i64| figure.try_into().ok();
        match self {
            Self::Attack(place) => Some(attack.trained.get(place)?.1.0),
            Self::Defense(place) => Some(defense.trained.get(place)?.1.0),
            Self::BrawlAttack => Some(attack.brawl.0),
            Self::BrawlDefense => Some(defense.brawl.0),
            Self::Shield => written(raw.shield?),
            Self::Dodge => raw.dodge.map_or(Some(fighter.attribute(Attribute::Agi).0), written),
            Self::Hp => Some(fighter.health.maximum.0),
            Self::Wounds => written(raw.wounds),
            Self::Ip => Some(fighter.ip.plain.0),
            Self::Attacks => fighter.attack.blows.try_into().ok(),
            Self::Attribute(attribute) => {
                written(score(&mut raw.clone(), attribute).unwrap_or(DEFAULT_ATTRIBUTE))
            }
            Self::Level => written(raw.level.unwrap_or(1)),
            Self::Magic => written(raw.magic),
            Self::Faith => written(raw.faith),
        }
    }

    /// None if the fighter has no such weapon.
    pub(super) fn set(self, raw: &mut FighterFile, number: i32) -> Option<()> {
        let number = i64::from(number);
        match self {
            Self::Attack(place) => {
                let weapon = raw.weapons.get_mut(place)?;
                (weapon.attack, weapon.points.attack) = (Some(number), None);
            }
            Self::Defense(place) => {
                let weapon = raw.weapons.get_mut(place)?;
                (weapon.defense, weapon.points.defense) = (Some(number), None);
            }
            Self::BrawlAttack => raw.brawl.attack = Some(number),
            Self::BrawlDefense => raw.brawl.defense = Some(number),
            Self::Shield => raw.shield = Some(number),
            Self::Dodge => raw.dodge = Some(number),
            Self::Hp => raw.hp = Some(number),
            Self::Wounds => raw.wounds = number,
            Self::Ip => raw.ip = Some(number),
            Self::Attacks => raw.attacks = Some(number),
            Self::Attribute(attribute) => *score(raw, attribute) = Some(number),
            Self::Level => raw.level = Some(number),
            Self::Magic => raw.magic = number,
            Self::Faith => raw.faith = number,
        }
        Some(())
    }
}

fn score(raw: &mut FighterFile, attribute: Attribute) -> &mut Option<i64> {
    match attribute {
        Attribute::Con => &mut raw.con,
        Attribute::Str => &mut raw.str,
        Attribute::Dex => &mut raw.dex,
        Attribute::Agi => &mut raw.agi,
        Attribute::Int => &mut raw.int,
        Attribute::Will => &mut raw.will,
        Attribute::Per => &mut raw.per,
        Attribute::Cha => &mut raw.cha,
    }
}
