//! The numbers on a fighter's sheet that a knob can change.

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
pub enum FighterStat {
    /// The skill with the weapon at this index in the fighter's list.
    Attack(usize),
    Defense(usize),
    BrawlAttack,
    BrawlDefense,
    /// Setting it gives the fighter a shield, if it had none.
    Shield,
    Dodge,
    Hp,
    Wounds,
    Ip,
    Attacks,
    /// The value before the armour's penalty.
    Attribute(Attribute),
    Level,
    Magic,
    Faith,
}

impl FighterStat {
    /// The stats that do not belong to a weapon.
    pub(super) fn without_weapons() -> impl Iterator<Item = Self> + Clone {
        use FighterStat::*;
        let combat = [BrawlAttack, BrawlDefense, Shield, Dodge, Hp, Wounds, Ip, Attacks];
        let attributes = crate::rules::Attribute::iter().map(Attribute);
        combat.into_iter().chain(attributes).chain([Level, Magic, Faith])
    }

    /// All of one fighter's stats. A ranged weapon has no defence.
    pub fn all(scenario: &Scenario, id: FighterId) -> impl Iterator<Item = Self> {
        let scene = &scenario.opening;
        let weapons = scene.fighter(id).attack.weapons.trained.iter().enumerate();
        let skills = weapons.flat_map(|(index, &(weapon, _))| {
            let parries = scene.whole().weapon(Some(weapon)).range.is_none();
            std::iter::once(Self::Attack(index)).chain(parries.then_some(Self::Defense(index)))
        });
        skills.chain(Self::without_weapons())
    }

    /// Its name in a flag.
    pub fn field(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.into(),
            _ => self.into(),
        }
    }

    pub(super) fn range(self) -> RangeInclusive<i32> {
        let (min, limit) = match self {
            Self::Attacks => (1, Limit::Attacks),
            Self::Hp => (1, Limit::Number),
            _ => (0, Limit::Number),
        };
        min..=limit.max() as i32
    }

    pub(super) fn get(self, scenario: &Scenario, id: FighterId) -> Option<i32> {
        let raw = scenario.file.fighters.get(id.0)?;
        let fighter = scenario.opening.fighter(id);
        let (attack, defense) = (&fighter.attack.weapons, &fighter.defense.parry);
        let written = |stat: i64| stat.try_into().ok();
        match self {
            Self::Attack(index) => Some(attack.trained.get(index)?.1.0),
            Self::Defense(index) => Some(defense.trained.get(index)?.1.0),
            Self::BrawlAttack => Some(attack.brawl.0),
            Self::BrawlDefense => Some(defense.brawl.0),
            Self::Shield => written(raw.shield?),
            Self::Dodge => raw.dodge.map_or(Some(fighter.attribute(Attribute::Agi).0), written),
            Self::Hp => Some(fighter.health.maximum.0),
            Self::Wounds => written(raw.wounds),
            Self::Ip => Some(fighter.ip.plain.0),
            Self::Attacks => fighter.attack.blows.try_into().ok(),
            Self::Attribute(attribute) => {
                written(raw.attribute(attribute).unwrap_or(DEFAULT_ATTRIBUTE))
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
            Self::Attack(index) => {
                let weapon = raw.weapons.get_mut(index)?;
                weapon.attack = Some(number);
                weapon.points.attack = None;
            }
            Self::Defense(index) => {
                let weapon = raw.weapons.get_mut(index)?;
                weapon.defense = Some(number);
                weapon.points.defense = None;
            }
            Self::BrawlAttack => raw.brawl.attack = Some(number),
            Self::BrawlDefense => raw.brawl.defense = Some(number),
            Self::Shield => raw.shield = Some(number),
            Self::Dodge => raw.dodge = Some(number),
            Self::Hp => raw.hp = Some(number),
            Self::Wounds => raw.wounds = number,
            Self::Ip => raw.ip = Some(number),
            Self::Attacks => raw.attacks = Some(number),
            Self::Attribute(attribute) => *raw.attribute_mut(attribute) = Some(number),
            Self::Level => raw.level = Some(number),
            Self::Magic => raw.magic = number,
            Self::Faith => raw.faith = number,
        }
        Some(())
    }
}
