//! What a weapon's wound brings with it, such as poison.

use crate::{
    combat::{Purpose, ResistReport, RollResult, prelude::*},
    rules::{
        OnHit, Skill,
        skill_test::{Difficulty, Test, ruled_chance},
    },
};

/// Runs in the pass after the wounds, since only they show whether a hit wounded.
pub fn afflict(mut resolver: Resolver) -> Result {
    let scene = resolver.scene();
    for Affliction { by, weapon, victim } in std::mem::take(&mut resolver.changes.afflictions) {
        let (thing, victim) = (scene.thing(weapon), scene.fighter(victim));
        let on_hit = thing.weapon().and_then(|weapon| weapon.on_hit.as_ref());
        let OnHit { effect, resist } = on_hit.ok_or("the weapon brings no effect")?;
        if !victim.health.is_alive() {
            continue;
        }
        if let Some(attribute) = resist.filter(|_| !victim.is_immune_to(effect)) {
            let value = Test::Attribute(attribute).value_for(victim).unwrap_or_default();
            let chance = ruled_chance(
                value,
                Difficulty::Normal,
                victim.status.this_round.ruled,
                &scene.setting.rules,
            );
            let roll = resolver.roll_under(victim, chance, Purpose::Test);
            let result = RollResult::of(roll, chance, Skill::ZERO);
            let report = ResistReport { effect: effect.clone(), attribute, chance, roll, result };
            resolver.log.record(victim.id, FighterEvent::Resisted(report));
            if result != RollResult::Miss {
                continue;
            }
        }
        resolver.bring_effect(scene.fighter(by), victim, victim.at(), &thing.name, effect);
    }
    Ok(())
}
