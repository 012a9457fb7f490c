//! A battle with its players and its record.

use std::fmt;

use bevy_ecs::resource::Resource;

use crate::{
    combat::{Battle, Input, LogEntry, Need, Rejection},
    play::{self, Opening, Transcript},
    rules::{FighterId, SideId},
    scenario::{BadFile, Controller, Scenario},
};

/// A [`Battle`] in which the computer plays its own sides, and which can be told and saved.
///
/// ```
/// use zephyrus::{Controller, Game, Input, Need, Scenario};
///
/// let mut game = Game::new(Scenario::open("first-fight")?)?;
/// let outcome = loop {
///     // Only the sides that the scenario gives to `Human` are asked about.
///     let input = match game.advance() {
///         Need::Orders(id) => Input::Orders(id, Controller::Simple.orders_for(game.battle(), id)),
///         Need::Defenses(id) => Input::Defenses(id, None),
///         Need::Over(outcome) => break outcome,
///         need => unreachable!("{need:?}"),
///     };
///     game.submit(input)?;
/// };
/// println!("{outcome:?}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Resource)]
pub struct Game {
    pub(super) scenario: Scenario,
    pub(super) battle: Battle,
    pub(super) transcript: Transcript,
    /// It is a save whose rounds no longer led to its state.
    pub(super) divergence: Option<crate::play::Divergence>,
    /// The last step asked for something, and nothing has been submitted since.
    waiting: bool,
    /// How many events `take_new_events` has handed out, or were in the file.
    events_taken: usize,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").field("battle", &self.battle).finish_non_exhaustive()
    }
}

impl Game {
    /// Sets a scenario up and plays the rounds that its file lists. So it resumes a save.
    ///
    /// # Errors
    ///
    /// If one of those rounds cannot be played.
    pub fn new(scenario: Scenario) -> Result<Self, BadFile> {
        let opening = Opening::of(&scenario);
        let mut transcript = opening.transcript();
        let battle = opening.play(None, &mut |battle| transcript.watch(battle))?;
        let divergence = opening.divergence.clone();
        let events_taken = battle.events().len();
        Ok(Self { scenario, battle, transcript, divergence, waiting: false, events_taken })
    }

    /// The battle as it stands.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Changes who plays a side of the set-up from here on. A save keeps the change.
    ///
    /// ```
    /// use zephyrus::{Controller, Game, Need, Scenario};
    ///
    /// let mut game = Game::new(Scenario::open("first-fight")?)?;
    /// let Need::Orders(id) = game.advance() else { unreachable!("a person plays one side") };
    /// let side = game.battle().view(None).fighter(id).ok_or("nobody")?.side();
    /// game.set_controller(side, Controller::Tactical);
    /// assert!(matches!(game.advance(), Need::Over(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_controller(&mut self, side: SideId, controller: Controller) {
        self.scenario.set_controller(side, controller);
        self.waiting = false;
    }

    /// Gives every side of a person's to `Tactical`.
    pub fn leave_to_the_computer(&mut self) {
        for side in (0..self.scenario.control.len()).map(SideId) {
            if self.scenario.controller_of(side) == Controller::Human {
                self.set_controller(side, Controller::Tactical);
            }
        }
    }

    /// Plays on until a person has to choose, or to the end.
    pub fn advance(&mut self) -> Need {
        loop {
            if let Err(need) = self.step() {
                return need;
            }
        }
    }

    /// As [`Battle::submit`].
    ///
    /// # Errors
    ///
    /// If the rules do not allow it, or the battle is not at that stage.
    pub fn submit(&mut self, input: Input) -> Result<(), Rejection> {
        self.battle.submit(input)?;
        self.transcript.watch(&self.battle);
        self.waiting = false;
        Ok(())
    }

    /// Plays one phase, or makes one choice for the computer.
    pub(super) fn step(&mut self) -> Result<(), Need> {
        if let Err(need) = self.battle.step() {
            let answered = self.is_for_the_computer(need)
                && play::answer(&mut self.battle, &self.scenario.control, need);
            if !answered {
                self.waiting = true;
                return Err(need);
            }
        }
        self.transcript.watch(&self.battle);
        Ok(())
    }

    fn is_for_the_computer(&self, need: Need) -> bool {
        let controller =
            |id: FighterId| self.scenario.controller_of(self.battle.scene().fighter(id).side());
        match need {
            Need::Orders(id) | Need::Defenses(id) => controller(id) != Controller::Human,
            Need::Die(_) | Need::Over(_) => false,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub(super) fn take_new_events(&mut self) -> &[LogEntry] {
        let events = self.battle.events();
        let first = std::mem::replace(&mut self.events_taken, events.len());
        &events[first..]
    }
}
