//! The record of a battle, which can be cut back to any earlier length.

use bevy_ecs::prelude::*;

use super::{BattleEvent, FighterEvent, LogEntry, Roll};
use crate::rules::{Condition, Fighter, FighterId, Scene};

/// Every event and every die of the battle so far.
#[derive(Resource, Debug, Default)]
pub struct Log {
    pub events: Vec<LogEntry>,
    pub rolls: Vec<Roll>,
}

/// A length of the log, to which it can be cut back.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogMark {
    pub events: usize,
    pub rolls: usize,
}

impl Log {
    /// Records a deed, as a secret if anyone in it is hidden.
    pub fn note(&mut self, scene: &Scene, who: FighterId, deed: FighterEvent) {
        let hides =
            |id| Some(scene.fighter(id)).filter(|it| it.is(Condition::Hidden)).map(Fighter::side);
        let hidden_target = deed.target().and_then(hides);
        let secret_of = hides(who).or(hidden_target);
        self.events.push(LogEntry {
            round: scene.round,
            what: BattleEvent::Fighter(who, deed),
            secret_of,
            hidden_target,
        });
    }

    /// Records something that everyone sees.
    pub fn announce(&mut self, scene: &Scene, what: BattleEvent) {
        self.events.push(LogEntry {
            round: scene.round,
            what,
            secret_of: None,
            hidden_target: None,
        });
    }

    pub fn mark(&self) -> LogMark {
        LogMark { events: self.events.len(), rolls: self.rolls.len() }
    }

    pub fn split_off(&mut self, mark: LogMark) -> Self {
        Self { events: self.events.split_off(mark.events), rolls: self.rolls.split_off(mark.rolls) }
    }

    pub fn append(&mut self, later: Self) {
        self.events.extend(later.events);
        self.rolls.extend(later.rolls);
    }

    pub fn cut_back_to(&mut self, mark: LogMark) {
        self.events.truncate(mark.events);
        self.rolls.truncate(mark.rolls);
    }
}
