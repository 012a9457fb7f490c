//! The four stages of a round, and the one function that runs them in order.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    Need,
    change::Change,
    components::Roster,
    dice_box::{DieRequest, Throw},
    extract::Now,
    log::Log,
};
use crate::rules::{Fighter, FighterId, Round, Scene, Score, SideId};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Stage {
    /// Everyone conscious rolls for its place in the round.
    Initiative,
    /// Records the orders and defences that were submitted.
    Declaration,
    /// Rolls one beat and writes its changes, altering no fighter.
    Resolution,
    /// Applies one beat's changes.
    Damage,
    /// Bleeding, durations, aims and hiding.
    Upkeep,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Roster>()
        .init_resource::<Log>()
        .init_resource::<Throw>()
        .add_message::<Change>();
    for stage in Stage::iter() {
        let mut schedule = Schedule::new(stage);
        // The same seed must give the same battle, so no order of systems is left to chance.
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() },
        );
        app.add_schedule(schedule);
    }
}

/// The schedules, kept beside their world: finding one in it costs as much as running a small one.
pub struct Stages(Vec<Schedule>);

impl Stages {
    pub fn taken_from(world: &mut World) -> Self {
        let mut schedules = world.resource_mut::<Schedules>();
        Self(Stage::iter().filter_map(|stage| schedules.remove(stage)).collect())
    }

    pub fn run(&mut self, stage: Stage, world: &mut World) {
        self.0[stage as usize].run(world);
    }
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Only this side has anyone left standing.
    Victory(SideId),
    /// Nobody is left standing, or the rounds ran out.
    Draw,
}

impl Outcome {
    /// How a battle that stands so after a round has ended, if it has.
    pub(super) fn of(scene: &Scene) -> Option<Self> {
        let mut standing = scene.fighters.iter().filter(|it| it.is_conscious()).map(Fighter::side);
        match standing.next() {
            None => Some(Self::Draw),
            Some(side) if standing.all(|other| other == side) => Some(Self::Victory(side)),
            Some(_) => (scene.round >= scene.setting.rules.round_limit).then_some(Self::Draw),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    BetweenRounds,
    Orders,
    Defenses,
    /// The fighters of this initiative act next.
    Beat(Score),
    Upkeep,
    Over(Outcome),
}

impl Phase {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_in_a_round(self) -> bool {
        !matches!(self, Self::BetweenRounds | Self::Over(_))
    }

    /// The round being played, or between rounds the next.
    pub fn round_at_hand(self, scene: &Scene) -> Round {
        scene.round + Round((!self.is_in_a_round()).into())
    }

    /// Whether a fighter's beat is still to come in the round being played.
    pub fn is_before_the_beat_of(self, fighter: &Fighter) -> bool {
        let able = fighter.is_conscious() && !fighter.status.this_round.fell;
        fighter.initiative_total().filter(|_| able).is_some_and(|own| match self {
            Self::Orders | Self::Defenses => true,
            Self::Beat(next) => own <= next,
            Self::BetweenRounds | Self::Upkeep | Self::Over(_) => false,
        })
    }
}

/// Where the round has got to.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Agenda {
    pub phase: Phase,
    /// Those who have yet to give their orders or defences. The last is next.
    pub awaited: Vec<FighterId>,
}

/// Runs the next stage or beat, or says what it is waiting for.
pub fn step(world: &mut World, stages: &mut Stages) -> Result<(), Need> {
    let agenda = world.resource::<Agenda>();
    match (agenda.phase, agenda.awaited.last()) {
        (Phase::BetweenRounds, _) => roll(world, stages, Stage::Initiative).map_err(Need::Die)?,
        (Phase::Orders, Some(&fighter)) => return Err(Need::Orders(fighter)),
        (Phase::Defenses, Some(&fighter)) => return Err(Need::Defenses(fighter)),
        (Phase::Orders | Phase::Defenses, None) => {
            world.resource_scope(|world, mut agenda: Mut<Agenda>| {
                agenda.move_on(world.resource::<Now>());
            });
        }
        (Phase::Beat(_), _) => {
            roll(world, stages, Stage::Resolution).map_err(Need::Die)?;
            stages.run(Stage::Damage, world);
        }
        (Phase::Upkeep, _) => stages.run(Stage::Upkeep, world),
        (Phase::Over(outcome), _) => return Err(Need::Over(outcome)),
    }
    Ok(())
}

/// Runs a stage that rolls dice, and throws its work away if one of them is missing.
fn roll(world: &mut World, stages: &mut Stages, stage: Stage) -> Result<(), DieRequest> {
    let mark = world.resource::<Log>().mark();
    stages.run(stage, world);
    let Some(request) = world.resource_mut::<Throw>().finish() else { return Ok(()) };
    world.resource_mut::<Log>().cut_back_to(mark);
    world.resource_mut::<Messages<Change>>().clear();
    Err(request)
}

/// The phase of the fastest beat among these initiatives, or upkeep when none is left.
pub fn first_beat(initiatives: impl Iterator<Item = Score>) -> Phase {
    initiatives.max().map_or(Phase::Upkeep, Phase::Beat)
}
