//! The one engine, as the window, the command line, the tests and the simulator drive it.

use std::{fmt, sync::Arc};

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{
    CombatPlugin, DieRequest, LogEntry, Outcome, Phase, Roll, Ruling, Snapshot,
    declaration::{Declaration, HeldOpen},
    dice_box::{self, DiceBox},
    extract::Now,
    log::{Log, LogMark},
    phase::Agenda,
    round::{self, Stage, Stages},
};
use crate::rules::{
    Face, FighterId, Order, Scene, SideId, View,
    defense::{self, DefensePool, Split},
    forecast::default_splits,
    legality::{self, Refusal},
};

/// What a battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// This fighter's [`Input::Orders`].
    Orders(FighterId),
    /// This fighter's [`Input::Defenses`].
    Defenses(FighterId),
    /// An [`Input::Initiative`] or an [`Input::Die`].
    Die(DieRequest),
    /// Nothing more: it has ended.
    Over(Outcome),
}

/// Everything that can be put into a battle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// All of a fighter's orders for the round. With none, it waits.
    Orders(FighterId, Vec<Order>),
    /// How a fighter shares out its defences, or `None` for the default.
    Defenses(FighterId, Option<Vec<Split>>),
    /// A fighter's next initiative die, or `None` to leave it to the seed.
    Initiative(FighterId, Option<Face>),
    /// One more of a fighter's dice for this round, or `None` to leave it to the seed.
    Die(FighterId, Option<Face>),
    /// A ruling of the Narrator's, which was checked against the battle as it stands.
    #[doc(hidden)]
    Ruling(Arc<Ruling>),
}

/// An input that the rules do not allow. The battle is as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    /// Which of several orders it was.
    pub(crate) index: usize,
    pub(crate) why: Refusal,
}

#[doc(hidden)]
impl From<Refusal> for Rejection {
    fn from(why: Refusal) -> Self {
        Self { index: 0, why }
    }
}

/// A battle in progress, in a Bevy world of its own.
pub struct Battle {
    pub(super) world: World,
    stages: Stages,
    pub(super) journal: Vec<Input>,
}

impl fmt::Debug for Battle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (round, phase) = (self.scene().round, self.phase());
        f.debug_struct("Battle")
            .field("round", &round)
            .field("phase", &phase)
            .finish_non_exhaustive()
    }
}

impl Battle {
    /// A battle that goes on from a snapshot.
    pub fn new(snapshot: Snapshot) -> Self {
        let mut app = App::empty();
        app.add_plugins(CombatPlugin);
        let mut world = std::mem::take(app.world_mut());
        snapshot.load_into(&mut world);
        Self { stages: Stages::taken_from(&mut world), world, journal: Vec::new() }
    }

    /// Runs until the battle needs something, and says what.
    pub fn advance(&mut self) -> Need {
        loop {
            if let Err(need) = self.step() {
                return need;
            }
        }
    }

    /// Runs one stage or one beat, unless the battle needs something first.
    pub(crate) fn step(&mut self) -> Result<(), Need> {
        round::step(&mut self.world, &mut self.stages)
    }

    /// The only way in. An input that is accepted goes into the journal.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it, or the battle is not at that stage.
    pub fn submit(&mut self, input: Input) -> Result<(), Rejection> {
        match &input {
            Input::Ruling(decree) => decree.enact(&mut self.world)?,
            &(Input::Orders(id, _)
            | Input::Defenses(id, _)
            | Input::Initiative(id, _)
            | Input::Die(id, _)) => self.take_from(id, &input)?,
        }
        self.journal.push(input);
        Ok(())
    }

    fn take_from(&mut self, id: FighterId, input: &Input) -> Result<(), Rejection> {
        let view = self.scene().whole();
        let fighter = view.fighter(id).ok_or(Refusal::UnknownTarget)?;
        let Agenda { phase, awaited } = self.world.resource::<Agenda>();
        let awaited_for = |wanted: Phase| *phase == wanted && awaited.contains(&id);
        let may_reconsider = *phase == Phase::Orders
            && self.world.resource::<HeldOpen>().0
            && phase.is_before_the_beat_of(fighter)
            && !self.scene().plan(id).forced;
        match input {
            Input::Orders(_, orders) if awaited_for(Phase::Orders) || may_reconsider => {
                let plan = legality::check_all(view, fighter, orders)
                    .map_err(|(index, why)| Rejection { index, why })?;
                self.declare(Declaration::Orders(id, plan));
            }
            Input::Defenses(_, splits) if awaited_for(Phase::Defenses) => {
                let defenses = match splits {
                    Some(splits) => defense::check(view, fighter, splits)?,
                    None => defense::check(view, fighter, &self.default_defenses(id))?,
                };
                self.declare(Declaration::Defenses(id, defenses));
            }
            Input::Initiative(_, face) if *phase == Phase::BetweenRounds => {
                self.world.resource_mut::<DiceBox>().cups.entry(id).or_default().initiative =
                    vec![*face];
            }
            Input::Die(_, face) if !matches!(phase, Phase::Over(_)) => {
                self.world.resource_mut::<DiceBox>().cups.entry(id).or_default().listed.push(*face);
            }
            _ if !fighter.is_conscious() => return Err(Refusal::Unconscious.into()),
            _ => return Err(Refusal::NotAsked.into()),
        }
        Ok(())
    }

    fn declare(&mut self, declaration: Declaration) {
        self.world.write_message(declaration);
        self.stages.run(Stage::Declaration, &mut self.world);
    }

    /// How a fighter will share out its defences unless told otherwise.
    pub(crate) fn default_defenses(&self, id: FighterId) -> Vec<Split> {
        let (view, fighter) = (self.scene().whole(), self.scene().fighter(id));
        default_splits(view, &DefensePool::of(view, fighter), &defense::threats(view, fighter))
    }

    /// Makes the battle ask for each die that has not been submitted, or stop asking.
    /// It is kept by a snapshot, and not by the journal.
    pub fn ask_for_dice(&mut self, asks: bool) {
        self.world.resource_mut::<DiceBox>().asks = asks;
    }

    /// While declarations are held open orders may be changed, and only a step closes them.
    pub(crate) fn hold_declarations(&mut self, held: bool) {
        self.world.resource_mut::<HeldOpen>().0 = held;
    }

    /// The face that the seed gives the die now wanted.
    pub(crate) fn seeded_face(&self, request: DieRequest) -> Face {
        let (scene, seed) = (self.scene(), self.world.resource::<DiceBox>().seed);
        let (round, earlier) =
            (self.phase().round_at_hand(scene), self.faces_listed(request.fighter));
        let fighter = scene.fighter(request.fighter);
        request.die.roll(dice_box::key(seed, round, fighter, request.purpose, earlier))
    }

    /// The faces submitted for a fighter this round: for its initiative, and for its other dice.
    pub(crate) fn faces_of(&self, id: FighterId) -> (Option<Face>, Vec<Face>) {
        let cup = self.world.resource::<DiceBox>().cups.get(&id);
        let initiative = cup.and_then(|cup| *cup.initiative.first()?);
        (initiative, cup.iter().flat_map(|cup| &cup.listed).map_while(|&face| face).collect())
    }

    /// How many of a fighter's dice for this round have been submitted, and still stand.
    pub(crate) fn faces_listed(&self, id: FighterId) -> usize {
        self.world.resource::<DiceBox>().cups.get(&id).map_or(0, |cup| cup.listed.len())
    }

    /// Every input accepted since the battle began or was restored.
    pub fn journal(&self) -> &[Input] {
        &self.journal
    }

    /// The battle as it stands.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// Goes on from a snapshot, of this battle or another, with an empty journal.
    pub fn restore(&mut self, snapshot: Snapshot) {
        snapshot.load_into(&mut self.world);
        self.journal.clear();
        self.world.resource_mut::<Log>().cut_back_to(LogMark::default());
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
        self.world.resource::<Now>()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.world.resource::<Agenda>().phase
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.phase().outcome()
    }

    pub(crate) fn events(&self) -> &[LogEntry] {
        &self.world.resource::<Log>().events
    }

    pub(crate) fn rolls(&self) -> &[Roll] {
        &self.world.resource::<Log>().rolls
    }
}
