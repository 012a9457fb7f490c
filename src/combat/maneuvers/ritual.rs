//! A ritual: a spell worked over several rounds, and paid for when it is complete.

use super::casting::release;
use super::prelude::*;
use crate::rules::{Name, RitualWork, Round};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<WorkRitual, _>(resolve);
}

pub struct WorkRitual {
    pub power: Name,
}

fn resolve(mut orders: MessageReader<Ordered<WorkRitual>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, ritual) in orders.read() {
        let (actor, order) = (now.fighter(action.actor), &action.declared.order);
        let Some(power) = actor.profile.power(&ritual.power) else { continue };
        let done = actor.status.ritual_progress(order) + Round(1);
        if done < power.takes {
            let work = RitualWork { order: order.clone(), done };
            resolver.mark(actor.id, StatusChange::WorksRitual(Some(Box::new(work))));
            resolver.note(
                actor.id,
                FighterEvent::RitualWorked { power: power.name.clone(), done, takes: power.takes },
            );
        } else {
            resolver.mark(actor.id, StatusChange::WorksRitual(None));
            release(&now, action, power, &mut resolver);
        }
    }
}
