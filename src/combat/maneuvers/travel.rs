//! Walking and running.

use super::prelude::*;
use crate::board::{Cell, Facing};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Travel, _>(resolve);
}

pub struct Travel {
    pub to: Cell,
    pub facing: Option<Facing>,
    pub running: bool,
}

fn resolve(mut orders: MessageReader<Ordered<Travel>>, mut resolver: Resolver) {
    for &Ordered(ref action, Travel { to, facing, running }) in orders.read() {
        let (mover, path) = (action.actor, action.declared.path.clone());
        resolver.change(Change::Move(Move { mover, path, gait: Gait::Travel { to, running } }));
        if let Some(facing) = facing {
            resolver.change(Change::Turn(mover, Turn::To(facing)));
        }
    }
}
