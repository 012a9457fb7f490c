//! Questions put to the engine: rule checks, and the odds of one blow.

pub mod check;
pub mod odds;
