//! Wounds and healing, and the falls and wakings that follow.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::prelude::*;
use crate::{
    combat::BattleEvent,
    rules::{Condition, Health, Hp, Vitality},
};

pub fn apply_health(
    mut changes: MessageReader<Change>,
    mut bodies: Query<(&mut Life, &mut State)>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let changes = changes.read().filter_map(|change| match change {
        Change::Health(id, change) => Some((*id, change)),
        _ => None,
    });
    let mut changes: SmallVec<[_; 8]> = changes.collect();
    changes.sort_by_key(|&(id, change)| (id, precedence(change)));

    for own in changes.chunk_by(|a, b| a.0 == b.0) {
        let id = own[0].0;
        let (mut life, mut state) = bodies.get_mut(roster[id])?;
        let before = life.vitality();
        // First aid is for the wounds that the beat found, so a new one bleeds in spite of it.
        let mut treatable = life.untreated_wounds;
        for _ in own.iter().filter(|(_, change)| matches!(change, HealthChange::Treated(_))) {
            life.treat();
        }
        for &(_, change) in own {
            match change {
                &HealthChange::Wounded(damage) => {
                    life.wound(damage, now.round);
                    state.this_round.was_wounded |= damage > Hp::ZERO;
                }
                HealthChange::Treated(_) if treatable == 0 => {}
                HealthChange::Treated(healing) => {
                    treatable -= 1;
                    log.note(&now, id, heal(&mut life, healing));
                }
                HealthChange::Healed(healing) => log.note(&now, id, heal(&mut life, healing)),
            }
        }
        if state.this_round.was_wounded && state.ritual.take().is_some() {
            log.note(&now, id, FighterEvent::RitualBroken);
        }
        let deed = match life.vitality() {
            after if after == before => continue,
            Vitality::Conscious => FighterEvent::Woke,
            Vitality::Unconscious => FighterEvent::Fell,
            Vitality::Dead => FighterEvent::Died,
        };
        // The fallen neither hide nor aim, and those who wake are on the ground.
        state.conditions.remove(Condition::Hidden);
        state.aim = None;
        if deed == FighterEvent::Woke {
            state.conditions.insert(Condition::Prone);
        } else {
            state.this_round.fell = true;
        }
        log.announce(&now, BattleEvent::Fighter(id, deed));
    }
    Ok(())
}

/// Wounds land first, and then healing from the greatest down.
fn precedence(change: &HealthChange) -> Option<Reverse<Hp>> {
    match change {
        HealthChange::Wounded(_) => None,
        HealthChange::Healed(healing) | HealthChange::Treated(healing) => {
            Some(Reverse(healing.most))
        }
    }
}

fn heal(health: &mut Health, healing: &Healing) -> FighterEvent {
    let before = health.current;
    health.heal(healing.most);
    FighterEvent::Healed {
        dice: healing.dice,
        faces: healing.faces.clone(),
        amount: health.current - before,
    }
}
