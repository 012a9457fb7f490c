//! The unit in which choices are compared, and the spread of damage that reduces it.

use std::{array, cmp::Ordering, ops::Mul};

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
///
/// Single precision is ample for a guess, and a choice copies and multiplies many of these.
#[derive(Clone, Copy, Debug)]
pub struct DamageSpread {
    /// For each number of steps lost by one who still stands.
    standing: [f32; STEPS],
    fallen: f32,
    /// Kept apart, since a scratch is less than a step and still breaks a ritual.
    wounded: f32,
}

impl DamageSpread {
    pub const NONE: Self = {
        let mut standing = [0.0; STEPS];
        standing[0] = 1.0;
        Self { standing, fallen: 0.0, wounded: 0.0 }
    };

    pub fn of(outcomes: impl Iterator<Item = (Hp, f64)>, left: Hp) -> Self {
        let mut spread = Self { standing: [0.0; STEPS], ..Self::NONE };
        let steps_a_point = STEPS as f32 / left.0 as f32;
        for (damage, probability) in outcomes {
            let probability = probability as f32;
            spread.wounded += if damage > Hp::ZERO { probability } else { 0.0 };
            if damage >= left {
                spread.fallen += probability;
                continue;
            }
            // Shared between the two nearest steps, which keeps the mean.
            let steps = (damage.0 as f32 * steps_a_point).min(STEPS as f32 - 1.0);
            let below = (steps as usize).min(STEPS - 2);
            let excess = steps - below as f32;
            spread.standing[below] += probability * (1.0 - excess);
            spread.standing[below + 1] += probability * excess;
        }
        spread
    }

    /// One of two spreads, each with its probability, or else none.
    pub fn either((one, its_chance): (&Self, f64), (other, other_chance): (&Self, f64)) -> Self {
        let (its_chance, other_chance) = (its_chance as f32, other_chance as f32);
        let mix = |one: f32, other: f32| one * its_chance + other * other_chance;
        let mut standing = array::from_fn(|step| mix(one.standing[step], other.standing[step]));
        standing[0] += 1.0 - its_chance - other_chance;
        Self {
            standing,
            fallen: mix(one.fallen, other.fallen),
            wounded: mix(one.wounded, other.wounded),
        }
    }

    pub fn then(&self, next: &Self) -> Self {
        // Padded with noughts, so that each shift of it is a plain slice, which vectorises.
        let mut padded = [0.0; 3 * STEPS];
        padded[STEPS..2 * STEPS].copy_from_slice(&next.standing);
        let mut sums = [0.0; 2 * STEPS];
        for (so_far, before) in self.standing.into_iter().enumerate() {
            for (sum, after) in sums.iter_mut().zip(&padded[STEPS - so_far..]) {
                *sum += before * after;
            }
        }
        let either = |one: f32, other: f32| one + other - one * other;
        Self {
            standing: array::from_fn(|step| sums[step]),
            fallen: either(self.fallen, next.fallen) + sums[STEPS..].iter().sum::<f32>(),
            wounded: either(self.wounded, next.wounded),
        }
    }

    pub fn chance_to_wound(&self) -> f64 {
        self.wounded.into()
    }

    pub fn chance_to_fell(&self) -> f64 {
        self.fallen.into()
    }

    /// The share of its worth that the fighter expects to lose.
    pub fn loss(&self) -> f64 {
        let lost = |step| 1.0 - ((STEPS - step) as f32 / STEPS as f32).sqrt();
        let wounds: f32 = (1..STEPS).map(|step| self.standing[step] * lost(step)).sum();
        (wounds + self.fallen).into()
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
