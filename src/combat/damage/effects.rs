//! Lasting effects and conjured darkness.

use crate::combat::prelude::*;

pub fn apply_effects(
    mut ground: ResMut<Ground>,
    mut changes: ResMut<Changes>,
    mut log: Recorder,
    mut commands: Commands,
) {
    let scene = log.scene();
    for change in changes.effects.drain(..) {
        match change {
            EffectChange::Begins(id, effect) => {
                let mut fighter = commands.entity(scene.entity(id));
                let mut entry = fighter.entry::<Effects>();
                entry.or_default().and_modify(|mut effects| effect.add_to(&mut effects));
            }
            EffectChange::Ends(id, effect) => {
                log.record(
                    id,
                    FighterEvent::EffectEnded {
                        source: effect.source.clone(),
                        effect: effect.effect.clone(),
                    },
                );
                commands.entity(scene.entity(id)).queue(move |fighter: EntityWorldMut| {
                    Effects::remove_from(fighter, |other| *other == effect);
                });
            }
            EffectChange::DarknessFalls(area) => {
                ground.dark_areas.push(area);
                ground.dark_areas.sort();
            }
            EffectChange::DarknessLifts(area) => ground.dark_areas.retain(|other| *other != area),
        }
    }
}
