//! A ritual: a spell worked over several rounds, and paid for when it is complete.

use super::{Action, power::release};
use crate::{
    combat::prelude::*,
    rules::{Name, RitualWork, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(work_ritual);
}

#[derive(EntityEvent)]
pub struct WorkRitual {
    pub entity: Entity,
    pub action: Action,
    pub power: Name,
}

fn work_ritual(
    event: On<WorkRitual>,
    casters: Query<(&Sheet, Option<&Ritual>)>,
    mut resolver: Resolver,
) -> Result {
    let (actor, order) = (event.action.actor, &event.action.declared.order);
    let (sheet, begun) = casters.get(event.entity)?;
    let power = sheet.power(&event.power).ok_or("an unknown power")?;
    let done = begun.map_or(Round(0), |work| work.progress_with(order)) + Round(1);
    if done < power.takes {
        let work = Box::new(RitualWork { order: order.clone(), done });
        resolver.changes.status.push((actor, StatusChange::WorksRitual(Some(work))));
        let (power, takes) = (power.name.clone(), power.takes);
        resolver.log.record(actor, FighterEvent::RitualWorked { power, done, takes });
    } else {
        resolver.changes.status.push((actor, StatusChange::WorksRitual(None)));
        release(&event.action, power, &mut resolver);
    }
    Ok(())
}
