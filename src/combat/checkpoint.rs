//! Going back to an earlier moment of a battle, and forward again.

use std::collections::BTreeSet;

use super::{
    Battle, DieRequest, Input, Need, Phase, Snapshot,
    log::{Log, LogLength},
};
use crate::rules::{FighterId, Scene};

/// A moment to which a battle can go back, with its journal and log.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    snapshot: Snapshot,
    inputs: usize,
    log: LogLength,
}

impl Checkpoint {
    pub fn scene(&self) -> &Scene {
        &self.snapshot.scene
    }

    pub fn phase(&self) -> Phase {
        self.snapshot.agenda.phase
    }

    /// Whose orders or defences were wanted next.
    pub fn next_awaited(&self) -> Option<FighterId> {
        self.snapshot.agenda.awaited.last().copied()
    }

    /// Whether a fighter was in the beat that was to be played next.
    pub fn acts_next(&self, id: FighterId) -> bool {
        self.snapshot.agenda.beats.front().is_some_and(|beat| beat.actors.contains(&id))
    }

    pub fn events(&self) -> usize {
        self.log.entries
    }

    pub fn rolls(&self) -> usize {
        self.log.rolls
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// Forgets the faces listed ahead.
    pub fn forget_faces(&mut self) {
        self.snapshot.dice.forget_faces();
    }
}

/// All that going back took from a battle, with which it can go forward again.
#[derive(Debug)]
pub struct Undone {
    snapshot: Snapshot,
    inputs: Vec<Input>,
    log: Log,
}

impl Battle {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            snapshot: self.snapshot(),
            inputs: self.journal.len(),
            log: self.world.resource::<Log>().length(),
        }
    }

    /// Returns to a checkpoint, and gives up what came after it.
    pub(super) fn roll_back(&mut self, checkpoint: Checkpoint) -> (Vec<Input>, Log) {
        self.load(checkpoint.snapshot);
        let log = self.world.resource_mut::<Log>().split_off(checkpoint.log);
        (self.journal.split_off(checkpoint.inputs), log)
    }

    pub(crate) fn go_back(&mut self, mut checkpoint: Checkpoint) -> Undone {
        // Other orders would roll the listed faces on other dice.
        if matches!(checkpoint.phase(), Phase::Orders | Phase::Defenses) {
            checkpoint.forget_faces();
        }
        let snapshot = self.snapshot();
        let (inputs, log) = self.roll_back(checkpoint);
        Undone { snapshot, inputs, log }
    }

    /// Undoes `go_back`. The battle must still be where that left it.
    pub(crate) fn go_forward(&mut self, undone: Undone) {
        self.load(undone.snapshot);
        self.journal.extend(undone.inputs);
        self.world.resource_mut::<Log>().append(undone.log);
    }

    /// The first die of the next step that has no face yet, leaving out those of the `unasked`.
    /// The step is tried and taken back.
    pub(crate) fn next_die(&mut self, unasked: &BTreeSet<FighterId>) -> Option<DieRequest> {
        if matches!(self.phase(), Phase::Orders | Phase::Defenses | Phase::Over(_)) {
            return None;
        }
        let before = self.checkpoint();
        let mut dice = self.dice_mut();
        dice.asks = true;
        dice.unasked.clone_from(unasked);
        let Err(Need::Die(request)) = self.step() else {
            self.roll_back(before);
            return None;
        };
        // The step has taken itself back, less any face that its die does not have.
        let mut dice = self.dice_mut();
        dice.asks = before.snapshot.dice.asks;
        dice.unasked = before.snapshot.dice.unasked;
        Some(request)
    }
}
