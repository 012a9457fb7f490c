//! Spells and miracles: the points are spent and the effect lands in the same beat.

use super::Action;
use crate::{
    combat::prelude::*,
    rules::{ActiveEffect, DarkArea, Effect, Name, Power, damage::DamageSpec},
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
    apply_effect(action, &power.name, power.spec.effect, resolver);
}

/// Brings an effect to the fighter or the cell that the action names, or else to the actor.
pub(super) fn apply_effect(
    action: &Action,
    source: &Name,
    effect: Effect,
    resolver: &mut Resolver,
) {
    let (scene, order) = (resolver.scene(), &action.declared.order);
    let actor = scene.fighter(action.actor);
    let recipient = order.target().map_or(actor, |&id| scene.fighter(id));
    let until = scene.round + effect.rounds().unwrap_or_default();
    if effect.is_hostile() && actor.is_enemy_of(recipient) {
        resolver.mark_attack(actor.id, recipient.id);
    }
    match effect {
        Effect::Heal { dice } => {
            let healing = resolver.roll_healing(actor, recipient.id, dice);
            resolver.changes.health.push((recipient.id, HealthChange::Healed(healing)));
        }
        Effect::Harm { dice, kind } => {
            resolver.harm(actor, recipient.id, DamageSpec::plain(dice, kind, recipient));
        }
        Effect::Darkness { radius, .. } => {
            let centre = order.cell().unwrap_or(recipient.at());
            let area = DarkArea { centre, radius, until };
            resolver.changes.effects.push(EffectChange::DarknessFalls(area));
            resolver.log.record(actor.id, FighterEvent::Darkened { centre, effect });
        }
        Effect::Ward { .. }
        | Effect::Modifier { .. }
        | Effect::Blindness { .. }
        | Effect::Haste { .. } => {
            let active = ActiveEffect { source: source.clone(), effect, until };
            resolver.changes.effects.push(EffectChange::Begins(recipient.id, active));
            let source = source.clone();
            resolver.log.record(recipient.id, FighterEvent::Affected { source, effect });
        }
    }
}
