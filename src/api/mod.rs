//! What the library offers to other programs, beyond the engine's own [`Battle`](crate::Battle).
//!
//! All of it is promised to last, so it has small types of its own and shows none of the engine's.

mod events;
mod game;
mod plugin;
mod questions;
mod saving;
mod telling;
#[cfg(test)]
mod tests;

pub use events::GameEvent;
pub use game::Game;
pub use plugin::{GamePlugin, GameSystems};
pub use questions::{BlowOdds, DefenseOptions};
