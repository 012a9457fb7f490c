//! Every state that a fighter can be said to be in, for tests to ask and tokens to show.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Condition, Fighter, Vitality};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum FighterState {
    Prone,
    Blind,
    Deaf,
    Distracted,
    Hidden,
    Alert,
    Aiming,
    Unconscious,
    Dead,
    Bleeding,
    Mounted,
    Hasted,
    Casting,
    Poisoned,
    Yielded,
}

impl From<Condition> for FighterState {
    fn from(condition: Condition) -> Self {
        match condition {
            Condition::Prone => Self::Prone,
            Condition::Blind => Self::Blind,
            Condition::Deaf => Self::Deaf,
            Condition::Distracted => Self::Distracted,
            Condition::Hidden => Self::Hidden,
            Condition::Alert => Self::Alert,
        }
    }
}

impl FighterState {
    /// The states worth mentioning. Nothing else matters about the dead, and most are alert.
    pub fn shown_for(fighter: &Fighter) -> impl Iterator<Item = Self> {
        let matters = |state: Self| {
            state != Self::Alert && (state == Self::Dead || fighter.health.is_alive())
        };
        Self::iter().filter(move |&state| matters(state) && state.holds_for(fighter))
    }

    pub fn holds_for(self, fighter: &Fighter) -> bool {
        let (status, health) = (&fighter.status, &fighter.health);
        match self {
            Self::Prone => status.is(Condition::Prone),
            Self::Blind => status.is(Condition::Blind),
            Self::Deaf => status.is(Condition::Deaf),
            Self::Distracted => status.is(Condition::Distracted),
            Self::Hidden => status.is(Condition::Hidden),
            Self::Alert => status.is(Condition::Alert),
            Self::Aiming => status.aim.is_some(),
            Self::Unconscious => health.vitality() == Vitality::Unconscious,
            Self::Yielded => health.vitality() == Vitality::Yielded,
            Self::Dead => !health.is_alive(),
            Self::Bleeding => health.is_bleeding(),
            Self::Mounted => status.horse.is_some(),
            Self::Hasted => status.is_hasted(),
            Self::Casting => status.ritual.is_some(),
            Self::Poisoned => status.is_poisoned(),
        }
    }
}
