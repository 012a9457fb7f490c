//! What can be asked of the open battle, and what it reports.

use bevy::prelude::Message;

use crate::{
    combat::Input,
    rules::{FighterId, SideId},
    scenario::{Controller, file::RulingFile},
    view::Cue,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum BattleRequest {
    Submit(Input),
    /// Everyone of this side who has yet to declare waits, for this round.
    WaitAll(SideId),
    Undo,
    Redo,
    /// Skips animations until a person is needed.
    Skip,
    TogglePause,
    /// Switches between sharing defences out by hand and automatically.
    ToggleDefenses,
    /// Starts the current fighter's orders again, with the Narrator overruling the rules or not.
    SetForcing(bool),
    SetController(SideId, Controller),
    /// This side's player is alone with the screen.
    LiftCurtain(SideId),
    Replay,
    /// Shows this frame of the replay.
    Seek(usize),
    /// Ends the replay, and undoes everything after the frame that it shows.
    PlayFromHere,
    LeaveReplay,
    Narrator(NarratorRequest),
}

/// What only the Narrator asks.
#[derive(Clone, Debug, PartialEq)]
pub enum NarratorRequest {
    /// Turns the Narrator on or off.
    Narrate(bool),
    /// Gives this fighter's orders next.
    Select(FighterId),
    /// Closes the declarations, or begins the next beat or round.
    GoOn,
    GoByBeats(bool),
    LeaveToComputer(FighterId, bool),
    TypeDice(bool),
    LeaveDiceOfRound,
    LeaveDiceOfComputer(bool),
    LeaveDiceOf(FighterId, bool),
    Rule(RulingFile),
}

/// Something that happened to the open battle.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleUpdate {
    /// A person's orders, defences or die were accepted.
    InputAccepted,
    /// The computer played on, far enough for the battle to be worth continuing.
    PlayedOn,
    /// An undo, a redo, a new controller or the Narrator changed the battle, and perhaps its past.
    Edited,
    /// Play goes on from an earlier frame of a replay.
    Branched,
    /// A person is to choose for a fighter.
    ChoiceWanted,
    /// A person is to type a die.
    DieWanted,
    /// The board has shown the battle's end.
    Ended,
    /// The animation has come to a sound.
    Heard(Cue),
}
