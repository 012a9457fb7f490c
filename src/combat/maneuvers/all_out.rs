//! All-out attack (Ataque Total, Carga): one harder blow, from the end of its charge.
//!
//! Its bonuses are steps of the odds, and the defence that it gives up is not there to assign.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<AllOut, _>(resolve);
}

pub struct AllOut;

fn resolve(mut orders: MessageReader<Ordered<AllOut>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, _) in orders.read() {
        resolver.strike(&now, action);
    }
}
