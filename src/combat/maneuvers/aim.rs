//! Aim (Mira): a round spent so that the next shot is Easy.

use super::prelude::*;
use crate::rules::FighterId;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<TakeAim, _>(resolve);
}

pub struct TakeAim {
    pub target: FighterId,
}

fn resolve(mut orders: MessageReader<Ordered<TakeAim>>, now: Res<Now>, mut resolver: Resolver) {
    for &Ordered(ref action, TakeAim { target }) in orders.read() {
        resolver.mark(action.actor, StatusChange::Aims(target));
        resolver.change(Change::Turn(action.actor, Turn::Toward(now.fighter(target).at())));
        resolver.note(action.actor, FighterEvent::Aimed { target });
    }
}
