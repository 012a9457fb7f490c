//! Picking up, drawing and dropping.

use super::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Handle, _>(resolve);
}

pub enum Handle {
    Ready,
    LetFall,
}

fn resolve(mut orders: MessageReader<Ordered<Handle>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, handle) in orders.read() {
        let Some(thing) = action.declared.thing else { continue };
        let to = match handle {
            Handle::Ready => Destination::Hand,
            Handle::LetFall => Destination::Ground(now.fighter(action.actor).at()),
        };
        resolver.change(Change::Transfer(Transfer { thing, by: action.actor, to }));
    }
}
