//! The Upkeep stage: the fallen bleed, poison works, wounds close, and effects run out.

use super::prelude::*;
use crate::rules::{
    Hp, Scene,
    damage::{DamageKind, DamageSpec},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Upkeep, (bleed, poison, regenerate, end_effects).chain())
        .run_stage_if(Stage::Upkeep, anyone_needs_upkeep)
        .run_stage_if(Stage::Upkeep, |scene| !scene.field.dark_areas.is_empty());
}

fn anyone_needs_upkeep(scene: &Scene) -> bool {
    scene.fighters.iter().any(|fighter| {
        fighter.health.bleeds_after(scene.round)
            || fighter.profile.regenerates > Hp::ZERO
            || !fighter.status.effects.is_empty()
    })
}

fn bleed(
    bleeding: Populated<(&Combatant, Vitals), With<Bleeding>>,
    round: Res<CurrentRound>,
    mut changes: ResMut<Changes>,
) {
    for (&Combatant(id), vitals) in bleeding.iter() {
        if vitals.health().bleeds_after(round.0) {
            changes.health.push((id, HealthChange::Bleeds));
        }
    }
}

/// The victim rolls the dice.
fn poison(affected: Populated<(&Combatant, &Effects)>, mut resolver: Resolver) {
    let scene = resolver.scene();
    for (&Combatant(id), effects) in affected.iter_many(scene.entities()) {
        let victim = scene.fighter(id);
        let doses = effects.iter().filter_map(|effect| effect.poison_at(scene.round));
        for dice in doses.filter(|_| victim.health.is_alive()) {
            resolver.harm(victim, id, DamageSpec::plain(dice, DamageKind::Poison, victim));
        }
    }
}

fn regenerate(
    regenerating: Populated<(&Combatant, &Regenerating, Vitals)>,
    mut changes: ResMut<Changes>,
) {
    for (&Combatant(id), &Regenerating(amount), vitals) in regenerating.iter() {
        if vitals.health().is_alive() {
            changes.health.push((id, HealthChange::Regenerates(amount)));
        }
    }
}

fn end_effects(
    affected: Query<(&Combatant, &Effects)>,
    scene: Res<CurrentScene>,
    ground: Res<Ground>,
    round: Res<CurrentRound>,
    mut changes: ResMut<Changes>,
) {
    for (&Combatant(id), effects) in affected.iter_many(scene.entities()) {
        let over = effects.iter().filter(|effect| effect.until <= round.0);
        changes.effects.extend(over.map(|effect| EffectChange::Ends(id, effect.clone())));
    }
    let over = ground.dark_areas.iter().filter(|area| area.until <= round.0);
    changes.effects.extend(over.copied().map(EffectChange::DarknessLifts));
}
