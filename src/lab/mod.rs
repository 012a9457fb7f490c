//! Analysis on top of the engine: rule tests, odds, map overlays, summaries and batch simulation.

pub mod balance;
pub mod batch;
pub mod check;
pub mod experiment;
pub mod knob;
pub mod odds;
pub mod output;
pub mod overlay;
pub mod stats;
pub mod summary;
pub mod workload;
