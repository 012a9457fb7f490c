//! Variants of a set-up played on the same seeds, each paired with the first.

use super::{Report, Run, record::BattleRecord};
use crate::{
    combat::Outcome,
    lab::stats::{Estimate, Flips, Moments},
    scenario::Scenario,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    /// In the order given. All have played the same runs, even if the batch was cancelled.
    pub variants: Vec<VariantResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VariantResult {
    pub report: Report,
    /// The difference from the first variant.
    pub difference: Difference,
}

/// How one variant's battles differ from another's, seed by seed.
///
/// Battles that end alike in both drop out, so this shows smaller effects than the two reports do.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pairs: u32,
    flips: Vec<(Outcome, Flips)>,
    rounds: Moments,
}

impl Study {
    pub(super) fn new(variants: &[&Scenario]) -> Self {
        let variant = |scenario: &&Scenario| {
            let report = Report::new(&scenario.opening);
            let flips = report.endings.iter().map(|it| (it.outcome, Flips::default())).collect();
            let difference = Difference { pairs: 0, flips, rounds: Moments::default() };
            VariantResult { report, difference }
        };
        Self { variants: variants.iter().map(variant).collect() }
    }

    /// The runs finished.
    pub fn runs(&self) -> u32 {
        self.variants.first().map_or(0, |variant| variant.report.runs)
    }

    /// Records one run: a finished battle of each variant.
    pub(super) fn record(&mut self, run: Run, battles: &[BattleRecord]) {
        for (variant, battle) in self.variants.iter_mut().zip(battles) {
            variant.report.record(run, battle);
            variant.difference.record(&battles[0], battle);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (ours, theirs) in self.variants.iter_mut().zip(other.variants) {
            ours.report.merge(theirs.report);
            ours.difference.merge(theirs.difference);
        }
    }
}

impl Difference {
    /// The change in the share of battles with this outcome.
    pub fn of(&self, outcome: Outcome) -> Estimate {
        let found = self.flips.iter().find(|(known, _)| *known == outcome);
        found.map_or(Flips::default(), |&(_, flips)| flips).change(self.pairs)
    }

    /// The change in the length of a battle.
    pub fn rounds(&self) -> Estimate {
        self.rounds.mean()
    }

    fn record(&mut self, before: &BattleRecord, after: &BattleRecord) {
        self.pairs += 1;
        self.rounds.record((after.rounds - before.rounds).0);
        for (outcome, flips) in &mut self.flips {
            flips.record(before.outcome == Some(*outcome), after.outcome == Some(*outcome));
        }
    }

    fn merge(&mut self, other: Self) {
        self.pairs += other.pairs;
        self.rounds += other.rounds;
        for ((_, ours), (_, theirs)) in self.flips.iter_mut().zip(other.flips) {
            *ours += theirs;
        }
    }
}
