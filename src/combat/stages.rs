//! The stages that a round may have. Each is a schedule, to which rules add their systems.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use crate::rules::Scene;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Stage {
    /// Latecomers join the battle.
    Arrival,
    /// What follows from how a beat has left the battle.
    Aftermath,
    /// What the passing of a round does.
    Upkeep,
    /// The shaken sides test their morale.
    Morale,
    /// Counts how long each goal's area has been held.
    Holding,
    /// Aims, rituals and held blows that were not kept up come to an end.
    Lapse,
    /// The hidden are revealed, and the attacked are alerted.
    Discovery,
}

/// Whether a stage has anything to do.
type StageCondition = fn(&Scene) -> bool;

#[derive(Resource, Default)]
struct StageConditions([Vec<StageCondition>; Stage::COUNT]);

pub trait StageAppExt {
    /// A stage runs only if one of these conditions holds, so each rule gives one for its systems.
    /// Most rounds need no stage, and with `run_if` they would still pay to start each schedule.
    fn run_stage_if(&mut self, stage: Stage, condition: StageCondition) -> &mut Self;
}

impl StageAppExt for App {
    fn run_stage_if(&mut self, stage: Stage, condition: StageCondition) -> &mut Self {
        self.world_mut().resource_mut::<StageConditions>().0[stage as usize].push(condition);
        self
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StageConditions>();
    for stage in Stage::iter() {
        let mut schedule = Schedule::new(stage);
        // The same seed must give the same battle, so no order of systems is left to chance.
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() },
        );
        app.add_schedule(schedule);
    }
}

/// Kept out of the world, since finding a schedule in it costs as much as running a small one.
pub struct Stages {
    schedules: Vec<Schedule>,
    conditions: StageConditions,
}

impl Stages {
    pub fn take_from(world: &mut World) -> Self {
        let mut all = world.resource_mut::<Schedules>();
        let schedules = Stage::iter().filter_map(|stage| all.remove(stage)).collect();
        Self { schedules, conditions: world.remove_resource().expect("the stages' plugin") }
    }

    pub fn has_work(&self, stage: Stage, scene: &Scene) -> bool {
        self.conditions.0[stage as usize].iter().any(|holds| holds(scene))
    }

    pub fn run(&mut self, stage: Stage, world: &mut World) {
        self.schedules[stage as usize].run(world);
    }
}
