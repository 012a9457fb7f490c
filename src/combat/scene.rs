//! The read-only [`Scene`] that the rules, the computer players and the screen look at.

use bevy_ecs::prelude::*;
use derive_more::Deref;

use super::{
    combatant::{Extras, FighterState, copy_extras},
    components::{Combatant, Defense, Initiative, Orders, ThisRound},
    resources::{CurrentRound, Ground, Setting},
    snapshot::read_scene,
};
use crate::rules::{FighterId, Scene};

/// A copy of the components, as they stood when the running beat or stage began, and the entity that
/// each fighter was copied from.
///
/// [`update_scene`] follows each beat and each stage. The other steps of a round call the `copy_`
/// method of each component that they write.
#[derive(Resource, Deref)]
pub struct CurrentScene {
    #[deref]
    scene: Scene,
    entities: Vec<Entity>,
}

impl CurrentScene {
    /// For a world in which no fighter is spawned yet.
    pub fn new(scene: Scene) -> Self {
        Self { scene, entities: Vec::new() }
    }

    pub fn entity(&self, id: FighterId) -> Entity {
        self.entities[id.0]
    }

    /// Each fighter's entity, in file order.
    ///
    /// A query's own order changes as components come and go, so a system that rolls or logs goes by
    /// this one, with `iter_many`.
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// For the code that spawns and despawns fighters.
    pub fn entities_mut(&mut self) -> &mut Vec<Entity> {
        &mut self.entities
    }

    /// Takes a scene that the components match.
    pub fn replace(&mut self, scene: Scene) {
        self.scene = scene;
    }

    pub fn copy_round(&mut self, round: &CurrentRound) {
        self.scene.round = round.0;
    }

    pub fn copy_initiative(&mut self, id: FighterId, initiative: &Initiative) {
        self.scene.fighters[id.0].initiative = initiative.0;
    }

    pub fn copy_flags(&mut self, id: FighterId, this_round: &ThisRound) {
        self.scene.fighters[id.0].status.this_round = this_round.0;
    }

    pub fn copy_orders(&mut self, id: FighterId, orders: &Orders) {
        orders.copy_to(&mut self.scene.plans[id.0]);
    }

    pub fn copy_defenses(&mut self, id: FighterId, defense: &Defense) {
        defense.copy_to(&mut self.scene.plans[id.0]);
    }
}

/// Reads all of it anew, since a ruling can change anything.
pub fn rebuild_scene(world: &mut World) {
    let scene = read_scene(world);
    world.resource_mut::<CurrentScene>().replace(scene);
}

/// Copies what a beat or a stage may change. Neither may change a fighter's `Orders`, `Initiative`,
/// sheet or skills.
pub fn update_scene(
    fighters: Query<FighterState>,
    extras: Query<(&Combatant, Extras)>,
    setting: Res<Setting>,
    ground: Res<Ground>,
    mut current: ResMut<CurrentScene>,
) {
    let scene = &mut current.scene;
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
    // `is_empty` is cheaper than setting up an empty iteration.
    if !extras.is_empty() {
        for (&Combatant(id), extras) in &extras {
            copy_extras(&mut copies[id.0], extras);
        }
    }
}
