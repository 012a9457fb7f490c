//! A progress bar for long work, which Ctrl-C stops.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::lab::batch::Progress;

const REDRAW: Duration = Duration::from_millis(100);

/// The bar is drawn only on a terminal.
pub fn with_progress_bar<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Arc::new(Progress::default());
    let interrupted = Arc::clone(&progress);
    // If the handler cannot be installed, Ctrl-C ends the program as usual.
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}");
    let bar =
        ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));

    let (running, ended) = mpsc::channel::<()>();
    let progress = &*progress;
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REDRAW) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_length(progress.expected());
                bar.set_position(progress.done());
            }
            bar.finish_and_clear();
        });
        // Dropping the sender when the work returns, or panics, stops the bar's thread.
        let _running = running;
        work(progress)
    })
}
