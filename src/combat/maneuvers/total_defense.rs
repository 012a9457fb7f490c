//! Total defence (Defesa Total). Its extra defences hold all round, so its beat only tells of it.

use super::prelude::*;
use crate::rules::defense::DefensePool;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<TotalDefense, _>(resolve);
}

pub struct TotalDefense;

fn resolve(
    mut orders: MessageReader<Ordered<TotalDefense>>,
    now: Res<Now>,
    mut resolver: Resolver,
) {
    for Ordered(action, _) in orders.read() {
        let defenses = DefensePool::of(now.whole(), now.fighter(action.actor)).count;
        resolver.note(action.actor, FighterEvent::Defended { defenses });
    }
}
