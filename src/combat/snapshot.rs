//! A battle at one moment, as plain data from which it can go on.

use bevy_ecs::prelude::*;

use super::{
    components::{Ground, Roster, combatant},
    dice_box::DiceBox,
    extract::Now,
    phase::{Agenda, Outcome, Phase},
};
use crate::rules::{Scene, Seed};

/// All that a battle needs to go on exactly as it would have.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub(crate) scene: Scene,
    pub(crate) agenda: Agenda,
    pub(crate) dice: DiceBox,
}

impl Snapshot {
    /// A battle before a round, or with an outcome after its last.
    pub(crate) fn between_rounds(scene: Scene, outcome: Option<Outcome>, seed: Seed) -> Self {
        let phase = outcome.map_or(Phase::BetweenRounds, Phase::Over);
        let agenda = Agenda { phase, awaited: Vec::new() };
        Self { scene, agenda, dice: DiceBox { seed, ..DiceBox::default() } }
    }

    pub(super) fn of(world: &World) -> Self {
        Self {
            scene: world.resource::<Now>().0.clone(),
            agenda: world.resource::<Agenda>().clone(),
            dice: world.resource::<DiceBox>().clone(),
        }
    }

    /// Despawns rather than clears, so that the world keeps its schedules and systems.
    pub(super) fn load_into(self, world: &mut World) {
        for entity in std::mem::take(&mut world.resource_mut::<Roster>().0) {
            world.despawn(entity);
        }
        // A world with no app around it would remember every removed component for good.
        world.clear_trackers();
        let fighters = self.scene.fighters.iter().zip(&self.scene.plans);
        let entities = fighters
            .map(|(fighter, plan)| world.spawn(combatant(fighter.clone(), plan.clone())).id());
        let roster = Roster(entities.collect());
        world.insert_resource(roster);
        world.insert_resource(Ground(self.scene.field.clone()));
        world.insert_resource(Now(self.scene));
        world.insert_resource(self.agenda);
        world.insert_resource(self.dice);
    }
}
