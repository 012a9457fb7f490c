//! A session's frames, and going back and forward among them.

use std::sync::Arc;

use derive_more::Deref;

use super::{NarratorChoices, Session, Turn};
use crate::combat::{Checkpoint, Undone};

/// The battle after one stage, beat or person's choice, for the window to show at its own pace.
#[derive(Clone, Debug, Deref)]
pub struct Frame {
    #[deref]
    checkpoint: Checkpoint,
    choices: NarratorChoices,
    cause: Cause,
}

/// What led to a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Play,
    /// Something that a person did, and so can undo.
    Choice,
}

/// What one undo took away.
pub(super) struct Future {
    frames: Vec<Frame>,
    undone: Undone,
}

impl Session {
    /// Makes a frame of the battle as it stands, from which there is no future to redo.
    pub(super) fn record(&mut self, cause: Cause) {
        self.futures.clear();
        self.refresh();
        let (checkpoint, choices) = (self.battle.checkpoint(), self.choices.clone());
        self.frames.push(Frame { checkpoint, choices, cause });
    }

    /// Gives undo a frame to return to, if the computer has chosen anything since the last.
    pub(super) fn catch_up(&mut self) {
        if self.frames.last().is_some_and(|last| last.inputs() < self.battle.journal().len()) {
            self.record(Cause::Play);
        }
    }

    /// Brings what is worked out from the battle up to date.
    pub(super) fn refresh(&mut self) {
        self.die = self.wanted_die();
        // Every ruling that brings a name brings a new setting.
        if !Arc::ptr_eq(&self.scenario.scene_for_names.setting, &self.battle.scene().setting) {
            self.scenario.scene_for_names.clone_from(self.battle.scene());
        }
    }

    /// Makes frames of the moments of a file's rounds. Its rulings can be undone one by one, and
    /// its typed dice a beat at a time.
    pub(super) fn load_frames(&mut self, checkpoints: Vec<Checkpoint>) {
        for mut checkpoint in checkpoints {
            // A file lists a whole round's faces ahead.
            checkpoint.forget_faces();
            let chosen = self.frames.last().is_some_and(|last| {
                self.events()[last.events()..checkpoint.events()]
                    .iter()
                    .any(|it| it.ruling().is_some())
                    || (self.asks_for_dice && last.rolls() < checkpoint.rolls())
            });
            let cause = if chosen { Cause::Choice } else { Cause::Play };
            let choices = self.choices.as_of(checkpoint.scene());
            self.frames.push(Frame { checkpoint, choices, cause });
        }
        if let Some(last) = self.frames.last_mut() {
            last.choices = self.choices.clone();
        }
        if self.asks_for_dice && self.battle.scene().present().any(|it| self.has_typed_for(it)) {
            self.record(Cause::Choice);
        } else if let Some(last) = self.frames.last_mut() {
            last.checkpoint = self.battle.checkpoint();
        }
        self.refresh();
    }

    /// The frame of the last choice that a person has made.
    fn last_choice(&self) -> Option<usize> {
        self.frames.windows(2).rposition(|pair| {
            let (at, led_to) = (&pair[0], &pair[1]);
            let turn = self.turn_at(at.scene(), at.phase(), at.next_awaited(), &at.choices);
            led_to.cause == Cause::Choice || !matches!(turn, Turn::Computer | Turn::Over(_))
        })
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some_and(|frame| self.can_rewind_to(frame))
    }

    /// Where dice are final, no moment before the last one rolled can be played again.
    pub fn can_rewind_to(&self, frame: usize) -> bool {
        let has_every_roll = |frame: &Frame| frame.rolls() == self.battle.rolls().len();
        !self.scenario.file.narration.dice_are_final
            || self.frames.get(frame).is_some_and(has_every_roll)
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
        if frame + 1 < self.frames.len() && self.can_rewind_to(frame) {
            let undone = self.battle.go_back(self.frames[frame].checkpoint.clone());
            self.futures.push(Future { frames: self.frames.split_off(frame + 1), undone });
            self.resume();
        }
    }

    pub fn redo(&mut self) {
        if let Some(Future { frames, undone }) = self.futures.pop() {
            self.battle.go_forward(undone);
            self.frames.extend(frames);
            self.resume();
        }
    }

    fn resume(&mut self) {
        if let Some(last) = self.frames.last() {
            self.choices.clone_from(&last.choices);
        }
        self.refresh();
    }
}
