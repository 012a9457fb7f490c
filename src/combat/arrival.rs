//! The Arrival stage: latecomers join the battle.

use std::collections::HashSet;

use super::prelude::*;
use crate::rules::Fighter;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Arrival, arrive)
        .run_stage_if(Stage::Arrival, |scene| scene.fighters.iter().any(Fighter::is_to_come));
}

/// Each takes its own cell or the nearest free one. With none free, it waits for a later round.
fn arrive(
    mut latecomers: Query<(Entity, &Combatant, &Arriving, &mut Position)>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let scene = log.scene();
    let (view, mut taken) = (scene.whole(), HashSet::new());
    let mut in_file_order = latecomers.iter_many_mut(scene.entities());
    while let Some((entity, &Combatant(id), arriving, mut position)) = in_file_order.fetch_next() {
        let is_free = |cell| view.living_at(cell).is_none() && !taken.contains(&cell);
        if arriving.0 <= log.round()
            && let Some(at) = view.map().nearest_free(position.at, is_free)
        {
            taken.insert(at);
            position.at = at;
            commands.entity(entity).remove::<(Arriving, Removed)>();
            log.record(id, FighterEvent::Arrived { at });
        }
    }
}
