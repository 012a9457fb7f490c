//! Searches for the value of one knob that gives a side a wanted share of the battles.
//!
//! It assumes that the share only rises, or only falls, with the value.

use std::{cmp::Ordering, collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use super::{
    batch::{Batch, Progress},
    experiment::{Finding, Variant},
    knob::{Knob, KnobValue},
    stats::Estimate,
};
use crate::{rules::SideId, scenario::Scenario};

#[derive(Clone, Debug, PartialEq)]
pub struct BalanceQuery {
    pub knob: Knob,
    /// Where the search begins. Its [`KnobValue::ordinal`] is what varies.
    start: KnobValue,
    pub within: RangeInclusive<i32>,
    /// From 0 to 1.
    pub share: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Balance {
    /// Of the values tried, the one whose share is nearest the wanted one.
    pub value: KnobValue,
    pub share: Estimate,
    /// The nearest values on each side whose shares differ from the wanted one beyond noise, or
    /// else the ends of the search. `None` if no value comes within noise of it or crosses it.
    pub interval: Option<[KnobValue; 2]>,
}

impl BalanceQuery {
    /// About how many batches a search takes, for a progress bar.
    pub const USUAL_BATCHES: u64 = 14;

    /// `None` for a knob whose values have no order, or ends that are of different dice.
    pub fn new(
        scenario: &Scenario,
        knob: Knob,
        ends: Option<[KnobValue; 2]>,
        share: f64,
    ) -> Option<Self> {
        let now = knob.current(scenario).unwrap_or(KnobValue::Number(0));
        let (kind, within) = match ends {
            Some([from, to]) => {
                let (a, b) = (from.ordinal()?, to.ordinal()?);
                (from.with_ordinal(b) == to).then_some((from, a.min(b)..=a.max(b)))?
            }
            None => (now, knob.domain().ordinals()?),
        };
        let start = kind.with_ordinal(now.ordinal()?.clamp(*within.start(), *within.end()));
        Some(Self { knob, start, within, share })
    }

    /// The values that were tried, from the lowest, and the answer unless it was cancelled.
    pub(super) fn search(
        &self,
        scenario: &Scenario,
        side: SideId,
        batch: Batch,
        progress: &Progress,
    ) -> (Vec<Finding>, Option<Balance>) {
        let mut findings = BTreeMap::new();
        let play = |ordinal| {
            let settings = vec![(self.knob, self.start.with_ordinal(ordinal))];
            let variant = Arc::new(Variant::new(scenario, settings).ok()?);
            let report = batch.simulate(&variant.scenario, progress);
            let wins = Some(report.wins(side)).filter(|_| report.runs == batch.runs)?;
            findings.insert(ordinal, Finding { variant, report, change: None });
            Some(wins)
        };
        let balance = Search { query: self, play, tried: BTreeMap::new() }.run();
        (findings.into_values().collect(), balance)
    }
}

/// Every method returns `None` once `play` has been cancelled.
struct Search<'a, F> {
    query: &'a BalanceQuery,
    play: F,
    tried: BTreeMap<i32, Estimate>,
}

impl<F: FnMut(i32) -> Option<Estimate>> Search<'_, F> {
    fn run(mut self) -> Option<Balance> {
        let start = self.query.start.ordinal()?;
        let crossing = self.find_other_side(start)?;
        if let Some(other) = crossing {
            let starts_below = self.is_below(start)?;
            self.bisect(start, other, |search, value| {
                Some(search.is_below(value)? == starts_below)
            })?;
        }
        let miss = |share: &Estimate| (share.value - self.query.share).abs();
        let nearest = self.tried.iter().min_by(|a, b| {
            miss(a.1).total_cmp(&miss(b.1)).then(a.0.abs_diff(start).cmp(&b.0.abs_diff(start)))
        });
        let (&best, &share) = nearest?;
        let value = |ordinal| self.query.start.with_ordinal(ordinal);
        let interval = if crossing.is_some() || self.against_wanted(best)?.is_eq() {
            let mut ends = [self.edge(best, -1)?, self.edge(best, 1)?];
            // Between two coarse values, the best one is itself beyond noise, and so is an end.
            let side = self.against_wanted(best)?;
            for end in ends.iter_mut().filter(|_| side.is_ne()) {
                if self.against_wanted(*end)? == side {
                    *end = best;
                }
            }
            Some(ends.map(value))
        } else {
            None
        };
        Some(Balance { value: value(best), share, interval })
    }

    /// Steps ever further both ways, until a value's share is on the other side of the wanted one.
    fn find_other_side(&mut self, start: i32) -> Option<Option<i32>> {
        let (first, starts_below) = (self.share(start)?, self.is_below(start)?);
        let mut ways = vec![1, -1];
        let mut step = (start.abs() / 4).max(1);
        while !ways.is_empty() {
            for way in ways.clone() {
                let value = self.clamped(start + way * step);
                if self.is_below(value)? != starts_below {
                    return Some(Some(value));
                }
                let share = self.share(value)?;
                let is_worse =
                    if starts_below { share.high < first.low } else { share.low > first.high };
                if is_worse || value == self.clamped(value + way) {
                    ways.retain(|&other| other != way);
                }
            }
            step *= 3;
        }
        Some(None)
    }

    /// The nearest value past `from` whose share differs from the wanted one beyond noise, or else
    /// the end of the range.
    fn edge(&mut self, from: i32, way: i32) -> Option<i32> {
        let (mut inside, mut step) = (from, 1);
        loop {
            let next = self.clamped(inside + way * step);
            if next == inside {
                return Some(inside);
            }
            if self.against_wanted(next)?.is_ne() {
                return self.bisect(inside, next, |search, value| {
                    Some(search.against_wanted(value)?.is_eq())
                });
            }
            inside = next;
            step *= 2;
        }
    }

    /// Narrows two values down to neighbours, and returns the one for which `holds` is false.
    fn bisect(
        &mut self,
        mut yes: i32,
        mut no: i32,
        holds: impl Fn(&mut Self, i32) -> Option<bool>,
    ) -> Option<i32> {
        while yes.abs_diff(no) > 1 {
            let middle = yes.midpoint(no);
            if holds(self, middle)? {
                yes = middle;
            } else {
                no = middle;
            }
        }
        Some(no)
    }

    fn share(&mut self, value: i32) -> Option<Estimate> {
        let share = self.tried.get(&value).copied().or_else(|| (self.play)(value))?;
        self.tried.insert(value, share);
        Some(share)
    }

    fn is_below(&mut self, value: i32) -> Option<bool> {
        Some(self.share(value)?.value < self.query.share)
    }

    /// Equal if the difference could be noise.
    fn against_wanted(&mut self, value: i32) -> Option<Ordering> {
        let share = self.share(value)?;
        Some(if share.high < self.query.share {
            Ordering::Less
        } else if share.low > self.query.share {
            Ordering::Greater
        } else {
            Ordering::Equal
        })
    }

    fn clamped(&self, value: i32) -> i32 {
        value.clamp(*self.query.within.start(), *self.query.within.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleName;

    /// The value and the interval for a half share, given the wins in 1,000 at each value.
    fn balance(start: i32, wins: impl Fn(i32) -> i32) -> (i32, Option<[i32; 2]>) {
        let knob = Knob::Rule(RuleName::AllOutAttack);
        let query =
            BalanceQuery { knob, start: KnobValue::Number(start), within: -100..=100, share: 0.5 };
        let play = |value| Some(Estimate::share(wins(value).clamp(0, 1_000) as u32, 1_000));
        let found =
            Search { query: &query, play, tried: BTreeMap::new() }.run().expect("not cancelled");
        let number = |value: KnobValue| value.ordinal().expect("a number");
        (number(found.value), found.interval.map(|ends| ends.map(number)))
    }

    #[test]
    fn it_is_found_on_either_side_and_on_either_slope() {
        // Half of 1,000 has a margin of 31, so four steps of 10 are beyond noise.
        for start in [-60, 7, 8, 90] {
            assert_eq!(balance(start, |value| 500 + 10 * (value - 7)), (7, Some([3, 11])));
            assert_eq!(balance(start, |value| 500 - 10 * (value - 7)), (7, Some([3, 11])));
        }
    }

    #[test]
    fn between_two_coarse_values_the_interval_is_those_two() {
        assert_eq!(balance(0, |value| 200 * value + 20), (2, Some([2, 3])));
    }

    #[test]
    fn a_share_out_of_reach_has_no_interval_and_an_idle_knob_the_whole_range() {
        assert_eq!(balance(0, |value| 300 + value), (100, None));
        assert_eq!(balance(5, |_| 510), (5, Some([-100, 100])));
    }
}
