//! The figures on a fighter's sheet that a knob can change.

use strum::{IntoEnumIterator, IntoStaticStr};

use super::{KnobDomain, KnobValue};
use crate::{
    board::Facing,
    rules::{Attribute, FighterId},
    scenario::{
        ARMOURY, Limit, Scenario,
        file::{DEFAULT_ATTRIBUTE, FighterFile, WeaponFile},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FighterStat {
    /// The skill with the weapon at this index in the fighter's list.
    Attack(usize),
    Defense(usize),
    Damage(usize),
    /// The normal range. The maximum gives way to it, and it to the maximum.
    Range(usize),
    MaxRange(usize),
    At,
    Facing,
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
        let combat =
            [BrawlAttack, BrawlDefense, Shield, Dodge, Hp, Wounds, Ip, Attacks, At, Facing];
        let attributes = crate::rules::Attribute::iter().map(Attribute);
        combat.into_iter().chain(attributes).chain([Level, Magic, Faith])
    }

    pub(super) fn of_weapon(index: usize) -> [Self; 5] {
        [Self::Attack, Self::Defense, Self::Damage, Self::Range, Self::MaxRange]
            .map(|stat| stat(index))
    }

    /// The index of the weapon that it belongs to.
    pub fn weapon(self) -> Option<usize> {
        match self {
            Self::Attack(index)
            | Self::Defense(index)
            | Self::Damage(index)
            | Self::Range(index)
            | Self::MaxRange(index) => Some(index),
            _ => None,
        }
    }

    /// All of one fighter's stats. A ranged weapon has no defence, and a melee weapon no range.
    pub fn all(scenario: &Scenario, id: FighterId) -> impl Iterator<Item = Self> {
        let scene = &scenario.opening;
        let weapons = scene.fighter(id).attack.weapons.trained.iter().enumerate();
        let of_weapons = weapons.flat_map(|(index, &(weapon, _))| {
            let ranged = scene.whole().weapon(Some(weapon)).range.is_some();
            Self::of_weapon(index).into_iter().filter(move |stat| match stat {
                Self::Defense(_) => !ranged,
                Self::Range(_) | Self::MaxRange(_) => ranged,
                _ => true,
            })
        });
        of_weapons.chain(Self::without_weapons())
    }

    /// Its name in a flag.
    pub fn field(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.into(),
            _ => self.into(),
        }
    }

    pub(super) fn domain(self) -> KnobDomain {
        let (min, limit) = match self {
            Self::Damage(_) => return KnobDomain::Dice,
            Self::At => return KnobDomain::Cells,
            Self::Facing => {
                return KnobDomain::Choices(Facing::iter().map(KnobValue::Facing).collect());
            }
            Self::Attacks => (1, Limit::Attacks),
            Self::Hp | Self::Range(_) | Self::MaxRange(_) => (1, Limit::Number),
            _ => (0, Limit::Number),
        };
        KnobDomain::Numbers(min..=limit.max() as i32)
    }

    pub(super) fn get(self, scenario: &Scenario, id: FighterId) -> Option<KnobValue> {
        let raw = scenario.file.fighters.get(id.0)?;
        let fighter = scenario.opening.fighter(id);
        let (attack, defense) = (&fighter.attack.weapons, &fighter.defense.parry);
        let written = |stat: i64| stat.try_into().ok();
        let weapon = |index: usize| {
            Some(scenario.opening.whole().weapon(Some(attack.trained.get(index)?.0)))
        };
        let number = match self {
            Self::Damage(index) => return Some(KnobValue::Dice(weapon(index)?.damage)),
            Self::At => return Some(KnobValue::Cell(fighter.at())),
            Self::Facing => return Some(KnobValue::Facing(fighter.stance.facing)),
            Self::Range(index) => Some(weapon(index)?.range?.normal.0),
            Self::MaxRange(index) => Some(weapon(index)?.range?.maximum.0),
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
        };
        number.map(KnobValue::Number)
    }

    /// None if the fighter has no such weapon, or the value is of another kind.
    pub(super) fn set(self, raw: &mut FighterFile, value: KnobValue) -> Option<()> {
        match (self, value) {
            (_, KnobValue::Number(number)) => self.set_number(raw, number.into())?,
            (Self::At, KnobValue::Cell(cell)) => raw.at = cell,
            (Self::Facing, KnobValue::Facing(facing)) => raw.facing = facing,
            (Self::Damage(index), KnobValue::Dice(dice)) => {
                raw.weapons.get_mut(index)?.damage = Some(dice.to_string())
            }
            (Self::Range(index), KnobValue::Ranges(range)) => {
                raw.weapons.get_mut(index)?.range =
                    Some((range.normal.0.into(), range.maximum.0.into()));
            }
            _ => return None,
        }
        Some(())
    }

    fn set_number(self, raw: &mut FighterFile, number: i64) -> Option<()> {
        let ranges =
            |weapon: &WeaponFile| weapon.range.or_else(|| ARMOURY.weapon(&weapon.name)?.range);
        match self {
            Self::Damage(_) | Self::At | Self::Facing => return None,
            Self::Range(index) => {
                let weapon = raw.weapons.get_mut(index)?;
                weapon.range = Some((number, ranges(weapon)?.1.max(number)));
            }
            Self::MaxRange(index) => {
                let weapon = raw.weapons.get_mut(index)?;
                weapon.range = Some((ranges(weapon)?.0.min(number), number));
            }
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
