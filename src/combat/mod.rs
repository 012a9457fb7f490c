//! The engine: a Bevy world in which fighters are entities and each stage of a round is a schedule.
//!
//! Components hold the truth. After each stage they are extracted into a plain
//! [`Scene`](crate::rules::Scene), which is all that `Resolution` reads: so a beat is simultaneous
//! by construction.

mod battle;
mod change;
mod checkpoint;
mod components;
mod damage;
mod declaration;
mod decree;
mod dice_box;
mod event;
mod extract;
mod initiative;
mod log;
mod maneuvers;
mod phase;
mod resolution;
mod round;
mod snapshot;
mod upkeep;

pub use battle::{Battle, Input, Need, Rejection};
use bevy_app::{App, Plugin};
pub use checkpoint::{Checkpoint, Undone};
pub use decree::{Ruling, RulingKind};
pub use dice_box::{DieRequest, Purpose, Roll};
pub use event::{
    BattleEvent, BlowReport, FighterEvent, Injury, LogEntry, Perception, RollResult, TestReport,
};
pub use phase::{Outcome, Phase};
pub use snapshot::Snapshot;

/// Builds the rules into an app, whose world a [`Battle`] then takes for its own.
struct CombatPlugin;

impl Plugin for CombatPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            round::plugin,
            initiative::plugin,
            declaration::plugin,
            resolution::plugin,
            maneuvers::plugin,
            damage::plugin,
            upkeep::plugin,
        ));
    }
}
