//! The record of a battle, which can be cut back to any earlier length.

use bevy_app::App;
use bevy_ecs::{prelude::*, system::SystemParam};

use super::{BattleEvent, FighterEvent, Injury, LogEntry, Roll, scene::CurrentScene};
use crate::rules::{Condition, FighterId, Round, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>();
}

/// Every event and every die of the battle so far.
#[derive(Resource, Debug, Default)]
pub struct Log {
    pub entries: Vec<LogEntry>,
    pub rolls: Vec<Roll>,
}

/// A length of the log, to which it can be cut back.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogLength {
    pub entries: usize,
    pub rolls: usize,
}

/// An entry's place in the log.
#[derive(Clone, Copy)]
pub struct EntryIndex(usize);

impl Log {
    pub fn length(&self) -> LogLength {
        LogLength { entries: self.entries.len(), rolls: self.rolls.len() }
    }

    pub fn split_off(&mut self, at: LogLength) -> Self {
        Self { entries: self.entries.split_off(at.entries), rolls: self.rolls.split_off(at.rolls) }
    }

    pub fn append(&mut self, later: Self) {
        self.entries.extend(later.entries);
        self.rolls.extend(later.rolls);
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.rolls.clear();
    }

    /// Records what a fighter did or suffered, as a secret if anyone in it is hidden.
    #[inline(always)] // The event is then built in the log, and not copied there.
    pub fn record(&mut self, scene: &Scene, who: FighterId, event: FighterEvent) -> EntryIndex {
        let side_if_hidden = |id| {
            let fighter = scene.fighter(id);
            fighter.is(Condition::Hidden).then(|| fighter.side())
        };
        let hidden_target = event.target().and_then(side_if_hidden);
        let secret_of = side_if_hidden(who).or(hidden_target);
        let what = BattleEvent::Fighter(who, event);
        self.entries.push(LogEntry { round: scene.round, what, secret_of, hidden_target });
        EntryIndex(self.entries.len() - 1)
    }

    /// Records something that everyone sees.
    pub fn announce(&mut self, round: Round, what: BattleEvent) {
        self.entries.push(LogEntry { round, what, secret_of: None, hidden_target: None });
    }
}

/// Writes to the log.
#[derive(SystemParam)]
pub struct Recorder<'w> {
    scene: Res<'w, CurrentScene>,
    log: ResMut<'w, Log>,
}

impl<'w> Recorder<'w> {
    /// The battle as it stood when this beat or stage began. It does not keep the recorder borrowed.
    pub fn scene(&self) -> &'w CurrentScene {
        Res::clone(&self.scene).into_inner()
    }

    pub fn round(&self) -> Round {
        self.scene.round
    }

    /// Records what a fighter did or suffered.
    #[inline]
    pub fn record(&mut self, who: FighterId, event: FighterEvent) -> EntryIndex {
        self.log.record(&self.scene, who, event)
    }

    /// Records something that everyone sees.
    pub fn announce(&mut self, what: BattleEvent) {
        self.log.announce(self.scene.round, what);
    }

    pub fn record_roll(&mut self, roll: Roll) {
        self.log.rolls.push(roll);
    }

    /// The damage that an entry tells of.
    pub fn injury_mut(&mut self, EntryIndex(index): EntryIndex) -> Option<&mut Injury> {
        self.log.entries[index].injury_mut()
    }
}
