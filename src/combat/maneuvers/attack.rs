//! A plain blow or shot.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<PlainAttack, _>(resolve);
}

pub struct PlainAttack;

fn resolve(mut orders: MessageReader<Ordered<PlainAttack>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, _) in orders.read() {
        resolver.strike(&now, action);
    }
}
