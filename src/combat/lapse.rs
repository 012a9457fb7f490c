//! The Lapse stage: aims, rituals and held blows that were not kept up come to an end.

use super::prelude::*;
use crate::rules::{Fighter, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Lapse, (carry_work_over, drop_held_blows).chain())
        .run_stage_if(Stage::Lapse, |scene| scene.fighters.iter().any(has_work_in_hand));
}

fn has_work_in_hand(fighter: &Fighter) -> bool {
    let Status { aim, ritual, holds_a_blow, .. } = &fighter.status;
    aim.is_some() || ritual.is_some() || *holds_a_blow
}

type Work<'a> = (Entity, &'a Combatant, &'a ThisRound, AnyOf<(&'a mut Aiming, &'a Ritual)>);

/// This round's aims become ready and last round's lapse. A ritual that was left alone is broken.
fn carry_work_over(mut workers: Populated<Work>, mut log: Recorder, mut commands: Commands) {
    let scene = log.scene();
    let mut in_file_order = workers.iter_many_mut(scene.entities());
    while let Some((entity, id, this_round, (aiming, ritual))) = in_file_order.fetch_next() {
        if let Some(mut aim) = aiming {
            if aim.ready || !scene.fighter(aim.target).is_conscious() {
                commands.entity(entity).remove::<Aiming>();
            }
            aim.ready = true;
        }
        if ritual.is_some() && !this_round.worked_ritual {
            commands.entity(entity).remove::<Ritual>();
            log.record(id.0, FighterEvent::RitualBroken);
        }
    }
}

fn drop_held_blows(holders: Query<Entity, With<HoldingBlow>>, mut commands: Commands) {
    for holder in &holders {
        commands.entity(holder).remove::<HoldingBlow>();
    }
}
