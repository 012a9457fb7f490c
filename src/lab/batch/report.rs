//! The aggregated results of one set-up's battles.

use std::{cmp::Reverse, collections::BTreeMap};

use strum::IntoEnumIterator;

use super::Run;
use crate::{
    combat::{Battle, Input, Outcome},
    lab::{
        stats::{Estimate, Moments},
        summary::{self, FighterSummary},
    },
    rules::{Fighter, Order, OrderKind, Round, Scene, SideId},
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
    rounds: Moments,
}

/// The battles that had one outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct OutcomeCount {
    pub outcome: Outcome,
    pub battles: u32,
    /// The first few runs with this outcome.
    pub examples: Vec<Run>,
}

/// One fighter's totals over all the battles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FighterTotals {
    /// The battles that it ended conscious.
    pub stood: u32,
    /// The battles that it ended alive, conscious or not.
    pub survived: u32,
    pub blows: u64,
    pub hits: u64,
    pub criticals: u64,
    pub dealt: u64,
    pub taken: u64,
    pub felled: u64,
    /// Indexed by [`OrderKind`].
    orders: Vec<u64>,
}

impl Report {
    pub(super) fn new(opening: &Scene) -> Self {
        let outcomes = opening.sides().map(Outcome::Victory).chain([Outcome::Draw]);
        let ending = |outcome| OutcomeCount { outcome, battles: 0, examples: Vec::new() };
        let totals =
            FighterTotals { orders: vec![0; OrderKind::iter().len()], ..FighterTotals::default() };
        Self {
            runs: 0,
            endings: outcomes.map(ending).collect(),
            stalled: 0,
            lengths: BTreeMap::new(),
            fighters: vec![totals; opening.fighters.len()],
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

    pub(super) fn record(&mut self, run: Run, battle: &Battle) {
        let scene = battle.scene();
        let outcome = battle.outcome();
        self.runs += 1;
        self.rounds.record(scene.round.0);
        *self.lengths.entry(scene.round).or_default() += 1;
        let anyone_stands = scene.fighters.iter().any(Fighter::is_conscious);
        self.stalled += u32::from(outcome == Some(Outcome::Draw) && anyone_stands);
        for ending in self.endings.iter_mut().filter(|ending| Some(ending.outcome) == outcome) {
            ending.battles += 1;
            if ending.examples.len() < EXAMPLES {
                ending.examples.push(run);
            }
        }
        let summaries = summary::per_fighter(battle.events(), scene.fighters.len());
        for ((totals, fighter), summary) in
            self.fighters.iter_mut().zip(&scene.fighters).zip(summaries)
        {
            totals.record(fighter, summary);
        }
        for input in battle.journal() {
            if let Input::Orders(id, orders) = input {
                self.fighters[id.0].record_orders(orders);
            }
        }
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
        for (ours, theirs) in self.fighters.iter_mut().zip(other.fighters) {
            ours.merge(theirs);
        }
    }
}

impl FighterTotals {
    /// How many orders of one kind it gave. Each of several blows is an order.
    pub fn orders(&self, kind: OrderKind) -> u64 {
        self.orders[kind as usize]
    }

    /// Each kind of order that it gave, with its share of them all, the commonest first.
    pub fn maneuvers(&self) -> Vec<(OrderKind, f64)> {
        let total: u64 = self.orders.iter().sum();
        let mut given: Vec<_> = OrderKind::iter().filter(|&kind| self.orders(kind) > 0).collect();
        given.sort_by_key(|&kind| Reverse(self.orders(kind)));
        given.into_iter().map(|kind| (kind, self.orders(kind) as f64 / total as f64)).collect()
    }

    fn record(&mut self, fighter: &Fighter, summary: FighterSummary) {
        self.stood += u32::from(fighter.is_conscious());
        self.survived += u32::from(fighter.health.is_alive());
        self.blows += summary.blows as u64;
        self.hits += summary.hits as u64;
        self.criticals += summary.criticals as u64;
        self.dealt += u64::from(summary.dealt.0.unsigned_abs());
        self.taken += u64::from(summary.taken.0.unsigned_abs());
        self.felled += summary.felled as u64;
    }

    fn record_orders(&mut self, orders: &[Order]) {
        if orders.is_empty() {
            self.orders[OrderKind::Wait as usize] += 1;
        }
        for order in orders {
            self.orders[order.kind() as usize] += 1;
        }
    }

    fn merge(&mut self, other: Self) {
        self.stood += other.stood;
        self.survived += other.survived;
        self.blows += other.blows;
        self.hits += other.hits;
        self.criticals += other.criticals;
        self.dealt += other.dealt;
        self.taken += other.taken;
        self.felled += other.felled;
        for (ours, theirs) in self.orders.iter_mut().zip(other.orders) {
            *ours += theirs;
        }
    }
}
