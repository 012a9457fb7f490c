//! A campaign: linked battles that one band fights, and what it keeps from one to the next.

mod aftermath;
mod autoplay;
mod callings;
mod check;
mod file;
mod journey;
#[cfg(test)]
mod tests;
mod training;

pub use autoplay::play_many;
pub use callings::callings;
pub use check::Campaign;
pub use journey::{Journey, Leg, MOST_BAND};
pub use training::{Member, Training};
