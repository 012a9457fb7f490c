//! Brings about the effect of a power, an item or a weapon's wound.

use super::prelude::*;
use crate::{
    board::Cell,
    rules::{ActiveEffect, DarkArea, Effect, Fighter, Name, damage::DamageSpec, senses},
};

impl Resolver<'_, '_> {
    /// `actor` rolls its dice. Darkness falls round `centre`, and all else on `recipient`.
    pub fn bring_effect(
        &mut self,
        actor: &Fighter,
        recipient: &Fighter,
        centre: Cell,
        source: &Name,
        effect: &Effect,
    ) {
        let scene = self.scene();
        let until = scene.round + effect.rounds().unwrap_or_default();
        let source = source.clone();
        match *effect {
            Effect::Darkness { radius, .. } => {
                self.changes.effects.push(EffectChange::DarknessFalls(DarkArea {
                    centre,
                    radius,
                    until,
                }));
                self.log
                    .record(actor.id, FighterEvent::Darkened { centre, effect: effect.clone() });
            }
            _ if recipient.is_immune_to(effect) => {
                self.log.record(recipient.id, FighterEvent::Unaffected { source });
            }
            Effect::Heal { dice } => {
                let healing = self.roll_healing(actor, recipient.id, dice);
                self.changes.health.push((recipient.id, HealthChange::Healed(healing)));
            }
            Effect::Harm { dice, kind } => {
                let surprise = senses::is_surprise(scene.whole(), actor, actor.at(), recipient);
                self.harm(
                    actor,
                    recipient.id,
                    DamageSpec::plain(dice, kind, recipient).by_surprise(surprise),
                );
            }
            Effect::Ward { .. }
            | Effect::Modifier { .. }
            | Effect::Blindness { .. }
            | Effect::Haste { .. }
            | Effect::Poison { .. }
            | Effect::Mark { .. } => {
                let active = ActiveEffect { source: source.clone(), effect: effect.clone(), until };
                self.changes.effects.push(EffectChange::Begins(recipient.id, active));
                self.log.record(
                    recipient.id,
                    FighterEvent::Affected { source, effect: effect.clone() },
                );
            }
        }
    }
}
