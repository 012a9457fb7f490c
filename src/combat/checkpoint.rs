//! Going back to an earlier moment of a battle, and forward again.

use std::collections::BTreeSet;

use super::{
    Battle, DieRequest, Input, Need, Phase, Snapshot,
    dice_box::DiceBox,
    log::{Log, LogMark},
};
use crate::rules::{FighterId, Scene};

/// A moment to which a battle can go back, with its journal and log.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    snapshot: Snapshot,
    inputs: usize,
    log: LogMark,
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

    pub fn events(&self) -> usize {
        self.log.events
    }

    pub fn rolls(&self) -> usize {
        self.log.rolls
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// Forgets the faces listed ahead.
    pub fn forget_faces(&mut self) {
        self.snapshot.dice.cups.clear();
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
            log: self.world.resource::<Log>().mark(),
        }
    }

    pub(crate) fn go_back(&mut self, mut checkpoint: Checkpoint) -> Undone {
        let undone = Undone {
            snapshot: self.snapshot(),
            inputs: self.journal.split_off(checkpoint.inputs),
            log: self.world.resource_mut::<Log>().split_off(checkpoint.log),
        };
        // Other orders would roll them on other dice.
        if matches!(checkpoint.phase(), Phase::Orders | Phase::Defenses) {
            checkpoint.forget_faces();
        }
        checkpoint.snapshot.load_into(&mut self.world);
        undone
    }

    /// Sound only while the battle stands where `go_back` left it.
    pub(crate) fn go_forward(&mut self, undone: Undone) {
        undone.snapshot.load_into(&mut self.world);
        self.journal.extend(undone.inputs);
        self.world.resource_mut::<Log>().append(undone.log);
    }

    /// The first die of the next step that has no face yet, leaving out those of the `unasked`.
    /// The step is tried and taken back.
    pub(crate) fn next_die(&mut self, unasked: &BTreeSet<FighterId>) -> Option<DieRequest> {
        if !matches!(self.phase(), Phase::BetweenRounds | Phase::Beat(_)) {
            return None;
        }
        let mut before = self.checkpoint();
        let mut dice = self.world.resource_mut::<DiceBox>();
        dice.asks = true;
        dice.unasked.clone_from(unasked);
        let wanted = match self.step() {
            Err(Need::Die(request)) => Some(request),
            _ => None,
        };
        if wanted.is_some() {
            // A face that its die does not have stays thrown out.
            before.snapshot.dice.cups.clone_from(&self.world.resource::<DiceBox>().cups);
        }
        self.go_back(before);
        wanted
    }
}
