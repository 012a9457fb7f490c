//! Timing by the wall clock and by processor time, which other programs disturb less.

use std::{
    fmt, fs,
    time::{Duration, Instant},
};

/// Linux reports processor time in these.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Timing {
    /// Of the quickest sample.
    wall: Duration,
    /// The mean of the samples, where the system tells.
    processor: Option<Duration>,
}

impl Timing {
    pub fn of(samples: u32, mut work: impl FnMut()) -> Self {
        let before = processor_time();
        let sample = |_| {
            let start = Instant::now();
            work();
            start.elapsed()
        };
        let wall = (0..samples).map(sample).min().unwrap_or_default();
        let processor = processor_time().zip(before).map(|(now, then)| (now - then) / samples);
        Self { wall, processor }
    }

    /// For one of the `count` things that a sample did.
    pub fn each(self, count: u32) -> Self {
        Self { wall: self.wall / count, processor: self.processor.map(|time| time / count) }
    }

    /// What work on one thread is judged by.
    pub fn cost(self) -> Duration {
        self.processor.unwrap_or(self.wall)
    }

    pub fn ratio_to(self, other: Self) -> f64 {
        self.cost().div_duration_f64(other.cost())
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(processor) = self.processor {
            write!(f, "{processor:.2?} of processor time, ")?;
        }
        write!(f, "{:.2?} at best by the wall clock", self.wall)
    }
}

/// Of this process and the children that it has waited for, in user and in system mode.
fn processor_time() -> Option<Duration> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let (_, after_name) = stat.rsplit_once(')')?;
    let ticks = after_name.split_whitespace().skip(11).take(4).map(|it| it.parse::<u32>().ok());
    Some(TICK * ticks.sum::<Option<u32>>()?)
}
