//! A skill test, and an improvised action. What a success means is the Narrator's to say.

use std::sync::Arc;

use super::prelude::*;
use crate::rules::{
    Attribute,
    skill_test::{Difficulty, Test},
};

pub const RULES: ManeuverRules = ManeuverRules::DISTRACTING_ACTION;

pub(super) fn check(check: OrderCheck, test: &Test) -> Result<DeclaredOrder, Refusal> {
    if let Test::Skill(name) = test {
        require(test.value_for(check.actor).is_some(), Refusal::UnknownSkill(name.clone()))?;
    }
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    let (test, difficulty) = (Test::Attribute(Attribute::Per), Difficulty::Normal);
    let improvise = Order::Improvise { what: Arc::default(), test: test.clone(), difficulty };
    offers.add(Order::SkillTest { test, difficulty }, Missing::Details, Using::Nothing);
    offers.add(improvise, Missing::Details, Using::Nothing);
}
