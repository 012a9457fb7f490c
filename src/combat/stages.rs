//! The stages of a round, and the order in which they run.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use super::{
    Phase,
    agenda::{Agenda, NextStep},
    damage::Damage,
    declaration::Declarations,
    initiative::begin_round,
    one_shot::OneShot,
    scene::{CurrentScene, SceneRefresher},
};
use crate::rules::Scene;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Stage {
    /// Latecomers join the battle.
    Arrival,
    /// Everyone conscious rolls for its place in the round.
    Initiative,
    /// Carries out the orders of one beat.
    Resolution,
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
    /// Clears the round away, and decides whether the battle is over.
    RoundEnd,
}

/// Whether a stage has anything to do.
type StageCondition = fn(&Scene) -> bool;

#[derive(Resource, Default)]
struct StageConditions([Vec<StageCondition>; Stage::COUNT]);

pub trait StageAppExt {
    /// A stage that has such conditions runs only if one of them holds. Most rounds need few of
    /// the stages, and `run_if` would still pay for starting their schedules.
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

/// Runs the stages. After each, its changes land and the scene is refreshed.
pub struct Stages {
    /// Kept out of the world, since finding one in it costs as much as running a small one.
    schedules: Vec<Schedule>,
    conditions: StageConditions,
    begin_round: OneShot,
    damage: Damage,
    pub declarations: Declarations,
    pub scene: SceneRefresher,
}

impl Stages {
    pub fn take_from(world: &mut World) -> Self {
        let mut all = world.resource_mut::<Schedules>();
        Self {
            schedules: Stage::iter().filter_map(|stage| all.remove(stage)).collect(),
            conditions: world.remove_resource().unwrap_or_default(),
            begin_round: OneShot::new(world, begin_round),
            damage: Damage::new(world),
            declarations: Declarations::new(world),
            scene: SceneRefresher::new(world),
        }
    }

    /// Plays the phase that a battle is in, which moves it to the next.
    pub fn play(&mut self, phase: Phase, world: &mut World) -> NextStep {
        use Stage::*;
        match phase {
            Phase::BetweenRounds => {
                self.begin_round.run((), world);
                self.run_in_turn(&[Arrival, Initiative], world);
            }
            Phase::Orders | Phase::Defenses => return self.declarations.close.run((), world),
            Phase::Beat(_) => {
                self.run(Resolution, world);
                self.run_in_turn(&[Aftermath], world);
                let mut agenda = world.resource_mut::<Agenda>();
                agenda.move_to_next_beat();
                return agenda.next_step();
            }
            Phase::Upkeep => {
                self.run_in_turn(&[Upkeep, Morale, Holding, Lapse, Discovery, RoundEnd], world);
            }
            Phase::Over(_) => {}
        }
        world.resource::<Agenda>().next_step()
    }

    /// Runs each of these stages that has work when its turn comes.
    fn run_in_turn(&mut self, stages: &[Stage], world: &mut World) {
        let mut left = stages.iter();
        while left.len() > 0 {
            let scene = world.resource::<CurrentScene>();
            if let Some(&stage) = left.find(|&&stage| self.has_work(stage, scene)) {
                self.run(stage, world);
            }
        }
    }

    fn has_work(&self, stage: Stage, scene: &Scene) -> bool {
        let conditions = &self.conditions.0[stage as usize];
        conditions.is_empty() || conditions.iter().any(|holds| holds(scene))
    }

    fn run(&mut self, stage: Stage, world: &mut World) {
        self.schedules[stage as usize].run(world);
        self.apply_changes(world);
    }

    /// Lands whatever changes are queued, and refreshes the scene. A change may bring about others,
    /// which land in a further pass.
    pub fn apply_changes(&mut self, world: &mut World) {
        while self.damage.apply(world) {
            self.scene.update(world);
        }
        self.scene.update(world);
    }
}
