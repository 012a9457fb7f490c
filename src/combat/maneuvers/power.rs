//! Spells and miracles: the points are spent and the effect lands in the same beat.

use super::Action;
use crate::{
    combat::prelude::*,
    rules::{Effect, Name, Power},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cast);
}

#[derive(EntityEvent)]
pub struct Cast {
    pub entity: Entity,
    pub action: Action,
    pub power: Name,
}

fn cast(event: On<Cast>, sheets: Query<&Sheet>, mut resolver: Resolver) -> Result {
    let power = sheets.get(event.entity)?.power(&event.power).ok_or("an unknown power")?;
    release(&event.action, power, &mut resolver);
    Ok(())
}

/// Pays for a power, and brings about its effect.
pub(super) fn release(action: &Action, power: &Power, resolver: &mut Resolver) {
    let order = action.declared.order.clone();
    resolver.log.record(action.actor, FighterEvent::Invoked { order });
    resolver.changes.status.push((action.actor, StatusChange::Spends(power.kind, power.cost)));
    apply_effect(action, &power.name, &power.spec.effect, resolver);
}

/// Brings an effect to the fighter or the cell that the action names, or else to the actor.
pub(super) fn apply_effect(
    action: &Action,
    source: &Name,
    effect: &Effect,
    resolver: &mut Resolver,
) {
    let (scene, order) = (resolver.scene(), &action.declared.order);
    let actor = scene.fighter(action.actor);
    let recipient = order.target().map_or(actor, |&id| scene.fighter(id));
    if effect.is_hostile() && actor.is_enemy_of(recipient) {
        resolver.mark_attack(actor.id, recipient.id);
    }
    resolver.bring_effect(actor, recipient, order.cell().unwrap_or(recipient.at()), source, effect);
}
