//! The one engine, as the window, the command line, the tests and the simulator drive it.

use std::fmt;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{
    DieRequest, Input, LogEntry, Need, Outcome, Phase, Rejection, Roll, Snapshot,
    agenda::{Agenda, NextStep},
    declaration::{OrderChanges, asked_fighter, defenders},
    dice::DiceSource,
    log::Log,
    ruling,
    runner::RoundRunner,
};
use crate::rules::{
    Face, Fighter, FighterId, Scene, SideId, View,
    defense::{self, Split},
    legality::Refusal,
};

/// A battle in progress, in a Bevy world of its own.
pub struct Battle {
    pub(super) world: World,
    runner: RoundRunner,
    pub(super) journal: Vec<Input>,
    /// A copy of `Agenda::next_step`, which is read too often to look it up. Set it after each change.
    next: NextStep,
    order_changes: OrderChanges,
    /// False while every die is known to come from the seed, as in a simulation.
    takes_faces: bool,
}

impl fmt::Debug for Battle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Battle")
            .field("round", &self.scene().round)
            .field("phase", &self.phase())
            .finish_non_exhaustive()
    }
}

impl Battle {
    /// A battle that goes on from a snapshot.
    pub fn new(snapshot: Snapshot) -> Self {
        Self::with_plugins(snapshot, ())
    }

    /// The same with more rules than the engine's own.
    pub(super) fn with_plugins<M>(snapshot: Snapshot, more: impl bevy_app::Plugins<M>) -> Self {
        let mut app = App::empty();
        app.add_plugins((super::plugin, more));
        let mut world = std::mem::take(app.world_mut());
        snapshot.insert_resources(&mut world);
        let mut battle = Self {
            runner: RoundRunner::new(&mut world),
            world,
            journal: Vec::new(),
            next: NextStep::default(),
            order_changes: OrderChanges::Refused,
            takes_faces: false,
        };
        battle.load(snapshot);
        battle
    }

    /// Runs until the battle needs something, and says what.
    pub fn advance(&mut self) -> Need {
        loop {
            if let Err(need) = self.step() {
                return need;
            }
        }
    }

    /// Plays one phase, unless the battle needs something first.
    pub(crate) fn step(&mut self) -> Result<(), Need> {
        match self.next.need() {
            Some(need) => Err(need),
            None => self.play(self.next.phase).map_err(Need::Die),
        }
    }

    /// Plays a phase, and takes all of it back if one of its dice had no face.
    fn play(&mut self, phase: Phase) -> Result<(), DieRequest> {
        let before = (self.takes_faces && self.dice().may_miss()).then(|| self.checkpoint());
        self.next = self.runner.play(phase, &mut self.world);
        let Some(before) = before else { return Ok(()) };
        let Some(missing) = self.dice().missing_die() else { return Ok(()) };
        self.roll_back(before);
        self.dice_mut().forget_rejected(missing);
        Err(missing.request)
    }

    /// Gives the battle an input. One that is accepted goes into the journal.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it, or the battle is not in that phase.
    pub fn submit(&mut self, input: Input) -> Result<(), Rejection> {
        match input {
            Input::Orders(..) | Input::Defenses(..) => {
                let mut declarations = self.runner.declarations(&mut self.world);
                self.next = declarations.take(&input, self.order_changes)?;
            }
            Input::Initiative(id, face) => {
                self.check_roller(id, self.phase() == Phase::BetweenRounds)?;
                self.dice_mut().list_initiative(id, face);
            }
            Input::Die(id, face) => {
                self.check_roller(id, self.outcome().is_none())?;
                self.dice_mut().list_die(id, face);
            }
            Input::Ruling(ref ruling) if ruling.fits(self.scene(), self.phase()) => {
                ruling::apply(ruling, &mut self.world, &mut self.runner);
                let mut declarations = self.runner.declarations(&mut self.world);
                self.next = declarations.close_if_all_are_in(self.order_changes);
            }
            Input::Ruling(_) => return Err(Refusal::NotAsked.into()),
        }
        self.journal.push(input);
        Ok(())
    }

    /// Submits each of the orders and defences that are needed now, until `answer` has none or one
    /// is refused. It fetches from the world once, where `submit` would for each.
    pub(crate) fn submit_declarations(
        &mut self,
        mut answer: impl FnMut(&Scene, Need) -> Option<Input>,
    ) {
        // Most phases need nothing, and are spared the fetch.
        if self.next.need().is_none() {
            return;
        }
        let mut declarations = self.runner.declarations(&mut self.world);
        while let Some(need) = self.next.need()
            && let Some(input) = answer(declarations.scene(), need)
            && let Ok(next) = declarations.take(&input, self.order_changes)
        {
            self.next = next;
            self.journal.push(input);
        }
    }

    /// One who has yet to arrive may be given its faces ahead.
    fn check_roller(&self, id: FighterId, is_wanted: bool) -> Result<(), Refusal> {
        if is_wanted && self.scene().fighters.get(id.0).is_some_and(Fighter::is_to_come) {
            return Ok(());
        }
        asked_fighter(self.scene(), id, |_| is_wanted).map(drop)
    }

    pub(crate) fn awaits_defenses_of(&self, id: FighterId) -> bool {
        self.world.resource::<Agenda>().awaits_defenses_of(id)
    }

    /// Those who have been asked for their defences, and could meet none of the blows announced.
    pub(crate) fn undecided_defenders(&self) -> impl Iterator<Item = FighterId> {
        let is_undecided = |&id: &FighterId| {
            self.phase() == Phase::Defenses
                && !self.awaits_defenses_of(id)
                && self.scene().plan(id).defenses.is_none()
        };
        defenders(self.scene()).into_iter().filter(is_undecided)
    }

    /// How a fighter will share out its defences unless told otherwise.
    pub(crate) fn default_defenses(&self, id: FighterId) -> Vec<Split> {
        defense::by_default(self.view(None), self.scene().fighter(id))
    }

    /// Makes the battle ask for each die that has not been submitted, or stop asking.
    /// It is kept by a snapshot, and not by the journal.
    pub fn ask_for_dice(&mut self, asks: bool) {
        self.dice_mut().asks = asks;
    }

    /// While declarations are held open orders may be changed, and only a step closes them.
    pub(crate) fn hold_declarations(&mut self, held: bool) {
        self.order_changes = if held { OrderChanges::Allowed } else { OrderChanges::Refused };
    }

    /// The face that the seed gives the die now wanted.
    pub(crate) fn seeded_face(&self, request: DieRequest) -> Face {
        let (scene, earlier) = (self.scene(), self.faces_listed(request.fighter));
        let round = self.phase().round_at_hand(scene);
        self.dice().seeded_face(round, scene.fighter(request.fighter), request, earlier)
    }

    /// The faces that a fighter has yet to roll: for its initiative, and for its other dice.
    pub(crate) fn faces_of(&self, id: FighterId) -> (Option<Face>, Vec<Face>) {
        self.dice().faces_of(id)
    }

    /// How many of a fighter's dice in this round have a face, apart from its initiative.
    pub(crate) fn faces_listed(&self, id: FighterId) -> usize {
        self.dice().settled_for(id)
    }

    pub(super) fn dice(&self) -> &DiceSource {
        self.world.resource()
    }

    /// Any change may list a face, so this sets `takes_faces`.
    pub(super) fn dice_mut(&mut self) -> Mut<'_, DiceSource> {
        self.takes_faces = true;
        self.world.resource_mut()
    }

    /// Every input accepted since the battle began or was restored.
    pub fn journal(&self) -> &[Input] {
        &self.journal
    }

    /// The battle as it stands.
    pub fn snapshot(&self) -> Snapshot {
        let snapshot = Snapshot::of(&self.world);
        debug_assert_eq!((self.scene(), self.next), (&snapshot.scene, snapshot.agenda.next_step()));
        snapshot
    }

    /// Goes on from a snapshot, of this battle or another, with an empty journal.
    pub fn restore(&mut self, snapshot: Snapshot) {
        self.load(snapshot);
        self.journal.clear();
        self.world.resource_mut::<Log>().clear();
    }

    /// Puts the battle as a snapshot has it, and leaves the journal and the log alone.
    pub(super) fn load(&mut self, snapshot: Snapshot) {
        self.next = snapshot.agenda.next_step();
        self.takes_faces = snapshot.dice.may_miss();
        snapshot.write(&mut self.world);
    }

    /// Those who have yet to give their orders or defences, in their turn.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = FighterId> {
        self.world.resource::<Agenda>().awaited.iter().rev().copied()
    }

    /// What a side knows, or with none what the Narrator knows.
    pub fn view(&self, side: Option<SideId>) -> View<'_> {
        self.scene().seen_by(side)
    }

    /// What a fighter may go by when it declares: its side's view, less the orders of tied enemies.
    pub(crate) fn view_to_declare(&self, id: FighterId) -> View<'_> {
        self.scene().seen_to_declare(id)
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.runner.scene.get(&self.world)
    }

    pub(crate) fn phase(&self) -> Phase {
        self.next.phase
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.phase().outcome()
    }

    pub(crate) fn events(&self) -> &[LogEntry] {
        &self.world.resource::<Log>().entries
    }

    pub(crate) fn rolls(&self) -> &[Roll] {
        &self.world.resource::<Log>().rolls
    }
}
