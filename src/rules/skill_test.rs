//! Tests of skills, attributes and first aid.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Attribute, Fighter, HouseRules, Name, Skill};

/// What 1d100 is rolled against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Test {
    /// One of the fighter's skills.
    Skill(Name),
    /// An attribute × 4.
    Attribute(Attribute),
    /// A figure that the Narrator names.
    Value(Skill),
}

/// How a test is eased or hardened.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Difficulty {
    /// The value is doubled.
    Easy,
    /// The value stands.
    #[default]
    Normal,
    /// The value is halved.
    Hard,
}

impl Test {
    /// None for a skill that the fighter does not have.
    pub(crate) fn value_for(&self, fighter: &Fighter) -> Option<Skill> {
        match self {
            Self::Skill(name) => {
                let mut skills = fighter.profile.skills.iter();
                skills.find(|(known, _)| known == name).map(|&(_, skill)| skill)
            }
            Self::Attribute(attribute) => Some(Skill(fighter.attribute(*attribute).0 * 4)),
            Self::Value(value) => Some(*value),
        }
    }
}

/// What the Narrator has ruled for all of a fighter's d100 rolls in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Adjustment {
    pub difficulty: Difficulty,
    /// Added before any doubling or halving.
    pub modifier: Skill,
}

/// The chance of a test that another fighter's value resists.
pub fn opposed_chance(
    value: Skill,
    resistance: Skill,
    ruled: Adjustment,
    rules: &HouseRules,
) -> Skill {
    const LEAST: Skill = Skill(5);
    let value = Skill(value.0.saturating_add(ruled.modifier.0)).max(Skill::ZERO);
    let value = match ruled.difficulty {
        Difficulty::Easy => value.doubled(),
        Difficulty::Normal => value,
        Difficulty::Hard => value.halved(),
    };
    Skill(50 + value.0 - resistance.0).max(LEAST).min(rules.sure_miss_above)
}

/// The chance of a test on which nothing has been ruled.
pub fn chance(value: Skill, difficulty: Difficulty, rules: &HouseRules) -> Skill {
    ruled_chance(value, difficulty, Adjustment::default(), rules)
}

/// As with a blow: doubled once if anything makes it Easy, and halved for each that makes it Hard.
pub fn ruled_chance(
    value: Skill,
    difficulty: Difficulty,
    ruled: Adjustment,
    rules: &HouseRules,
) -> Skill {
    // Enough to be a sure thing even when halved twice.
    const AMPLE: Skill = Skill(400);
    let difficulties = [difficulty, ruled.difficulty];
    let value = Skill(value.0.saturating_add(ruled.modifier.0)).clamp(Skill::ZERO, AMPLE);
    let eased = if difficulties.contains(&Difficulty::Easy) { value.doubled() } else { value };
    let hardships = difficulties.iter().filter(|&&it| it == Difficulty::Hard);
    hardships.fold(eased, |value, _| value.halved()).min(rules.sure_miss_above)
}
