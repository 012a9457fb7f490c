//! Talking, and shouting, which alerts the side.

use super::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_maneuver::<Speak, _>(resolve);
}

pub struct Speak {
    pub words: Arc<str>,
    pub loudly: bool,
}

fn resolve(mut orders: MessageReader<Ordered<Speak>>, mut resolver: Resolver) {
    for &Ordered(ref action, Speak { ref words, loudly }) in orders.read() {
        resolver.note(action.actor, FighterEvent::Spoke { words: words.clone(), loudly });
        if loudly {
            resolver.mark(action.actor, StatusChange::AlertsSide);
        }
    }
}
