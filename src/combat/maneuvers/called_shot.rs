//! Called shot (Ataque Localizado): at a part of the body, a shield or a carried thing.

use super::prelude::*;
use crate::{combat::RollResult, rules::maneuvers::called_shot::struck_thing};

pub fn plugin(app: &mut App) {
    app.add_maneuver::<CalledShot, _>(resolve);
}

pub struct CalledShot;

fn resolve(mut orders: MessageReader<Ordered<CalledShot>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, _) in orders.read() {
        if let Some((blow, RollResult::Hit | RollResult::Critical)) = resolver.strike(&now, action)
            && let Ok(Some(thing)) = struck_thing(now.whole(), &action.declared.order, blow.target)
        {
            let fragile = now.thing(thing).item().is_some_and(|item| item.fragile);
            let to =
                if fragile { Destination::Broken } else { Destination::Ground(blow.target.at()) };
            resolver.change(Change::Transfer(Transfer { thing, by: action.actor, to }));
        }
    }
}
