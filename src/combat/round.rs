//! The four stages of a round and its upkeep, and the one function that runs them in order.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    Need,
    change::Change,
    components::Roster,
    dice_box::{DieRequest, Throw},
    extract::Now,
    log::Log,
    phase::{Agenda, Phase},
};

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
