//! Estimates with 95% confidence intervals. They come from integer sums, so the order of addition
//! does not matter.

use derive_more::AddAssign;

/// The normal quantile that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A measured value and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The share of `trials` that succeeded, with Wilson's interval, which is accurate near 0 and 1.
    pub fn share(successes: u32, trials: u32) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let hits = f64::from(successes);
        let n = f64::from(trials);
        let value = hits / n;
        let padded = n + Z * Z;
        let centre = (hits + Z * Z / 2.0) / padded;
        let margin = Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt() / padded;
        let (low, high) = (centre - margin, centre + margin);
        Self { value, low: low.clamp(0.0, value), high: high.clamp(value, 1.0) }
    }

    /// Whether a difference is statistically significant: its interval excludes zero.
    pub fn is_beyond_noise(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// Counts the discordant pairs: those in which an outcome occurred in only one of two variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AddAssign)]
pub struct Flips {
    pub gained: u32,
    pub lost: u32,
}

impl Flips {
    pub fn record(&mut self, before: bool, after: bool) {
        self.gained += u32::from(after && !before);
        self.lost += u32::from(before && !after);
    }

    /// The change in the outcome's share, with Bonett and Price's interval for paired proportions.
    pub fn change(self, pairs: u32) -> Estimate {
        let gained = f64::from(self.gained);
        let lost = f64::from(self.lost);
        let n = f64::from(pairs);
        let (up, down) = ((gained + 1.0) / (n + 2.0), (lost + 1.0) / (n + 2.0));
        let margin = Z * ((up + down - (up - down).powi(2)) / (n + 2.0)).sqrt();
        Estimate {
            value: (gained - lost) / n.max(1.0),
            low: (up - down - margin).max(-1.0),
            high: (up - down + margin).min(1.0),
        }
    }
}

/// The count, sum and sum of squares of a series of integers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AddAssign)]
pub struct Moments {
    count: u32,
    sum: i64,
    squares: i64,
}

impl Moments {
    pub fn record(&mut self, value: i32) {
        *self += Self { count: 1, sum: value.into(), squares: i64::from(value).pow(2) };
    }

    /// The mean, with Student's t interval, which is unbounded for fewer than two values.
    pub fn mean(self) -> Estimate {
        let n = f64::from(self.count);
        let value = self.sum as f64 / n.max(1.0);
        let margin = if self.count < 2 {
            f64::INFINITY
        } else {
            let variance = (self.squares as f64 - value * self.sum as f64).max(0.0) / (n - 1.0);
            student(self.count - 1) * (variance / n).sqrt()
        };
        Estimate { value, low: value - margin, high: value + margin }
    }
}

/// Student's t quantile that corresponds to [`Z`]: from a table up to 5 degrees of freedom, and
/// then from a series in 1 / n.
fn student(degrees: u32) -> f64 {
    const FIRST: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let n = f64::from(degrees);
    let series = Z + 2.372 / n + 2.823 / n.powi(2) + 2.556 / n.powi(3);
    FIRST.get(degrees as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_thousandths(Estimate { value, low, high }: Estimate) -> [f64; 3] {
        [value, low, high].map(|number| (number * 1_000.0).round())
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(in_thousandths(Estimate::share(50, 100)), [500.0, 404.0, 596.0]);
        assert_eq!(in_thousandths(Estimate::share(0, 10)), [0.0, 0.0, 278.0]);
    }

    /// As the exact sign test has it: 2 / 2⁵ is above 5%, and 2 / 2⁶ below.
    #[test]
    fn six_flips_one_way_are_beyond_noise_and_five_are_not() {
        let beyond = |gained, lost| Flips { gained, lost }.change(1_000).is_beyond_noise();
        assert_eq!([beyond(0, 0), beyond(5, 0), beyond(110, 90)], [false; 3]);
        assert_eq!([beyond(6, 0), beyond(0, 6), beyond(120, 80)], [true; 3]);
    }

    #[test]
    fn a_mean_has_students_interval() {
        let mut moments = Moments::default();
        moments.record(1);
        assert!(!moments.mean().is_beyond_noise());
        for value in 2..=10 {
            moments.record(value);
        }
        assert_eq!(in_thousandths(moments.mean()), [5_500.0, 3_334.0, 7_666.0]);
    }
}
