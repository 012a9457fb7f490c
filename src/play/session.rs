//! A battle at the window: the computer plays its sides, people take their turns, and every
//! moment is kept for undo and replay.

mod export;

use super::{Opening, Save, Transcript, answer};
use crate::{
    combat::{Battle, Bookmark, Event, Input, Need, Outcome, Phase, Rejection, Undone},
    rules::{FighterId, Scene, SideId, defense::Split},
    scenario::{BadFile, Controller, Scenario},
};

/// The battle after one stage, beat or person's choice, for the window to show at its own pace.
pub type Frame = Bookmark;

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing: it can play on.
    Computer,
    Orders(FighterId),
    Defenses(FighterId),
    Over(Outcome),
}

/// What one undo took away.
struct Future {
    frames: Vec<Frame>,
    undone: Undone,
}

pub struct Session {
    pub scenario: Scenario,
    /// Whether to stop so that people can share out their defences.
    pub asks_for_defenses: bool,
    /// It is a save whose rounds no longer led to its state.
    pub strayed: bool,
    battle: Battle,
    /// Never empty. The last is the battle as it stands.
    frames: Vec<Frame>,
    futures: Vec<Future>,
    /// What was written down before the first frame.
    preface: Transcript,
}

impl Session {
    /// Sets the scenario up, and plays the rounds that its file lists.
    pub fn new(scenario: Scenario) -> Result<Self, BadFile> {
        let opening = Opening::of(&scenario);
        let mut frames = Vec::new();
        let battle = opening.play(None, &mut |battle| {
            if is_a_moment(&frames, battle, &scenario.control) {
                frames.push(battle.bookmark());
            }
        })?;
        let (strayed, preface, futures) = (opening.strayed, opening.transcript(), Vec::new());
        Ok(Self { scenario, asks_for_defenses: false, strayed, battle, frames, futures, preface })
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn events(&self) -> &[Event] {
        self.battle.events()
    }

    pub fn scene(&self) -> &Scene {
        self.battle.scene()
    }

    pub fn default_defenses(&self, id: FighterId) -> Vec<Split> {
        self.battle.default_defenses(id)
    }

    pub fn is_human(&self, side: SideId) -> bool {
        self.scenario.control[side.0] == Controller::Human
    }

    pub fn human_sides(&self) -> impl Iterator<Item = SideId> {
        self.scene().sides().filter(|&side| self.is_human(side))
    }

    /// Changes who plays a side from here on.
    pub fn seat(&mut self, side: SideId, player: Controller) {
        self.scenario.seat(side, player);
        self.futures.clear();
        // The computer may have given orders since the last frame.
        self.frames.push(self.battle.bookmark());
    }

    pub fn turn(&self) -> Turn {
        self.turn_at(self.battle.phase(), self.battle.awaited().next())
    }

    fn turn_at(&self, phase: Phase, awaited: Option<FighterId>) -> Turn {
        let person = awaited.filter(|&id| self.is_human(self.scene().fighter(id).side()));
        match (phase, person) {
            (Phase::Over(outcome), _) => Turn::Over(outcome),
            (Phase::Orders, Some(id)) => Turn::Orders(id),
            (Phase::Defenses, Some(id)) if self.asks_for_defenses => Turn::Defenses(id),
            _ => Turn::Computer,
        }
    }

    /// The computer's orders up to a person's turn, as work that another thread can do.
    pub fn pondering(&self) -> Option<impl FnOnce() -> Vec<Input> + Send + use<>> {
        if self.turn() != Turn::Computer || self.battle.phase() != Phase::Orders {
            return None;
        }
        let (snapshot, control) = (self.battle.snapshot(), self.scenario.control.clone());
        Some(move || {
            let mut battle = Battle::new(snapshot);
            while battle.phase() == Phase::Orders && !awaits_a_person(&battle, &control) {
                let Err(need @ Need::Orders(_)) = battle.step() else { break };
                answer(&mut battle, &control, need);
            }
            battle.journal().to_vec()
        })
    }

    /// Plays on by one frame, unless it is a person's turn.
    pub fn play_on(&mut self) {
        let frames = self.frames.len();
        while self.turn() == Turn::Computer && self.frames.len() == frames {
            if let Err(need) = self.battle.step() {
                answer(&mut self.battle, &self.scenario.control, need);
            }
            self.moved_on();
        }
    }

    pub fn submit(&mut self, input: Input) -> Result<(), Rejection> {
        let by_a_person = self.turn() != Turn::Computer;
        self.battle.submit(input)?;
        if by_a_person {
            self.frames.push(self.battle.bookmark());
        }
        self.moved_on();
        Ok(())
    }

    fn moved_on(&mut self) {
        self.futures.clear();
        if is_a_moment(&self.frames, &self.battle, &self.scenario.control) {
            self.frames.push(self.battle.bookmark());
        }
    }

    /// The frame of the last choice that a person has made.
    fn last_choice(&self) -> Option<usize> {
        self.frames[..self.frames.len() - 1].iter().rposition(|frame| {
            let turn = self.turn_at(frame.phase(), frame.next_awaited());
            matches!(turn, Turn::Orders(_) | Turn::Defenses(_))
        })
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.futures.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(frame) = self.last_choice() {
            self.rewind_to(frame);
        }
    }

    /// Goes back to a frame. Until the battle moves on, `redo` takes that back.
    pub fn rewind_to(&mut self, frame: usize) {
        if frame + 1 < self.frames.len() {
            let undone = self.battle.go_back(self.frames[frame].clone());
            self.futures.push(Future { frames: self.frames.split_off(frame + 1), undone });
        }
    }

    pub fn redo(&mut self) {
        if let Some(Future { frames, undone }) = self.futures.pop() {
            self.battle.go_forward(undone);
            self.frames.extend(frames);
        }
    }

    fn transcript(&self) -> Transcript {
        let mut transcript = self.preface.clone();
        for frame in &self.frames {
            transcript.note(frame.scene(), frame.phase(), self.battle.rolls());
        }
        transcript
    }

    /// None if the file would be too large to open.
    pub fn save(&self) -> Option<Save> {
        self.transcript().save(&self.scenario, &self.battle)
    }
}

fn awaits_a_person(battle: &Battle, control: &[Controller]) -> bool {
    let next = battle.awaited().next().map(|id| battle.scene().fighter(id));
    next.is_some_and(|fighter| control[fighter.side().0] == Controller::Human)
}

/// Whether the battle has come to something worth a frame. One computer's choice is not.
fn is_a_moment(frames: &[Frame], battle: &Battle, control: &[Controller]) -> bool {
    frames.last().is_none_or(|last| {
        last.phase() != battle.phase()
            || (last.next_awaited() != battle.awaited().next() && awaits_a_person(battle, control))
    })
}

#[cfg(test)]
mod tests;
