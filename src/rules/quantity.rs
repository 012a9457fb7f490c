//! A type for each quantity that the rules count.

use derive_more::{Add, AddAssign, Display, Sub, SubAssign, Sum};
use serde::{Deserialize, Serialize};

use crate::language::Argument;

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Add, AddAssign, Sub, SubAssign, Sum, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i32);

        impl Argument for $name {
            fn value(&self) -> fluent_bundle::FluentValue<'static> {
                self.0.into()
            }
        }
    )+};
}

quantities! {
    /// Percentage points: a skill, an attack or defence value, or a chance on 1d100.
    Skill;
    /// Hit points, and what is measured in them: damage, healing and IP.
    Hp;
    /// An attribute, or an initiative total.
    Score;
    /// Magic or faith points.
    Points;
    /// The number of a round, from 1; or a number of rounds.
    Round;
    /// A factor in hundredths.
    Percent;
}

/// Every half rounds up.
fn half(value: i32) -> i32 {
    (value + 1).div_euclid(2)
}

impl Percent {
    pub const NONE: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const WHOLE: Self = Self(100);
    pub const DOUBLE: Self = Self(200);

    /// This share of a value, rounded up.
    fn of(self, value: i32) -> i32 {
        let share = (i64::from(value) * i64::from(self.0) + 99).div_euclid(100);
        share.try_into().unwrap_or(i32::MAX)
    }
}

impl Skill {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn halved(self) -> Self {
        Self(half(self.0))
    }

    pub(crate) fn doubled(self) -> Self {
        Self(self.0 * 2)
    }

    pub(crate) fn scaled(self, share: Percent) -> Self {
        Self(share.of(self.0))
    }

    /// A quarter of the skill, rounded up.
    pub(crate) fn critical_index(self) -> Self {
        self.halved().halved()
    }

    pub(crate) fn probability(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Hp {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn scaled(self, share: Percent) -> Self {
        Self(share.of(self.0))
    }

    pub(crate) fn halved(self) -> Self {
        Self(half(self.0))
    }
}

/// An untrained skill starts at its attribute.
impl From<Score> for Skill {
    fn from(score: Score) -> Self {
        Self(score.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_and_quarters_round_up() {
        assert_eq!(Skill(45).halved(), Skill(23));
        let indices = [0, 1, 40, 41, 44, 45].map(|skill| Skill(skill).critical_index().0);
        assert_eq!(indices, [0, 1, 10, 11, 11, 12]);
    }

    #[test]
    fn a_percentage_rounds_up() {
        assert_eq!(
            [0, 33, 50, 60, 200].map(|it| Skill(45).scaled(Percent(it)).0),
            [0, 15, 23, 27, 90]
        );
    }
}
