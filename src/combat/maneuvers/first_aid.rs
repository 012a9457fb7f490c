//! First aid: a test that stops bleeding and heals a little.

use super::Action;
use crate::{
    combat::{RollResult, prelude::*},
    rules::{
        FighterId,
        maneuvers::first_aid::HEALING,
        skill_test::{Difficulty, ruled_chance},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(first_aid);
}

#[derive(EntityEvent)]
pub struct FirstAid {
    pub entity: Entity,
    pub action: Action,
    pub target: Option<FighterId>,
}

fn first_aid(event: On<FirstAid>, mut resolver: Resolver) {
    let (scene, action) = (resolver.scene(), &event.action);
    let (healer, patient) = (scene.fighter(action.actor), event.target.unwrap_or(action.actor));
    let (skill, ruled) = (healer.profile.first_aid, healer.status.this_round.ruled);
    let chance = ruled_chance(skill, Difficulty::Normal, ruled, &scene.setting.rules);
    let result = resolver.test(healer, &action.declared.order, chance, skill.critical_index());
    if result == RollResult::Miss {
        return;
    }
    let mut healing = resolver.roll_healing(healer, patient, HEALING);
    if result == RollResult::Critical {
        healing.most += healing.most;
    }
    resolver.changes.health.push((patient, HealthChange::Treated(healing)));
}
