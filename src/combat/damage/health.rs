//! Wounds and healing, and the falls and wakings that follow.

use smallvec::SmallVec;

use super::prelude::*;
use crate::{
    combat::Happening,
    rules::{Condition, Hp, Vitality},
};

pub fn apply_health(
    mut changes: MessageReader<Change>,
    mut bodies: Query<(&mut Life, &mut State)>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let changes = changes.read().filter_map(|change| match *change {
        Change::Health(id, change) => Some((id, change)),
        _ => None,
    });
    let mut changes: SmallVec<[_; 8]> = changes.collect();
    changes.sort_unstable();

    for own in changes.chunk_by(|a, b| a.0 == b.0) {
        let id = own[0].0;
        let (mut life, mut state) = bodies.get_mut(roster[id])?;
        let before = life.vitality();
        for &(_, change) in own {
            match change {
                HealthChange::Treated => life.treat(),
                HealthChange::Wounded(damage) => {
                    life.wound(damage, now.round);
                    state.this_round.was_wounded |= damage > Hp::ZERO;
                }
                HealthChange::Healed(amount) => life.heal(amount),
            }
        }
        if state.this_round.was_wounded && state.ritual.take().is_some() {
            log.note(&now, id, Deed::RitualBroken);
        }
        let deed = match life.vitality() {
            after if after == before => continue,
            Vitality::Conscious => Deed::Woke,
            Vitality::Unconscious => Deed::Fell,
            Vitality::Dead => Deed::Died,
        };
        // The fallen neither hide nor aim, and those who wake are on the ground.
        state.conditions.remove(Condition::Hidden);
        state.aim = None;
        if deed == Deed::Woke {
            state.conditions.insert(Condition::Prone);
        }
        log.announce(&now, Happening::Deed(id, deed));
    }
    Ok(())
}
