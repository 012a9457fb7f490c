//! A battle at the window: the computer plays its sides, and stops for people.

use std::{ops::Range, sync::Arc};

use super::{answer, script};
use crate::{
    combat::{Battle, Event, Input, Need, Outcome, Phase, Rejection},
    rules::{FighterId, Scene, SideId, defense::Split},
    scenario::{BadFile, Controller, Scenario},
};

/// The battle after one stage or beat, for the window to show at its own pace.
#[derive(Clone, Debug)]
pub struct Frame {
    pub scene: Arc<Scene>,
    /// What comes next.
    pub phase: Phase,
    /// The events that led here from the frame before.
    pub events: Range<usize>,
}

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing: it can play on.
    Computer,
    Orders(FighterId),
    Defenses(FighterId),
    Over(Outcome),
}

pub struct Session {
    pub scenario: Scenario,
    /// Whether to stop so that people can share out their defences.
    pub asks_for_defenses: bool,
    battle: Battle,
    frames: Vec<Frame>,
    turn: Turn,
}

fn record(frames: &mut Vec<Frame>, battle: &Battle) {
    let told = frames.last().map_or(0, |frame| frame.events.end);
    frames.push(Frame {
        scene: Arc::new(battle.scene().clone()),
        phase: battle.phase(),
        events: told..battle.events().len(),
    });
}

impl Session {
    /// Sets the scenario up, and plays the rounds that its file lists.
    pub fn new(scenario: Scenario) -> Result<Self, BadFile> {
        let mut battle = scenario.battle();
        let mut frames = Vec::new();
        record(&mut frames, &battle);
        for round in &scenario.rounds {
            let played =
                script::play_round(&mut battle, round, &mut |battle| record(&mut frames, battle));
            played.map_err(|problem| scenario.blame(problem))?;
        }
        Ok(Self { scenario, asks_for_defenses: false, battle, frames, turn: Turn::Computer })
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn events(&self) -> &[Event] {
        self.battle.events()
    }

    pub fn default_defenses(&self, id: FighterId) -> Vec<Split> {
        self.battle.default_defenses(id)
    }

    pub fn is_human(&self, side: SideId) -> bool {
        self.scenario.control[side.0] == Controller::Human
    }

    pub fn human_sides(&self) -> impl Iterator<Item = SideId> {
        self.battle.scene().sides().filter(|&side| self.is_human(side))
    }

    /// Plays one stage, beat or computer's choice, unless it is a person's turn.
    pub fn play_on(&mut self) {
        if self.turn != Turn::Computer {
            return;
        }
        let need = self.battle.step().err();
        let human = |id| self.is_human(self.battle.scene().fighter(id).side());
        self.turn = match need {
            Some(Need::Over(outcome)) => Turn::Over(outcome),
            Some(Need::Orders(id)) if human(id) => Turn::Orders(id),
            Some(Need::Defenses(id)) if human(id) && self.asks_for_defenses => Turn::Defenses(id),
            need => {
                if let Some(need) = need {
                    answer(&mut self.battle, &self.scenario.control, need);
                }
                record(&mut self.frames, &self.battle);
                Turn::Computer
            }
        };
    }

    pub fn submit(&mut self, input: Input) -> Result<(), Rejection> {
        self.battle.submit(input)?;
        record(&mut self.frames, &self.battle);
        self.turn = Turn::Computer;
        Ok(())
    }
}
