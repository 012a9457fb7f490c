//! Mounting and dismounting.

use super::prelude::*;
use crate::board::Cell;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Ride, _>(resolve);
}

pub enum Ride {
    Mount(Cell),
    Dismount,
}

fn resolve(mut orders: MessageReader<Ordered<Ride>>, mut resolver: Resolver) {
    for Ordered(action, ride) in orders.read() {
        resolver.change(match *ride {
            Ride::Mount(horse_at) => Change::Mount { rider: action.actor, horse_at },
            Ride::Dismount => Change::Dismount(action.actor),
        });
    }
}
