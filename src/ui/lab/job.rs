//! Work on another thread, which the window looks in on each frame.

use std::thread::{self, JoinHandle};

pub struct Job<T>(Option<JoinHandle<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once. Until then the window is kept awake.
    pub fn finished(&mut self, ctx: &egui::Context) -> Option<T> {
        self.0.as_ref()?;
        ctx.request_repaint();
        let done = self.0.take_if(|thread| thread.is_finished())?;
        Some(done.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
