//! Copies what changed in the components into the plain scene that the rules read.

use bevy_ecs::{prelude::*, query::QueryData};
use derive_more::{Deref, DerefMut};

use super::components::{
    Attack, Carried, Combatant, Defense, Ground, Initiative, Intent, Ip, Life, Position, State,
};
use crate::rules::Scene;

/// The battle as it stood when the running stage or beat began.
#[derive(Resource, Deref, DerefMut)]
pub struct Now(pub Scene);

#[derive(QueryData)]
pub struct Extracted {
    id: &'static Combatant,
    attack: Ref<'static, Attack>,
    defense: Ref<'static, Defense>,
    ip: Ref<'static, Ip>,
    initiative: Ref<'static, Initiative>,
    position: Ref<'static, Position>,
    life: Ref<'static, Life>,
    state: Ref<'static, State>,
    carried: Ref<'static, Carried>,
}

/// The ground and the fighters.
pub fn extract(combatants: Query<Extracted>, ground: Res<Ground>, mut now: ResMut<Now>) {
    let scene = &mut now.0;
    refresh(&mut scene.field, ground);
    for combatant in &combatants {
        let fighter = &mut scene.fighters[combatant.id.0.0];
        refresh(&mut fighter.attack, combatant.attack);
        refresh(&mut fighter.defense, combatant.defense);
        refresh(&mut fighter.ip, combatant.ip);
        refresh(&mut fighter.initiative, combatant.initiative);
        refresh(&mut fighter.stance, combatant.position);
        refresh(&mut fighter.health, combatant.life);
        refresh(&mut fighter.status, combatant.state);
        refresh(&mut fighter.gear, combatant.carried);
    }
}

/// Apart from the rest, since it runs for every order, and no beat changes a plan.
pub fn extract_plans(changed: Query<(&Combatant, &Intent), Changed<Intent>>, mut now: ResMut<Now>) {
    for (combatant, intent) in &changed {
        now.plans[combatant.0.0].clone_from(intent);
    }
}

fn refresh<T, Source>(copy: &mut T, source: Source)
where
    T: Clone,
    Source: DetectChanges + std::ops::Deref<Target: std::ops::Deref<Target = T>>,
{
    if source.is_changed() {
        copy.clone_from(&source);
    }
}
