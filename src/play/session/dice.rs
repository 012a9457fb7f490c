//! Dice that were rolled elsewhere, and are typed in one by one.

use super::{Cause, Session, Turn};
use crate::{
    combat::{DieRequest, Input, Purpose},
    rules::{Dice, DieKey, Face, Fighter, FighterId},
};

impl Session {
    pub fn asks_for_dice(&self) -> bool {
        self.asks_for_dice
    }

    /// Makes the session stop for each die from here on, or stop doing so.
    pub fn ask_for_dice(&mut self, asks: bool) {
        self.asks_for_dice = asks;
        self.refresh();
    }

    /// Leaves the rest of this round's dice to the program; between rounds, all of the next's.
    /// While initiative is being typed in, it leaves only the rest of that.
    pub fn leave_dice_of_round(&mut self) {
        if self.initiative_wanted().is_some() {
            while let Some(die) = self.initiative_wanted()
                && self.submit(die.answered(None)).is_ok()
            {}
            return;
        }
        self.catch_up();
        self.choices.program_rolls_round = Some(self.battle.phase().round_at_hand(self.scene()));
        self.record(Cause::Choice);
    }

    fn initiative_wanted(&self) -> Option<DieRequest> {
        match self.turn() {
            Turn::Die(request) if request.purpose == Purpose::Initiative => Some(request),
            _ => None,
        }
    }

    /// Leaves all of a fighter's dice to the program, in every round, or takes them back.
    pub fn leave_dice_of(&mut self, id: FighterId, left: bool) {
        if id.0 < self.scene().fighters.len() && left != self.are_dice_left_of(id) {
            self.catch_up();
            let fighters = &mut self.choices.program_rolls_for;
            if left {
                fighters.insert(id)
            } else {
                fighters.remove(&id)
            };
            self.record(Cause::Choice);
        }
    }

    /// Leaves to the program the dice of all whom the computer plays, or takes them back.
    pub fn leave_dice_of_computer(&mut self, left: bool) {
        self.catch_up();
        for id in Vec::from_iter(self.played_by_computer()) {
            if left {
                self.choices.program_rolls_for.insert(id);
            } else {
                self.choices.program_rolls_for.remove(&id);
            }
        }
        self.record(Cause::Choice);
    }

    pub fn are_dice_of_computer_left(&self) -> bool {
        self.played_by_computer().all(|id| self.are_dice_left_of(id))
    }

    fn played_by_computer(&self) -> impl Iterator<Item = FighterId> {
        self.scene().fighters.iter().map(Fighter::id).filter(|&id| self.is_left_to_computer(id))
    }

    pub fn are_dice_left_of(&self, id: FighterId) -> bool {
        self.choices.program_rolls_for.contains(&id)
    }

    /// The seed's faces for dice that the Narrator rolls now. They shift no fighter's dice.
    pub fn loose_faces(&self, dice: Dice) -> Vec<Face> {
        let (seed, round) = (self.scenario.seed(), self.scene().round);
        let first = self.events().len() * Dice::MOST_DICE as usize;
        // No fighter has a blank name.
        let face = |nth| dice.die.roll(DieKey { seed, round, fighter: "", ordinal: first + nth });
        (0..dice.count as usize).map(face).collect()
    }

    pub(super) fn wanted_die(&mut self) -> Option<DieRequest> {
        let round = self.battle.phase().round_at_hand(self.scene());
        let asks = self.asks_for_dice && self.choices.program_rolls_round != Some(round);
        asks.then(|| self.battle.next_die(&self.choices.program_rolls_for)).flatten()
    }

    /// A die left to the program gets the seed's face at once, so that a save can list it.
    pub(super) fn with_a_face(&self, input: Input) -> Input {
        match self.die {
            Some(request) if input == request.answered(None) => {
                request.answered(Some(self.battle.seeded_face(request)))
            }
            _ => input,
        }
    }

    /// Whether a face of this fighter's is in, and has yet to be rolled.
    pub(super) fn has_typed_for(&self, fighter: &Fighter) -> bool {
        let phase = self.battle.phase();
        let (initiative, others) = self.battle.faces_of(fighter.id());
        (initiative.is_some() && !phase.is_in_a_round())
            || (!others.is_empty() && phase.may_yet_act(fighter))
    }
}
