//! The aggregated results of one set-up's battles.

use std::collections::BTreeMap;

use strum::{EnumIter, IntoStaticStr};

use super::{FighterTotals, Run, record::BattleRecord};
use crate::{
    board::Cell,
    combat::Outcome,
    lab::stats::{Estimate, Moments},
    language::Term,
    rules::{Round, Scene, SideId},
};

/// How many battles of each outcome are remembered, to be watched.
const EXAMPLES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The battles finished: fewer than were asked for, if the batch was cancelled.
    pub runs: u32,
    /// Each side's victories, and then the draws.
    pub endings: Vec<OutcomeCount>,
    /// The draws in which the rounds ran out.
    pub stalled: u32,
    /// How many battles lasted each number of rounds.
    pub lengths: BTreeMap<Round, u32>,
    /// Indexed by fighter.
    pub fighters: Vec<FighterTotals>,
    falls: BTreeMap<Cell, u64>,
    blows: BTreeMap<Cell, u64>,
    rounds: Moments,
}

/// Something that is counted for each cell. Its name is its key in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CellCount {
    /// The fighters who lay there, struck down, when the battle ended.
    Falls,
    /// The blows and shots that were struck from there.
    Blows,
}

impl Term for CellCount {
    const FAMILY: &'static str = "map-of";
}

/// The battles that had one outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct OutcomeCount {
    pub outcome: Outcome,
    pub battles: u32,
    /// The first few runs with this outcome.
    pub examples: Vec<Run>,
}

impl Report {
    pub(super) fn new(opening: &Scene) -> Self {
        let outcomes = opening.sides().map(Outcome::Victory).chain([Outcome::Draw]);
        let ending = |outcome| OutcomeCount { outcome, battles: 0, examples: Vec::new() };
        Self {
            runs: 0,
            endings: outcomes.map(ending).collect(),
            stalled: 0,
            lengths: BTreeMap::new(),
            fighters: vec![FighterTotals::default(); opening.fighters.len()],
            falls: BTreeMap::new(),
            blows: BTreeMap::new(),
            rounds: Moments::default(),
        }
    }

    /// How many battles had this outcome.
    pub fn battles(&self, outcome: Outcome) -> u32 {
        let ending = self.endings.iter().find(|ending| ending.outcome == outcome);
        ending.map_or(0, |ending| ending.battles)
    }

    pub fn wins(&self, side: SideId) -> Estimate {
        self.share(self.battles(Outcome::Victory(side)))
    }

    /// A count of battles as a share of all runs.
    pub fn share(&self, battles: u32) -> Estimate {
        Estimate::share(battles, self.runs)
    }

    /// A total divided by the number of runs.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / f64::from(self.runs.max(1))
    }

    pub fn mean_rounds(&self) -> Estimate {
        self.rounds.mean()
    }

    /// The shortest battle, the median and the longest.
    pub fn round_spread(&self) -> Option<[Round; 3]> {
        let mut so_far = 0;
        let (median, _) = self.lengths.iter().find(|&(_, &battles)| {
            so_far += battles;
            so_far >= self.runs.div_ceil(2)
        })?;
        Some([*self.lengths.keys().next()?, *median, *self.lengths.keys().next_back()?])
    }

    /// Each cell where it happened, with how often in a battle, on average.
    pub fn by_cell(&self, what: CellCount) -> Vec<(Cell, f64)> {
        let counts = match what {
            CellCount::Falls => &self.falls,
            CellCount::Blows => &self.blows,
        };
        counts.iter().map(|(&cell, &count)| (cell, self.mean(count))).collect()
    }

    pub(super) fn record(&mut self, run: Run, battle: &BattleRecord) {
        self.runs += 1;
        self.rounds.record(battle.rounds.0);
        *self.lengths.entry(battle.rounds).or_default() += 1;
        self.stalled += u32::from(battle.stalled);
        for ending in
            self.endings.iter_mut().filter(|ending| Some(ending.outcome) == battle.outcome)
        {
            ending.battles += 1;
            if ending.examples.len() < EXAMPLES {
                ending.examples.push(run);
            }
        }
        for (ours, theirs) in self.fighters.iter_mut().zip(&battle.fighters) {
            ours.add(theirs);
        }
        add_counts(&mut self.falls, battle.falls.iter().map(|&cell| (cell, 1)));
        add_counts(&mut self.blows, battle.blows.iter().map(|&cell| (cell, 1)));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.runs += other.runs;
        self.stalled += other.stalled;
        self.rounds += other.rounds;
        for (round, battles) in other.lengths {
            *self.lengths.entry(round).or_default() += battles;
        }
        for (ending, other) in self.endings.iter_mut().zip(other.endings) {
            ending.battles += other.battles;
            ending.examples.extend(other.examples);
            ending.examples.sort();
            ending.examples.truncate(EXAMPLES);
        }
        for (ours, theirs) in self.fighters.iter_mut().zip(&other.fighters) {
            ours.add(theirs);
        }
        add_counts(&mut self.falls, other.falls);
        add_counts(&mut self.blows, other.blows);
    }
}

fn add_counts(counts: &mut BTreeMap<Cell, u64>, more: impl IntoIterator<Item = (Cell, u64)>) {
    for (cell, count) in more {
        *counts.entry(cell).or_default() += count;
    }
}
