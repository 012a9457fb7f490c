//! Conditions, effects, points and the marks of the round.

use super::prelude::*;
use crate::{
    combat::{BattleEvent, upkeep::alert},
    rules::{Aim, Condition, PowerKind},
};

pub fn apply_status(
    mut changes: MessageReader<Change>,
    mut states: Query<(&Sheet, &mut State)>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let mut floored = Vec::new();
    for change in changes.read() {
        let &Change::Status(id, ref change) = change else { continue };
        let (sheet, mut state) = states.get_mut(roster[id])?;
        match change.clone() {
            StatusChange::Attacks => state.this_round.attacked = true,
            StatusChange::IsAttacked => state.this_round.was_attacked = true,
            StatusChange::FallsProne => floored.push(id),
            StatusChange::StandsUp => state.conditions -= Condition::Prone,
            StatusChange::Aims(target) => state.aim = Some(Aim { target, ready: false }),
            StatusChange::Gains(lasting) => state.gain(lasting),
            StatusChange::Spends(kind, cost) => {
                let points =
                    if kind == PowerKind::Miracle { &mut state.faith } else { &mut state.magic };
                // A forced power may cost more than is left.
                *points -= cost.min(*points);
            }
            StatusChange::WorksRitual(work) => {
                state.ritual = work;
                state.this_round.worked_ritual = true;
            }
            StatusChange::AlertsSide => {
                let side = sheet.side;
                if alert(side, &mut states) && !now.fighter(id).is(Condition::Hidden) {
                    log.announce(&now, BattleEvent::Alerted(side));
                }
            }
        }
    }
    // Last, so that a fall outweighs standing up at the same instant.
    for id in floored {
        states.get_mut(roster[id])?.1.conditions.insert(Condition::Prone);
    }
    Ok(())
}
