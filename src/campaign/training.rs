//! One of the band, and the skill points that it spends: one for each percent of attack or of
//! defence, and two with a ranged weapon.

use serde::{Deserialize, Serialize};

use crate::scenario::{
    ARMOURY,
    file::{DEFAULT_ATTRIBUTE, FighterFile, WeaponFile},
};

/// No skill is trained past this.
const MASTERY: i64 = 100;

/// A figure on a sheet that points can raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Training {
    /// With the weapon at this place in the list.
    Attack(usize),
    Defense(usize),
    Shield,
    Dodge,
    FirstAid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub sheet: FighterFile,
    /// Yet to be spent.
    pub points: i64,
    /// Each percent bought since the last battle, which can still be taken back.
    #[serde(default)]
    bought: Vec<Training>,
}

fn is_ranged(weapon: &WeaponFile) -> bool {
    weapon.range.or_else(|| ARMOURY.weapon(&weapon.name)?.range).is_some()
}

impl Member {
    pub fn new(sheet: FighterFile, points: i64) -> Self {
        Self { sheet, points, bought: Vec::new() }
    }

    pub fn trainings(&self) -> Vec<Training> {
        let with_weapons = self.sheet.weapons.iter().enumerate().flat_map(|(index, weapon)| {
            [Training::Attack(index), Training::Defense(index)]
                .into_iter()
                .take(if is_ranged(weapon) { 1 } else { 2 })
        });
        with_weapons
            .chain(self.sheet.shield.map(|_| Training::Shield))
            .chain([Training::Dodge, Training::FirstAid])
            .collect()
    }

    /// The points for one percent.
    pub fn cost(&self, training: Training) -> i64 {
        let is_a_shot = matches!(training, Training::Attack(index) if self.sheet.weapons.get(index).is_some_and(is_ranged));
        if is_a_shot { 2 } else { 1 }
    }

    /// A skill that was never trained stands at its attribute.
    pub fn value(&self, training: Training) -> i64 {
        let sheet = &self.sheet;
        let (value, attribute) = match training {
            Training::Attack(index) => {
                (sheet.weapons.get(index).and_then(|it| it.attack), sheet.dex)
            }
            Training::Defense(index) => {
                (sheet.weapons.get(index).and_then(|it| it.defense), sheet.dex)
            }
            Training::Shield => (sheet.shield, sheet.dex),
            Training::Dodge => (sheet.dodge, sheet.agi),
            Training::FirstAid => (sheet.first_aid, sheet.int),
        };
        value.or(attribute).unwrap_or(DEFAULT_ATTRIBUTE)
    }

    fn set(&mut self, training: Training, value: i64) {
        let sheet = &mut self.sheet;
        let field = match training {
            Training::Attack(index) => sheet.weapons.get_mut(index).map(|it| &mut it.attack),
            Training::Defense(index) => sheet.weapons.get_mut(index).map(|it| &mut it.defense),
            Training::Shield => Some(&mut sheet.shield),
            Training::Dodge => Some(&mut sheet.dodge),
            Training::FirstAid => Some(&mut sheet.first_aid),
        };
        if let Some(field) = field {
            *field = Some(value);
        }
    }

    pub fn can_raise(&self, training: Training) -> bool {
        self.points >= self.cost(training) && self.value(training) < MASTERY
    }

    /// By as much of `percent` as the points allow.
    pub fn raise(&mut self, training: Training, percent: usize) {
        for _ in 0..percent {
            if self.can_raise(training) {
                self.points -= self.cost(training);
                self.set(training, self.value(training) + 1);
                self.bought.push(training);
            }
        }
    }

    /// The percents bought since the last battle.
    pub fn raised(&self, training: Training) -> usize {
        self.bought.iter().filter(|&&it| it == training).count()
    }

    /// Takes back up to `percent` of those.
    pub fn lower(&mut self, training: Training, percent: usize) {
        for _ in 0..percent {
            if let Some(index) = self.bought.iter().rposition(|&it| it == training) {
                self.bought.remove(index);
                self.points = self.points.saturating_add(self.cost(training));
                self.set(training, self.value(training) - 1);
            }
        }
    }

    /// Shares the points between the first weapon's attack and the best defence, a percent at a time.
    pub fn spend_plainly(&mut self) {
        let trainings = self.trainings();
        let shoots = self.cost(Training::Attack(0)) > 1;
        let guards = [Training::Defense(0), Training::Shield, Training::Dodge].into_iter();
        let guard = guards.filter(|it| trainings.contains(it)).max_by_key(|&it| self.value(it));
        let attack = trainings.iter().copied().find(|&it| it == Training::Attack(0));
        let wanted: Vec<_> =
            attack.into_iter().chain(attack.filter(|_| shoots)).chain(guard).collect();
        while wanted.iter().any(|&it| self.can_raise(it)) {
            wanted.iter().for_each(|&training| self.raise(training, 1));
        }
    }
}
