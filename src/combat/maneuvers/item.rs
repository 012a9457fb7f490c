//! Drinking a potion, using a tool in hand, and reading.

use super::{Action, power::apply_effect};
use crate::combat::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_item);
}

#[derive(EntityEvent)]
pub struct UseItem {
    pub entity: Entity,
    pub action: Action,
}

fn use_item(event: On<UseItem>, mut resolver: Resolver) -> Result {
    let action = &event.action;
    let thing = resolver.scene().thing(action.declared.thing.ok_or("no thing was found for it")?);
    let item = thing.item().ok_or("the thing is no item")?;
    let order = action.declared.order.clone();
    resolver.log.record(action.actor, FighterEvent::Invoked { order });
    if let Some(text) = item.text.clone() {
        resolver.log.record(action.actor, FighterEvent::ReadOut { text });
    }
    if let Some(spec) = &item.spec {
        apply_effect(action, &thing.name, &spec.effect, &mut resolver);
    }
    if item.spent {
        resolver.changes.transfers.extend(action.transfer(Destination::UsedUp));
    }
    Ok(())
}
