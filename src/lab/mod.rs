//! Analysis on top of the engine: rule tests, odds, map overlays, summaries and batch simulation.

pub mod batch;
pub mod check;
pub mod odds;
pub mod overlay;
pub mod stats;
pub mod tally;
pub mod variant;
pub mod words;
pub mod workload;
