//! Questions put to the engine: rule checks, odds, dangers, overlays, tallies and batches.

pub mod batch;
pub mod check;
pub mod odds;
pub mod overlay;
pub mod stats;
pub mod tally;
pub mod variant;
pub mod words;
pub mod workload;
