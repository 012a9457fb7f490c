//! Questions put to the engine: rule checks, odds, dangers and tallies.

pub mod check;
pub mod danger;
pub mod odds;
pub mod tally;
