//! The order of a round.

use bevy_ecs::system::SystemState;

use super::{
    Phase,
    agenda::{Agenda, NextStep},
    damage::Damage,
    declaration::Declarations,
    handle::ResourceHandle,
    initiative::{begin_round, roll_initiative},
    one_shot::OneShot,
    prelude::*,
    resolution::play_beat,
    round_end::end_round,
    scene::update_scene,
    stages::Stages,
};

/// Runs the steps that every round has, and between them the stages that have work.
pub struct RoundRunner {
    begin_round: OneShot,
    roll_initiative: OneShot<NextStep>,
    declarations: SystemState<Declarations<'static, 'static>>,
    play_beat: OneShot,
    end_round: OneShot<NextStep>,
    stages: Stages,
    damage: Damage,
    update_scene: OneShot,
    pub scene: ResourceHandle<CurrentScene>,
    agenda: ResourceHandle<Agenda>,
}

impl RoundRunner {
    pub fn new(world: &mut World) -> Self {
        Self {
            begin_round: OneShot::new(world, begin_round),
            roll_initiative: OneShot::new(world, roll_initiative),
            declarations: SystemState::new(world),
            play_beat: OneShot::new(world, play_beat),
            end_round: OneShot::new(world, end_round),
            stages: Stages::take_from(world),
            damage: Damage::new(world),
            update_scene: OneShot::new(world, update_scene),
            scene: ResourceHandle::new(world),
            agenda: ResourceHandle::new(world),
        }
    }

    /// Plays the phase that a battle is in, which moves it to the next.
    pub fn play(&mut self, phase: Phase, world: &mut World) -> NextStep {
        use Stage::*;
        match phase {
            Phase::BetweenRounds => {
                self.begin_round.run(world);
                self.run_stages(&[Arrival], world);
                self.roll_initiative.run(world)
            }
            Phase::Orders | Phase::Defenses => self.declarations(world).close(),
            Phase::Beat(_) => {
                self.play_beat.run(world);
                self.apply_changes(world);
                self.run_stages(&[Aftermath], world);
                let mut agenda = self.agenda.get_mut(world);
                agenda.move_to_next_beat();
                agenda.next_step()
            }
            Phase::Upkeep => {
                self.run_stages(&[Upkeep, Morale, Holding, Lapse, Discovery], world);
                self.end_round.run(world)
            }
            Phase::Over(_) => NextStep { phase, awaited: None },
        }
    }

    pub fn declarations<'w>(&mut self, world: &'w mut World) -> Declarations<'w, '_> {
        self.declarations.get_mut(world).expect("the engine's resources")
    }

    /// Runs each of these stages that has work when its turn comes.
    fn run_stages(&mut self, stages: &[Stage], world: &mut World) {
        // The scene is looked up once for all the stages that are skipped in a row.
        let mut left = stages.iter();
        while left.len() > 0 {
            let scene = self.scene.get(world);
            if let Some(&stage) = left.find(|&&stage| self.stages.has_work(stage, scene)) {
                self.stages.run(stage, world);
                self.apply_changes(world);
            }
        }
    }

    /// Lands whatever changes are queued, and updates the scene. A change may bring about others,
    /// which land in a further pass.
    pub fn apply_changes(&mut self, world: &mut World) {
        while self.damage.apply(world) {
            self.update_scene.run(world);
        }
        self.update_scene.run(world);
    }
}
