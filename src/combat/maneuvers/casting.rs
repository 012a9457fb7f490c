//! Spells and miracles: the points are spent and the effect lands in the same beat.

use super::Action;
use super::prelude::*;
use crate::rules::{Name, Power};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Cast, _>(resolve);
}

pub struct Cast {
    pub power: Name,
}

fn resolve(mut orders: MessageReader<Ordered<Cast>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, cast) in orders.read() {
        if let Some(power) = now.fighter(action.actor).profile.power(&cast.power) {
            release(&now, action, power, &mut resolver);
        }
    }
}

pub(super) fn release(now: &Now, action: &Action, power: &Power, resolver: &mut Resolver) {
    resolver.note(action.actor, FighterEvent::Invoked { order: action.declared.order.clone() });
    resolver.mark(action.actor, StatusChange::Spends(power.kind, power.cost));
    resolver.work(now, action, &power.name);
}
