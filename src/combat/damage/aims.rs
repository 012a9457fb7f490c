//! Breaks the aims that a beat has disturbed.

use super::prelude::*;
use crate::rules::{Fighter, FighterId, Order, maneuvers::aim};

fn ordered_to_aim_at(now: &Now, fighter: &Fighter) -> Option<FighterId> {
    now.plan(fighter.id).orders.iter().find_map(|declared| match declared.order {
        Order::Aim { target } => Some(target),
        _ => None,
    })
}

pub fn anyone_aims(now: Res<Now>) -> bool {
    now.fighters
        .iter()
        .any(|fighter| fighter.status.aim.is_some() || ordered_to_aim_at(&now, fighter).is_some())
}

pub fn watch_aims(
    mut states: Query<&mut State>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    for aimer in &now.fighters {
        let marks = aimer.status.this_round;
        if marks.aim_spoiled || !aimer.is_conscious() || now.plan(aimer.id).forced {
            continue;
        }
        let target = ordered_to_aim_at(&now, aimer).map(|id| now.fighter(id));
        let disturbance = aim::disturbance(now.whole(), aimer, target);
        if let Some(why) = disturbance {
            let mut state = states.get_mut(roster[aimer.id])?;
            state.aim = None;
            state.this_round.aim_spoiled = true;
            log.note(&now, aimer.id, FighterEvent::AimBroken { why });
        }
    }
    Ok(())
}
