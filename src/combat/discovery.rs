//! The Discovery stage: the hidden are revealed, and the attacked are alerted.

use std::collections::BTreeSet;

use super::{
    BattleEvent,
    alertness::{AlertCause, SetAlert},
    prelude::*,
};
use crate::rules::{Condition, Fighter, senses};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Discovery, reveal_and_alert).run_stage_if(Stage::Discovery, |scene| {
        scene.fighters.iter().any(is_hidden_or_attacked_unalert)
    });
}

fn is_hidden_or_attacked_unalert(fighter: &Fighter) -> bool {
    fighter.is(Condition::Hidden)
        || (fighter.status.this_round.was_attacked && !fighter.is(Condition::Alert))
}

/// The hidden who attacked or are found are revealed, and then the attacked sides are alerted.
fn reveal_and_alert(
    mut fighters: Query<(&Combatant, &Sheet, &ThisRound, &mut Conditions)>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let scene = log.scene();
    let mut attacked_sides = BTreeSet::new();
    let mut in_file_order = fighters.iter_many_mut(scene.entities());
    while let Some((&Combatant(id), sheet, this_round, mut conditions)) = in_file_order.fetch_next()
    {
        if conditions.contains(Condition::Hidden)
            && (this_round.attacked || senses::is_found(scene.whole(), scene.fighter(id)))
        {
            conditions.remove(Condition::Hidden);
            log.announce(BattleEvent::Fighter(id, FighterEvent::Revealed));
        }
        if this_round.was_attacked && !conditions.contains(Condition::Alert) {
            attacked_sides.insert(sheet.side);
        }
    }
    for side in attacked_sides {
        let ambushes = |enemy: &Fighter| {
            enemy.side() != side && enemy.is(Condition::Hidden) && enemy.status.this_round.attacked
        };
        let cause =
            if scene.present().any(ambushes) { AlertCause::Ambush } else { AlertCause::OpenAttack };
        commands.trigger(SetAlert { side, alert: true, cause: Some(cause) });
    }
}
