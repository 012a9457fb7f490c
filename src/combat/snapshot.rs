//! A battle at one moment, as plain data from which it can go on.

use bevy_ecs::prelude::*;

use super::{
    agenda::{Agenda, Outcome, Phase},
    combatant::{FighterData, write_fighter},
    dice::DiceSource,
    resources::{CurrentRound, Ground, Setting},
    scene::CurrentScene,
};
use crate::rules::{Scene, Seed};

/// All that a battle needs to go on exactly as it would have.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub(crate) scene: Scene,
    pub(crate) agenda: Agenda,
    pub(crate) dice: DiceSource,
}

impl Snapshot {
    /// A battle before a round, or with an outcome after its last.
    pub(crate) fn between_rounds(scene: Scene, outcome: Option<Outcome>, seed: Seed) -> Self {
        let agenda = Agenda { phase: Phase::after_a_round(outcome), ..Agenda::default() };
        Self { scene, agenda, dice: DiceSource::seeded(seed) }
    }

    /// A round whose orders are as the scene has them, and in which every blow will miss.
    pub(crate) fn for_preview(scene: Scene) -> Self {
        let agenda = Agenda { phase: Phase::Orders, ..Agenda::default() };
        Self { scene, agenda, dice: DiceSource::luckless() }
    }

    /// Reads the components and resources.
    pub(super) fn of(world: &World) -> Self {
        let agenda = world.resource::<Agenda>().clone();
        Self { scene: read_scene(world), agenda, dice: world.resource::<DiceSource>().clone() }
    }

    /// Gives a new world the resources that [`Self::write`] writes to.
    pub(super) fn insert_resources(&self, world: &mut World) {
        world.insert_resource(Setting(self.scene.setting.clone()));
        world.insert_resource(CurrentRound(self.scene.round));
        world.insert_resource(Ground(self.scene.field.clone()));
        world.insert_resource(CurrentScene::new(self.scene.clone()));
        world.init_resource::<Agenda>();
        world.init_resource::<DiceSource>();
    }

    /// Writes the components and resources, reusing the entities that are there.
    pub(super) fn write(self, world: &mut World) {
        let Scene { setting, round, field, fighters, plans } = &self.scene;
        let entities = world.resource_mut::<CurrentScene>().into_inner().entities_mut();
        for spare in entities.split_off(fighters.len().min(entities.len())) {
            world.despawn(spare);
        }
        for (fighter, plan) in fighters.iter().zip(plans) {
            write_fighter(world, fighter.clone(), plan.clone());
        }
        *world.resource_mut() = Setting(setting.clone());
        *world.resource_mut() = CurrentRound(*round);
        *world.resource_mut() = Ground(field.clone());
        world.resource_mut::<CurrentScene>().replace(self.scene);
        *world.resource_mut() = self.agenda;
        *world.resource_mut() = self.dice;
        // A world with no app around it would remember every removed component for good.
        world.clear_trackers();
    }
}

/// Reads the scene anew from the components and resources.
pub fn read_scene(world: &World) -> Scene {
    let mut query = world.try_query::<FighterData>().expect("the engine's world");
    let combatants = query.iter_many(world, world.resource::<CurrentScene>().entities().iter());
    let (fighters, plans): (Vec<_>, _) =
        combatants.map(|fighter| (fighter.to_fighter(), fighter.to_plan())).unzip();
    Scene {
        setting: world.resource::<Setting>().0.clone(),
        round: world.resource::<CurrentRound>().0,
        field: world.resource::<Ground>().0.clone(),
        fighters: fighters.into(),
        plans,
    }
}
