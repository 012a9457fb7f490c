//! Drinking a potion, using an item in hand, and reading.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<UseItem, _>(resolve);
}

pub struct UseItem;

fn resolve(mut orders: MessageReader<Ordered<UseItem>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, _) in orders.read() {
        let Some(thing) = action.declared.thing else { continue };
        let Some(item) = now.thing(thing).item() else { continue };
        resolver.note(action.actor, FighterEvent::Invoked { order: action.declared.order.clone() });
        if let Some(text) = item.text.clone() {
            resolver.note(action.actor, FighterEvent::ReadOut { text });
        }
        resolver.work(&now, action, &now.thing(thing).name);
        if item.spent {
            resolver.change(Change::Transfer(Transfer {
                thing,
                by: action.actor,
                to: Destination::UsedUp,
            }));
        }
    }
}
