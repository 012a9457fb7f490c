//! The Upkeep stage: the fallen bleed, and effects run out.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Upkeep, (bleed, end_effects).chain());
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

fn end_effects(
    affected: Query<(&Combatant, &Effects)>,
    roster: Res<Roster>,
    ground: Res<Ground>,
    round: Res<CurrentRound>,
    mut changes: ResMut<Changes>,
) {
    for (&Combatant(id), effects) in affected.iter_many(roster.iter()) {
        let over = effects.iter().filter(|effect| effect.until <= round.0);
        changes.effects.extend(over.map(|effect| EffectChange::Ends(id, effect.clone())));
    }
    let over = ground.dark_areas.iter().filter(|area| area.until <= round.0);
    changes.effects.extend(over.copied().map(EffectChange::DarknessLifts));
}
