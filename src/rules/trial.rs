//! Tests that nobody resists: skills, attributes and first aid.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Attribute, Dice, Fighter, HouseRules, Name, Skill};

/// What a successful first aid heals, doubled on a critical.
pub const FIRST_AID: Dice = Dice::new(1, 3);

/// What 1d100 is rolled against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

pub fn chance(value: Skill, difficulty: Difficulty, rules: &HouseRules) -> Skill {
    let value = value.clamp(Skill::ZERO, Skill(200));
    let adjusted = match difficulty {
        Difficulty::Easy => value.doubled(),
        Difficulty::Normal => value,
        Difficulty::Hard => value.halved(),
    };
    adjusted.min(rules.sure_miss_above)
}
