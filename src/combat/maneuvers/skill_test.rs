//! A skill test, and an improvised action. What a success means is the Narrator's to say.

use super::Action;
use crate::{
    combat::prelude::*,
    rules::{
        Skill,
        skill_test::{Difficulty, Test, ruled_chance},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(skill_test);
}

#[derive(EntityEvent)]
pub struct SkillTest {
    pub entity: Entity,
    pub action: Action,
    pub test: Test,
    pub difficulty: Difficulty,
}

fn skill_test(event: On<SkillTest>, mut resolver: Resolver) -> Result {
    let scene = resolver.scene();
    let actor = scene.fighter(event.action.actor);
    let value = event.test.value_for(actor).ok_or("an unknown skill")?;
    let ruled = actor.status.this_round.ruled;
    let chance = ruled_chance(value, event.difficulty, ruled, &scene.setting.rules);
    resolver.test(actor, &event.action.declared.order, chance, Skill::ZERO);
    Ok(())
}
