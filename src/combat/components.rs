//! What a combatant is made of. Each component wraps a plain value of the rules.

use std::{ops::Index, sync::Arc};

use bevy_ecs::prelude::*;
use derive_more::{Deref, DerefMut};

use crate::rules::{
    AttackSkills, Battlefield, DefenseSkills, Fighter, FighterId, Gear, Health, InitiativeRoll,
    Plan, Profile, Stance, Status, damage::Protection,
};

/// Entity order is not spawn order, so a fighter carries an id of its own.
#[derive(Component, Clone, Copy, Deref)]
#[component(immutable)]
pub struct Combatant(pub FighterId);

#[derive(Component, Deref)]
#[component(immutable)]
pub struct Sheet(pub Arc<Profile>);

#[derive(Component, Deref)]
pub struct Attack(pub AttackSkills);

#[derive(Component, Deref)]
pub struct Defense(pub DefenseSkills);

#[derive(Component, Deref)]
pub struct Ip(pub Protection);

#[derive(Component, Deref, DerefMut)]
pub struct Initiative(pub Option<InitiativeRoll>);

#[derive(Component, Deref, DerefMut)]
pub struct Position(pub Stance);

#[derive(Component, Deref, DerefMut)]
pub struct Life(pub Health);

#[derive(Component, Deref, DerefMut)]
pub struct State(pub Status);

#[derive(Component, Deref, DerefMut)]
pub struct Carried(pub Gear);

#[derive(Component, Deref, DerefMut)]
pub struct Intent(pub Plan);

pub fn combatant(fighter: Fighter, plan: Plan) -> impl Bundle {
    (
        Combatant(fighter.id),
        Sheet(fighter.profile),
        Attack(fighter.attack),
        Defense(fighter.defense),
        Ip(fighter.ip),
        Initiative(fighter.initiative),
        Position(fighter.stance),
        Life(fighter.health),
        State(fighter.status),
        Carried(fighter.gear),
        Intent(plan),
    )
}

/// The map, and what lies or stands on it.
#[derive(Resource, Deref, DerefMut)]
pub struct Ground(pub Battlefield);

/// Each fighter's entity, in file order.
#[derive(Resource, Default)]
pub struct Roster(pub Vec<Entity>);

impl Index<FighterId> for Roster {
    type Output = Entity;

    fn index(&self, id: FighterId) -> &Entity {
        &self.0[id.0]
    }
}
