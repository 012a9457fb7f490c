//! The read-only [`Scene`] that the rules, the computer players and the screen look at.

use bevy_ecs::prelude::*;
use derive_more::Deref;

use super::{
    combatant::{Extras, FighterData, FighterState, copy_extras},
    components::{Combatant, Defense, Orders},
    one_shot::OneShot,
    resources::{CurrentRound, Ground, Roster, Setting},
};
use crate::rules::{FighterId, Scene};

/// The battle as it stood when the running stage began. Only this file can change it.
#[derive(Resource, Deref)]
pub struct CurrentScene(Scene);

impl CurrentScene {
    pub fn new(scene: Scene) -> Self {
        Self(scene)
    }

    pub fn copy_round(&mut self, round: &CurrentRound) {
        self.0.round = round.0;
    }

    pub fn copy_orders(&mut self, id: FighterId, orders: &Orders) {
        orders.copy_to(&mut self.0.plans[id.0]);
    }

    pub fn copy_defenses(&mut self, id: FighterId, defense: &Defense) {
        defense.copy_to(&mut self.0.plans[id.0]);
    }
}

/// The systems that bring the scene up to date. They are in no schedule, since `update` must
/// remember what it has copied, whichever stage came before.
pub struct SceneRefresher {
    update: OneShot,
    rebuild: OneShot,
}

impl SceneRefresher {
    pub fn new(world: &mut World) -> Self {
        Self { update: OneShot::new(world, update), rebuild: OneShot::new(world, rebuild) }
    }

    /// After a system has run.
    pub fn update(&mut self, world: &mut World) {
        self.update.run((), world);
    }

    /// After a snapshot or a ruling, which may also change the round, a sheet or the roster.
    pub fn rebuild(&mut self, world: &mut World) {
        self.rebuild.run((), world);
    }
}

fn update(
    fighters: Query<FighterState>,
    extras: Query<(&Combatant, Extras)>,
    setting: Res<Setting>,
    ground: Res<Ground>,
    mut current: ResMut<CurrentScene>,
) {
    let scene = &mut current.0;
    if setting.is_changed() {
        scene.setting = setting.0.clone();
    }
    if ground.is_changed() {
        scene.field.clone_from(&ground);
    }
    let copies = scene.fighters.as_mut_slice();
    for fighter in &fighters {
        let FighterId(index) = fighter.id.0;
        fighter.update(&mut copies[index], &mut scene.plans[index]);
    }
    // Asking costs less than preparing to read nobody.
    if !extras.is_empty() {
        for (&Combatant(id), extras) in &extras {
            copy_extras(&mut copies[id.0], extras);
        }
    }
}

fn rebuild(
    fighters: Query<FighterData>,
    roster: Res<Roster>,
    setting: Res<Setting>,
    ground: Res<Ground>,
    round: Res<CurrentRound>,
    mut current: ResMut<CurrentScene>,
) {
    let scene = &mut current.0;
    scene.setting = setting.0.clone();
    scene.round = round.0;
    scene.field.clone_from(&ground);
    scene.fighters.clear();
    scene.plans.clear();
    for fighter in fighters.iter_many(roster.iter()) {
        scene.fighters.push(fighter.to_fighter());
        scene.plans.push(fighter.to_plan());
    }
}
