//! The Aftermath stage: breaks the aims that a beat has disturbed.

use super::prelude::*;
use crate::rules::maneuvers::aim;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Aftermath, break_aims);
}

fn break_aims(
    fighters: Query<(&Combatant, &Orders, Has<Aiming>)>,
    roster: Res<Roster>,
    mut log: Recorder,
    mut changes: ResMut<Changes>,
) {
    let scene = log.scene();
    for (&Combatant(id), orders, aiming) in fighters.iter_many(roster.iter()) {
        let declared = aim::declared_target(&orders.declared);
        if orders.forced || (declared.is_none() && !aiming) {
            continue;
        }
        let target = declared.map(|target| scene.fighter(target));
        if let Some(why) = aim::disturbance(scene.whole(), scene.fighter(id), target) {
            changes.status.push((id, StatusChange::LosesAim));
            log.record(id, FighterEvent::AimBroken { why });
        }
    }
}
