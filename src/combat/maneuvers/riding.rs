//! Mounting and dismounting.

use super::Action;
use crate::{board::Cell, combat::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mount).add_observer(dismount);
}

#[derive(EntityEvent)]
pub struct Mount {
    pub entity: Entity,
    pub action: Action,
    pub at: Cell,
}

#[derive(EntityEvent)]
pub struct Dismount {
    pub entity: Entity,
    pub action: Action,
}

fn mount(event: On<Mount>, mut changes: ResMut<Changes>) {
    changes.riding.push((event.action.actor, RidingChange::Mounts(event.at)));
}

fn dismount(event: On<Dismount>, mut changes: ResMut<Changes>) {
    changes.riding.push((event.action.actor, RidingChange::Dismounts));
}
