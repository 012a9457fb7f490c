//! The stages of a round, and the order in which they run.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    Phase,
    changes::Changes,
    resources::Roster,
    scene::{CurrentScene, SceneRefresher},
};
use crate::rules::Scene;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Stage {
    /// Everyone conscious rolls for its place in the round.
    Initiative,
    /// Closes the orders, and then the defences, once all are in.
    Declaration,
    /// Carries out the orders of one beat.
    Resolution,
    /// Applies the changes that another stage has queued.
    Damage,
    /// What follows from how a beat has left the battle.
    Aftermath,
    /// What the passing of a round does.
    Upkeep,
    /// Only under that house rule.
    Morale,
    /// Only in a battle with goals.
    Holding,
    /// Clears the round away, and decides whether the battle is over.
    RoundEnd,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Roster>();
    for stage in Stage::iter() {
        let mut schedule = Schedule::new(stage);
        // The same seed must give the same battle, so no order of systems is left to chance.
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(
            ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() },
        );
        app.add_schedule(schedule);
    }
}

/// Runs the stages, and refreshes the scene between them.
pub struct Stages {
    /// Kept out of the world, since finding one in it costs as much as running a small one.
    schedules: Vec<Schedule>,
    pub scene: SceneRefresher,
}

impl Stages {
    pub fn take_from(world: &mut World, scene: Scene) -> Self {
        let mut all = world.resource_mut::<Schedules>();
        let schedules = Stage::iter().filter_map(|stage| all.remove(stage)).collect();
        Self { schedules, scene: SceneRefresher::new(world, scene) }
    }

    /// Plays the phase that a battle is in, which moves it to the next.
    pub fn play(&mut self, phase: Phase, world: &mut World) {
        match phase {
            Phase::BetweenRounds => {
                self.run(Stage::Initiative, world);
                self.scene.refresh_fighters(world);
            }
            Phase::Orders | Phase::Defenses => self.run(Stage::Declaration, world),
            Phase::Beat(_) => {
                self.run(Stage::Resolution, world);
                self.run(Stage::Aftermath, world);
                self.scene.refresh_plans(world);
            }
            Phase::Upkeep => {
                self.run(Stage::Upkeep, world);
                let scene = world.resource::<CurrentScene>();
                let stages = [
                    (Stage::Morale, scene.setting.rules.morale),
                    (Stage::Holding, !scene.field.goals.is_empty()),
                ];
                for (stage, _) in stages.into_iter().filter(|&(_, applies)| applies) {
                    self.run(stage, world);
                    self.scene.refresh_fighters(world);
                }
                self.run(Stage::RoundEnd, world);
                self.scene.refresh(world);
            }
            Phase::Over(_) => {}
        }
    }

    /// Runs a stage, and then applies whatever changes it has queued.
    fn run(&mut self, stage: Stage, world: &mut World) {
        self.schedules[stage as usize].run(world);
        self.apply_changes(world);
    }

    /// A change may bring about others, which land in a further pass.
    pub fn apply_changes(&mut self, world: &mut World) {
        while !world.resource::<Changes>().is_empty() {
            self.schedules[Stage::Damage as usize].run(world);
            self.scene.refresh_fighters(world);
        }
    }
}
