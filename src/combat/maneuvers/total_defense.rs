//! Total defence (Defesa Total). Its extra defences hold all round, and in its beat it may turn.

use super::Action;
use crate::{combat::prelude::*, rules::defense::DefensePool};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(total_defense);
}

#[derive(EntityEvent)]
pub struct TotalDefense {
    pub entity: Entity,
    pub action: Action,
}

fn total_defense(event: On<TotalDefense>, mut log: Recorder, mut commands: Commands) {
    let (scene, actor) = (log.scene(), event.action.actor);
    let defenses = DefensePool::count_for(scene.whole(), scene.fighter(actor));
    log.record(actor, FighterEvent::Defended { defenses });
    if scene.setting.rules.moves_adapt {
        commands.entity(event.entity).insert(TurningOnGuard);
    }
}
