//! A side is alert as a whole, or not at all.

use super::{BattleEvent, prelude::*};
use crate::rules::{Condition, SideId};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_alert);
}

/// Puts a side on the alert, or off it.
#[derive(Event)]
pub struct SetAlert {
    pub side: SideId,
    pub alert: bool,
    /// None keeps it out of the log.
    pub cause: Option<AlertCause>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AlertCause {
    OpenAttack,
    Ambush,
    Shout,
}

fn set_alert(
    event: On<SetAlert>,
    mut fighters: Query<(&Sheet, &mut Conditions)>,
    mut log: Recorder,
) {
    let mut changed = false;
    for (_, mut conditions) in fighters.iter_mut().filter(|(sheet, _)| sheet.side == event.side) {
        changed |= if event.alert {
            conditions.insert(Condition::Alert)
        } else {
            conditions.remove(Condition::Alert)
        };
    }
    if changed && let Some(cause) = event.cause {
        log.announce(BattleEvent::Alerted {
            side: event.side,
            startled: cause != AlertCause::OpenAttack,
        });
    }
}
