//! The unit in which choices are compared, and the spread of damage that reduces it.

use std::{cmp::Ordering, ops::Mul, sync::LazyLock};

use derive_more::{Add, AddAssign, Sub, Sum};

use crate::rules::Hp;

/// What a fighter, or a part of one, is worth to its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Add, AddAssign, Sub, Sum)]
pub struct Worth(f64);

impl Worth {
    pub const ZERO: Self = Self(0.0);

    /// The damage dealt in a round times the root of the hit points left. A fighter strikes as
    /// hard until it falls, so the last points count most, and that is what makes a side gang up.
    pub fn of(damage_rate: f64, left: Hp) -> Self {
        Self(damage_rate * f64::from(left.0.max(0)).sqrt())
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn total_cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }

    pub fn ratio_to(self, other: Self) -> f64 {
        self.0 / other.0
    }
}

impl Mul<f64> for Worth {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

/// Wounds are counted in this many steps from unhurt to fallen, whatever the hit points.
const STEPS: usize = 8;

/// The probability of losing each share of the hit points that a fighter has left.
#[derive(Clone, Copy, Debug)]
pub struct DamageSpread {
    shares: [f64; STEPS + 1],
    /// Kept apart, since a scratch is less than a step and still breaks a ritual.
    unhurt: f64,
}

impl DamageSpread {
    pub const NONE: Self = {
        let mut shares = [0.0; STEPS + 1];
        shares[0] = 1.0;
        Self { shares, unhurt: 1.0 }
    };

    pub fn of(outcomes: impl Iterator<Item = (Hp, f64)>, left: Hp) -> Self {
        let (mut shares, mut unhurt) = ([0.0; STEPS + 1], 0.0);
        for (damage, probability) in outcomes {
            let steps = f64::from(damage.min(left).0) * STEPS as f64 / f64::from(left.0);
            // A wound that does not fell stays short of the last step.
            let steps = if damage < left { steps.min(STEPS as f64 - 1.0) } else { steps };
            // Shared between the two nearest steps, which keeps the mean.
            let below = (steps as usize).min(STEPS - 1);
            let excess = steps - below as f64;
            shares[below] += probability * (1.0 - excess);
            shares[below + 1] += probability * excess;
            unhurt += probability * f64::from(damage == Hp::ZERO);
        }
        Self { shares, unhurt }
    }

    /// One of two spreads, each with its probability, or else none.
    pub fn either((one, its_chance): (&Self, f64), (other, other_chance): (&Self, f64)) -> Self {
        let mix = |one: f64, other: f64| one * its_chance + other * other_chance;
        let neither = 1.0 - its_chance - other_chance;
        let mut shares: [f64; STEPS + 1] =
            std::array::from_fn(|step| mix(one.shares[step], other.shares[step]));
        shares[0] += neither;
        Self { shares, unhurt: mix(one.unhurt, other.unhurt) + neither }
    }

    pub fn then(&self, next: &Self) -> Self {
        let mut shares = [0.0; STEPS + 1];
        for (so_far, &before) in self.shares.iter().enumerate().filter(|(_, share)| **share > 0.0) {
            let (standing, fallen) = next.shares.split_at(STEPS - so_far);
            for (share, after) in shares[so_far..].iter_mut().zip(standing) {
                *share += before * after;
            }
            shares[STEPS] += before * fallen.iter().sum::<f64>();
        }
        Self { shares, unhurt: self.unhurt * next.unhurt }
    }

    pub fn chance_to_wound(&self) -> f64 {
        1.0 - self.unhurt
    }

    pub fn chance_to_fell(&self) -> f64 {
        self.shares[STEPS]
    }

    /// The share of its worth that the fighter expects to lose.
    pub fn loss(&self) -> f64 {
        static LOST: LazyLock<[f64; STEPS + 1]> = LazyLock::new(|| {
            std::array::from_fn(|step| 1.0 - ((STEPS - step) as f64 / STEPS as f64).sqrt())
        });
        self.shares.iter().zip(*LOST).map(|(share, lost)| share * lost).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_of_two_equal_wounds_costs_more() {
        let half = DamageSpread::of([(Hp(5), 1.0)].into_iter(), Hp(10));
        let whole = half.then(&half);
        assert_eq!((whole.chance_to_fell(), whole.loss()), (1.0, 1.0));
        assert!(half.loss() < 0.5);
    }
}
