//! A skill test, and any improvised deed. What a success means is the Narrator's to say.

use super::prelude::*;
use crate::rules::{
    Skill,
    skill_test::{self, Difficulty, Test},
};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<SkillTest, _>(resolve);
}

pub struct SkillTest {
    pub test: Test,
    pub difficulty: Difficulty,
}

fn resolve(mut orders: MessageReader<Ordered<SkillTest>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, SkillTest { test, difficulty }) in orders.read() {
        let actor = now.fighter(action.actor);
        if let Some(value) = test.value_for(actor) {
            let ruled = actor.status.this_round.ruled;
            let chance = skill_test::ruled_chance(value, *difficulty, ruled, &now.setting.rules);
            resolver.test(&now, action, chance, Skill::ZERO);
        }
    }
}
