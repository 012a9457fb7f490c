//! The Morale stage: those of a shaken side test their WILL, and yield if they fail.

use super::{BattleEvent, Purpose, RollResult, prelude::*};
use crate::rules::{Condition, Skill, morale};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Morale, test_morale)
        .run_stage_if(Stage::Morale, |scene| scene.setting.rules.morale);
}

fn test_morale(
    mut fighters: Query<(Entity, &Combatant, &Sheet, &mut Conditions)>,
    mut resolver: Resolver,
    mut commands: Commands,
) {
    let scene = resolver.scene();
    let shaken = morale::shaken_sides(scene);
    let mut in_file_order = fighters.iter_many_mut(scene.entities());
    while let Some((entity, &Combatant(id), sheet, mut conditions)) = in_file_order.fetch_next() {
        let fighter = scene.fighter(id);
        let Some(chance) = morale::chance(scene, fighter).filter(|_| shaken.contains(&sheet.side))
        else {
            continue;
        };
        let roll = resolver.roll_under(fighter, chance, Purpose::Test);
        let result = RollResult::of(roll, chance, Skill::ZERO);
        resolver.log.record(id, FighterEvent::Morale { chance, roll, result });
        if result == RollResult::Miss {
            conditions.remove(Condition::Hidden);
            commands.entity(entity).insert(Yielded).remove::<(Aiming, Ritual)>();
            resolver.log.announce(BattleEvent::Fighter(id, FighterEvent::Yielded));
        }
    }
}
