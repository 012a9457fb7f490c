//! Standing up, and waiting, which may turn a fighter.

use super::prelude::*;
use crate::board::Facing;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<StandUp, _>(stand_up).add_maneuver::<Wait, _>(wait);
}

pub struct StandUp;

pub struct Wait {
    pub facing: Option<Facing>,
}

fn stand_up(mut orders: MessageReader<Ordered<StandUp>>, mut resolver: Resolver) {
    for Ordered(action, _) in orders.read() {
        resolver.mark(action.actor, StatusChange::StandsUp);
        resolver.note(action.actor, FighterEvent::StoodUp);
    }
}

fn wait(mut orders: MessageReader<Ordered<Wait>>, now: Res<Now>, mut resolver: Resolver) {
    for Ordered(action, wait) in orders.read() {
        let turned =
            wait.facing.filter(|&facing| facing != now.fighter(action.actor).stance.facing);
        if let Some(facing) = wait.facing {
            resolver.change(Change::Turn(action.actor, Turn::To(facing)));
        }
        resolver.note(action.actor, FighterEvent::Waited { turned });
    }
}
