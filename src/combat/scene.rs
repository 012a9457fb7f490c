//! The read-only [`Scene`] that the rules, the computer players and the screen look at.

use bevy_ecs::{prelude::*, system::BoxedSystem};
use derive_more::Deref;

use super::{
    combatant::{FighterData, PlanData},
    components::{Defense, Orders},
    resources::{CurrentRound, Ground, Roster, Setting},
};
use crate::rules::{Plan, Scene};

/// The battle as it stood when the running stage began. Only this file can change it.
#[derive(Resource, Deref)]
pub struct CurrentScene(Scene);

/// The systems that bring the scene up to date. They are in no schedule, since each must remember
/// what it has copied, whichever stage came before.
pub struct SceneRefresher {
    fighters: BoxedSystem,
    plans: BoxedSystem,
}

impl SceneRefresher {
    pub fn new(world: &mut World, scene: Scene) -> Self {
        world.insert_resource(CurrentScene(scene));
        let mut fighters = Box::new(IntoSystem::into_system(copy_fighters));
        let mut plans = Box::new(IntoSystem::into_system(copy_plans));
        fighters.initialize(world);
        plans.initialize(world);
        Self { fighters, plans }
    }

    /// After anything may have changed.
    pub fn refresh(&mut self, world: &mut World) {
        self.refresh_fighters(world);
        self.refresh_plans(world);
    }

    /// After a change to anything but orders and assigned defences.
    pub fn refresh_fighters(&mut self, world: &mut World) {
        self.fighters.run_without_applying_deferred((), world).expect("the engine's resources");
    }

    /// After a change to orders or assigned defences.
    pub fn refresh_plans(&mut self, world: &mut World) {
        self.plans.run_without_applying_deferred((), world).expect("the engine's resources");
    }
}

fn copy_fighters(
    fighters: Query<FighterData>,
    roster: Res<Roster>,
    setting: Res<Setting>,
    ground: Res<Ground>,
    round: Res<CurrentRound>,
    mut current: ResMut<CurrentScene>,
) {
    let scene = &mut current.0;
    scene.round = round.0;
    if setting.is_changed() {
        scene.setting = setting.0.clone();
    }
    if ground.is_changed() {
        scene.field.clone_from(&ground);
    }
    if roster.is_changed() {
        let all = fighters.iter_many(roster.iter()).map(|fighter| fighter.to_fighter());
        scene.fighters = Vec::from_iter(all).into();
        scene.plans.resize_with(roster.len(), Plan::default);
        return;
    }
    for fighter in &fighters {
        fighter.update(&mut scene.fighters[fighter.id.0.0]);
    }
}

type NewPlan = Or<(Changed<Orders>, Changed<Defense>)>;

fn copy_plans(plans: Query<PlanData, NewPlan>, mut current: ResMut<CurrentScene>) {
    for plan in &plans {
        plan.update(&mut current.0.plans[plan.id.0.0]);
    }
}
