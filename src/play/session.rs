//! A battle at the window: the computer plays its sides, people take their turns, and every
//! moment is kept for undo and replay.

mod dice;
mod export;
mod history;
mod narration;

pub use history::Frame;
use history::{Cause, Future};
use narration::NarratorChoices;

use super::{Opening, Save, Transcript, answer};
use crate::{
    combat::{Battle, Checkpoint, DieRequest, Input, LogEntry, Need, Outcome, Phase, Rejection},
    rules::{FighterId, Scene, SideId, defense::Split},
    scenario::{BadFile, Controller, Scenario},
};

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing: it can play on.
    Computer,
    Orders(FighterId),
    /// The Narrator's orders for anyone, and then [`Session::close_declarations`].
    Declaring,
    Defenses(FighterId),
    /// The Narrator may change the orders still to come, and then calls [`Session::go_on`].
    BeforeBeat,
    /// A face, submitted as the request's answer.
    Die(DieRequest),
    /// [`Session::next_round`]. A Narrator is also waited for before the first.
    RoundOver,
    Over(Outcome),
}

pub struct Session {
    pub scenario: Scenario,
    /// Whether to stop so that people can share out their defences.
    pub asks_for_defenses: bool,
    /// It is a save whose rounds no longer led to its state.
    pub divergence: Option<super::Divergence>,
    narrated: bool,
    asks_for_dice: bool,
    /// Whether a Narrator is waited for before each beat.
    by_beats: bool,
    choices: NarratorChoices,
    /// The die that is to be typed before the battle can take its next step.
    die: Option<DieRequest>,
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
        let saved = &scenario.file.narration;
        let mut checkpoints: Vec<Checkpoint> = Vec::new();
        let mut battle = opening.play(None, &mut |battle| {
            let is_news = |last: &Checkpoint| {
                is_a_moment(last, battle, &scenario.control)
                    || last.events() < battle.events().len()
                    || (saved.narrator && battle.phase() == Phase::Orders)
            };
            if checkpoints.last().is_none_or(is_news) {
                checkpoints.push(battle.checkpoint());
            }
        })?;
        battle.hold_declarations(saved.narrator);
        let mut session = Self {
            asks_for_defenses: saved.asks_for_defenses,
            divergence: opening.divergence.clone(),
            narrated: saved.narrator,
            asks_for_dice: saved.asks_for_dice,
            by_beats: saved.by_beats,
            choices: NarratorChoices::read(saved, battle.scene()),
            die: None,
            battle,
            frames: Vec::new(),
            futures: Vec::new(),
            preface: opening.transcript(),
            scenario,
        };
        session.load_frames(checkpoints);
        Ok(session)
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn events(&self) -> &[LogEntry] {
        self.battle.events()
    }

    pub fn scene(&self) -> &Scene {
        self.battle.scene()
    }

    pub fn phase(&self) -> Phase {
        self.battle.phase()
    }

    pub fn default_defenses(&self, id: FighterId) -> Vec<Split> {
        self.battle.default_defenses(id)
    }

    pub fn is_human(&self, side: SideId) -> bool {
        self.scenario.controller_of(side) == Controller::Human
    }

    pub fn human_sides(&self) -> impl Iterator<Item = SideId> {
        self.scene().sides().filter(|&side| self.is_human(side))
    }

    /// Whether one person played, and did not win.
    pub fn is_a_defeat(&self, outcome: Outcome) -> bool {
        let people: Vec<_> = self.human_sides().collect();
        matches!(people[..], [player] if outcome != Outcome::Victory(player))
    }

    /// Changes who plays a side of the set-up from here on.
    pub fn set_controller(&mut self, side: SideId, player: Controller) {
        self.scenario.set_controller(side, player);
        // The computer may have given orders since the last frame.
        self.record(Cause::Play);
    }

    pub fn turn(&self) -> Turn {
        let awaited = self.battle.awaited().next();
        match self.turn_at(self.scene(), self.battle.phase(), awaited, &self.choices) {
            Turn::Computer => self.die.map_or(Turn::Computer, Turn::Die),
            turn => turn,
        }
    }

    /// What a moment waits for, dice apart.
    fn turn_at(
        &self,
        scene: &Scene,
        phase: Phase,
        awaited: Option<FighterId>,
        choices: &NarratorChoices,
    ) -> Turn {
        let person = awaited.filter(|&id| {
            let left = choices.left_to_computer.get(&id).filter(|_| self.narrated);
            left.map_or_else(|| self.is_human(scene.fighter(id).side()), |left| !left)
        });
        let begun = choices.begun == Some(phase.round_at_hand(scene));
        match (phase, person) {
            (Phase::Over(outcome), _) => Turn::Over(outcome),
            (Phase::BetweenRounds, _) if self.narrated && !begun => Turn::RoundOver,
            (Phase::Orders, _) if self.narrated => Turn::Declaring,
            (Phase::Orders, Some(id)) => Turn::Orders(id),
            (Phase::Defenses, Some(id)) if self.asks_for_defenses => Turn::Defenses(id),
            (Phase::Beat(beat), _)
                if self.narrated
                    && self.by_beats
                    && choices.beat_begun != Some((scene.round, beat)) =>
            {
                Turn::BeforeBeat
            }
            _ => Turn::Computer,
        }
    }

    /// The computer's orders up to a person's turn, as work that another thread can do.
    pub fn computer_orders_job(&self) -> Option<impl FnOnce() -> Vec<Input> + Send + use<>> {
        if self.turn() != Turn::Computer || self.orders_wanted().next().is_none() {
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
        if self.turn() == Turn::Computer {
            self.battle.submit(input)?;
            self.moved_on();
            return Ok(());
        }
        let input = self.with_a_face(input);
        self.catch_up();
        if let Input::Orders(id, orders) = &input {
            if self.turn() == Turn::BeforeBeat {
                return self.change_orders(*id, orders);
            }
            self.lift_forced_orders(*id, orders)?;
        }
        self.battle.submit(input)?;
        self.record(Cause::Choice);
        Ok(())
    }

    fn moved_on(&mut self) {
        self.futures.clear();
        let control = &self.scenario.control;
        if self.frames.last().is_none_or(|last| is_a_moment(last, &self.battle, control)) {
            self.record(Cause::Play);
        }
    }

    fn transcript(&self) -> Transcript {
        let mut transcript = self.preface.clone();
        for frame in &self.frames {
            let events = &self.events()[..frame.events()];
            transcript.note(frame.scene(), frame.phase(), events, self.battle.rolls());
        }
        transcript
    }

    /// None if the file would be too large to open.
    pub fn save(&self) -> Option<Save> {
        let transcript = self.transcript();
        let mut file = transcript.file(&self.scenario, &self.battle);
        file.narration = self.narration();
        transcript.with_state(file, &self.scenario)
    }
}

fn awaits_a_person(battle: &Battle, control: &[Controller]) -> bool {
    let next = battle.awaited().next().map(|id| battle.scene().fighter(id));
    next.is_some_and(|fighter| Controller::of(fighter.side(), control) == Controller::Human)
}

/// Whether the battle has come to something worth a frame. One computer's choice is not.
fn is_a_moment(last: &Checkpoint, battle: &Battle, control: &[Controller]) -> bool {
    last.phase() != battle.phase()
        || (last.next_awaited() != battle.awaited().next() && awaits_a_person(battle, control))
}

#[cfg(test)]
mod narration_tests;
#[cfg(test)]
mod ruling_tests;
#[cfg(test)]
mod tests;
