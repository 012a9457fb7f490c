//! Long work in the background, such as a simulation or a folder of rule tests.

use std::{sync::LazyLock, time::Duration};

use bevy::tasks::{Task, TaskPool, TaskPoolBuilder, futures::check_ready};

/// Bevy's shared pools have one thread each on a small machine, so a long job there would hold up
/// the computer player or a file dialog. This pool has a thread for a simulation and one for rule
/// tests. It is static because dropping a pool waits for its threads, and quitting must not.
static LONG_JOBS: LazyLock<TaskPool> =
    LazyLock::new(|| TaskPoolBuilder::new().num_threads(2).thread_name("Long jobs".into()).build());

/// Drawing more often would take a core from the job.
const POLL_EVERY: Duration = Duration::from_millis(120);

/// A slot for one job at a time. Work that can be stopped early carries its own cancel flag.
pub struct BackgroundJob<T>(Option<Task<T>>);

impl<T> Default for BackgroundJob<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> BackgroundJob<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(LONG_JOBS.spawn(async move { work() })))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the result once, when it is ready. Until then it keeps the window drawing.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<T> {
        let task = self.0.as_mut()?;
        ctx.request_repaint_after(POLL_EVERY);
        let result = check_ready(task)?;
        self.0 = None;
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, thread};

    use super::*;

    #[test]
    fn a_job_runs_outside_the_shared_pools_and_gives_its_result_once() {
        let ctx = egui::Context::default();
        let (release, released) = mpsc::channel::<()>();
        let mut job = BackgroundJob::start(move || {
            released.recv().expect("the test is running");
            thread::current().name().unwrap_or_default().to_owned()
        });
        assert!(job.poll(&ctx).is_none() && job.is_running());
        release.send(()).expect("the job is running");
        let thread = std::iter::repeat_with(|| job.poll(&ctx)).flatten().next();
        assert!(thread.is_some_and(|name| name.starts_with("Long jobs")));
        assert!(!job.is_running() && job.poll(&ctx).is_none());
    }
}
