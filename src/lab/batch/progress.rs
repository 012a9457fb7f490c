//! What long work shares with whoever waits for it.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::Study;

/// A counter, a cancel flag, and the results so far. It can serve several batches in turn.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    expected: AtomicU64,
    cancelled: AtomicBool,
    study: Mutex<Study>,
}

impl Progress {
    /// The runs that every variant has finished.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// What [`Self::done`] is expected to reach. It grows if a search takes longer than it seemed.
    pub fn expected(&self) -> u64 {
        self.expected.load(Relaxed)
    }

    /// Announces that at least this many runs are still to come.
    pub fn expect_more(&self, runs: u64) {
        self.expected.fetch_max(self.done() + runs, Relaxed);
    }

    /// The running batch's results, as they stood a moment ago.
    pub fn so_far(&self) -> Study {
        self.study().clone()
    }

    /// Makes the batch return, within a round, with the runs that it has finished.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn count_run(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    pub(super) fn study(&self) -> MutexGuard<'_, Study> {
        self.study.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
