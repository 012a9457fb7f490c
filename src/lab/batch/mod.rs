//! Simulates many battles from one set-up, on the real engine and on every core.
//!
//! A battle depends only on its run number, and a report holds only integer sums. So the result
//! does not depend on the number of threads, and memory does not grow with the number of runs.

mod report;
mod study;
#[cfg(test)]
mod tests;

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use derive_more::Display;
pub use report::{FighterTotals, OutcomeCount, Report};
pub use study::{Difference, Study, VariantResult};

use crate::{
    combat::Battle,
    play,
    rules::{Round, Seed},
    scenario::{Controller, Scenario},
};

/// More threads than this would only take memory.
const MAX_THREADS: usize = 256;

/// A battle's number in its batch, from 1.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run(pub u32);

impl Run {
    /// The batch's seed is rotated into the upper 32 bits, so that consecutive seeds share no
    /// battle.
    pub fn seed(self, scenario: &Scenario) -> Seed {
        Seed(scenario.seed().0.rotate_left(32).wrapping_add(self.0.into()))
    }

    /// A scenario that replays this one battle of the batch.
    pub fn scenario(self, batch: &Scenario) -> Scenario {
        let mut alone = batch.set_up();
        alone.file.seed = Some(self.seed(batch));
        for side in batch.opening.sides().filter(|side| batch.control[side.0] == Controller::Human)
        {
            alone.set_controller(side, Controller::Tactical);
        }
        alone
    }
}

/// The progress counter and cancel flag that a running batch shares with its caller.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// The runs that every variant has finished, out of [`Batch::runs`].
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// Makes the batch return, within a round, with the runs that it has finished.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// How much to simulate. The seed is the scenario's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub runs: u32,
    /// `None` means one thread for each core.
    pub threads: Option<NonZeroUsize>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { runs: 1_000, threads: None }
    }
}

impl Batch {
    pub fn simulate(self, scenario: &Scenario, progress: &Progress) -> Report {
        self.study(&[scenario], progress).variants.swap_remove(0).report
    }

    /// Plays each run in every variant, on the seeds of the first.
    pub fn study(self, variants: &[&Scenario], progress: &Progress) -> Study {
        let claimed = AtomicU64::new(0);
        let next_run = || {
            let number = u32::try_from(claimed.fetch_add(1, Relaxed) + 1).ok();
            number.filter(|&number| number <= self.runs).map(Run)
        };
        let work = || play_runs(variants, std::iter::from_fn(next_run), progress);
        // A private pool keeps the caller's free. If no thread can be started, this one does the
        // work.
        let shares = match rayon::ThreadPoolBuilder::new().num_threads(self.workers()).build() {
            Ok(pool) => pool.broadcast(|_| work()),
            Err(_) => vec![work()],
        };
        shares.into_iter().fold(Study::new(variants), Study::merged)
    }

    fn workers(self) -> usize {
        let wanted = self.threads.or_else(|| thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(self.runs as usize).clamp(1, MAX_THREADS)
    }
}

/// One thread's share of a study.
fn play_runs(
    variants: &[&Scenario],
    runs: impl Iterator<Item = Run>,
    progress: &Progress,
) -> Study {
    let mut study = Study::new(variants);
    let mut runners: Vec<_> =
        variants.iter().map(|scenario| VariantRunner::new(scenario)).collect();
    let Some(first) = variants.first() else { return study };
    for run in runs {
        if !runners.iter_mut().all(|runner| runner.play(run.seed(first), progress)) {
            break;
        }
        study.record(run, runners.iter().map(|runner| &runner.battle));
        progress.done.fetch_add(1, Relaxed);
    }
    study
}

/// One thread's copy of a variant, and the `Battle` that it reuses for every run.
struct VariantRunner {
    scenario: Scenario,
    battle: Battle,
}

impl VariantRunner {
    fn new(shared: &Scenario) -> Self {
        // Checking it again makes a deep copy, so that threads do not contend for reference counts.
        let scenario = shared.clone().with_edits(|_| {}).unwrap_or_else(|_| shared.clone());
        Self { battle: scenario.battle(), scenario }
    }

    /// Plays one battle. Returns false if the batch was cancelled before its end.
    fn play(&mut self, seed: Seed, progress: &Progress) -> bool {
        self.battle.restore(self.scenario.start(seed));
        while self.battle.outcome().is_none() {
            if progress.is_cancelled() {
                return false;
            }
            let round = self.battle.scene().round + Round(1);
            play::play_out(&mut self.battle, &self.scenario.control, Some(round));
        }
        true
    }
}
