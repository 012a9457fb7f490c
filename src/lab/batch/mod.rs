//! Simulates many battles from one set-up, on the real engine and on every core.
//!
//! A battle depends only on its run number, and a report holds only integer sums. So the result
//! does not depend on the number of threads, and memory does not grow with the number of runs.

mod progress;
mod record;
mod report;
mod study;
#[cfg(test)]
mod tests;

use std::{
    borrow::Cow,
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use derive_more::Display;
pub use progress::Progress;
use record::BattleRecord;
pub use record::FighterTotals;
pub use report::{CellCount, OutcomeCount, Report};
pub use study::{Difference, Study};

use crate::{
    combat::Battle,
    play,
    rules::Seed,
    scenario::{Controller, Scenario},
};

/// More threads than this would only take memory.
const MAX_THREADS: usize = 256;
/// With more variants than this, threads share the set-ups, since copies would take too much memory.
const MAX_COPIED: usize = 2;
/// How often a thread hands in its results, for those who watch.
const HAND_IN: Duration = Duration::from_millis(200);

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
        progress.expect_more(self.runs.into());
        *progress.study() = Study::new(variants);
        // A private pool keeps the caller's free. If no thread can be started, this one does the
        // work.
        match rayon::ThreadPoolBuilder::new().num_threads(self.workers()).build() {
            Ok(pool) => drop(pool.broadcast(|_| work())),
            Err(_) => work(),
        }
        progress.so_far()
    }

    fn workers(self) -> usize {
        let wanted = self.threads.or_else(|| thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(self.runs as usize).clamp(1, MAX_THREADS)
    }
}

/// One thread's share of a study, which it adds to that of `progress`.
fn play_runs<'a>(shared: &[&'a Scenario], runs: impl Iterator<Item = Run>, progress: &Progress) {
    // Checking a set-up again makes a deep copy, so that threads do not contend for reference counts.
    let copy = |&scenario: &&'a Scenario| {
        let copy = (shared.len() <= MAX_COPIED).then(|| scenario.clone().with_edits(|_| {}).ok());
        copy.flatten().map_or(Cow::Borrowed(scenario), Cow::Owned)
    };
    let variants: Vec<_> = shared.iter().map(copy).collect();
    let Some(first) = variants.first() else { return };
    let mut battle = first.battle();
    let mut study = Study::new(shared);
    let mut handed_in = Instant::now();
    for run in runs {
        let records = variants.iter().map(|it| play(&mut battle, it, run.seed(first), progress));
        let Some(records) = records.collect::<Option<Vec<_>>>() else { break };
        study.record(run, &records);
        progress.count_run();
        if handed_in.elapsed() > HAND_IN {
            progress.study().merge(std::mem::replace(&mut study, Study::new(shared)));
            handed_in = Instant::now();
        }
    }
    progress.study().merge(study);
}

/// Plays one battle, reusing `battle`. Returns `None` if the batch was cancelled before its end.
fn play(
    battle: &mut Battle,
    scenario: &Scenario,
    seed: Seed,
    progress: &Progress,
) -> Option<BattleRecord> {
    battle.restore(scenario.start(seed));
    let has_ended =
        play::play_unless_cancelled(battle, &scenario.control, || progress.is_cancelled());
    has_ended.then(|| BattleRecord::of(battle, &scenario.opening))
}
