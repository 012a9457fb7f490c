//! The engine: a Bevy world in which fighters are entities. [`runner`] has the order of a round.
//!
//! Components and resources are the only state. The rules are plain functions of a
//! [`Scene`](crate::rules::Scene), so [`scene`] keeps a read-only one up to date for them.
//!
//! A maneuver or a stage does not wound or move anyone itself. It rolls dice and queues
//! [`changes`], which [`damage`] then applies together. That makes a beat simultaneous.

mod aftermath;
mod agenda;
mod alertness;
mod arrival;
mod battle;
mod changes;
mod checkpoint;
mod combatant;
mod components;
mod damage;
mod declaration;
mod dice;
mod discovery;
mod effect;
mod events;
mod handle;
mod holding;
mod initiative;
mod input;
mod lapse;
mod log;
mod maneuvers;
mod morale;
mod one_shot;
mod prelude;
mod resolution;
mod resolver;
mod resources;
mod round_end;
mod ruling;
mod runner;
mod scene;
mod snapshot;
mod stages;
#[cfg(test)]
mod tests;
mod upkeep;

pub use agenda::{BeatId, Outcome, Phase};
pub use battle::Battle;
use bevy_app::App;
pub use checkpoint::{Checkpoint, Undone};
pub use dice::{DieRequest, Purpose, Roll};
pub use events::{
    BattleEvent, BlowReport, FighterEvent, Injury, LogEntry, Perception, ResistReport, RollResult,
    TestReport,
};
pub use input::{Input, Need, Rejection};
pub use ruling::{CheckReport, Ruling, RulingKind};
pub use snapshot::Snapshot;

/// Builds the engine into an app, whose world a [`Battle`] then takes for its own.
fn plugin(app: &mut App) {
    app.add_plugins((
        stages::plugin,
        log::plugin,
        arrival::plugin,
        resolution::plugin,
        maneuvers::plugin,
        damage::plugin,
        aftermath::plugin,
        upkeep::plugin,
        morale::plugin,
        holding::plugin,
        lapse::plugin,
        discovery::plugin,
        alertness::plugin,
    ));
}
