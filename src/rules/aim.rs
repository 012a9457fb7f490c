//! What forbids an aim, breaks it, and lets it count.

use smallvec::SmallVec;

use super::{
    Condition, Fighter, FighterId, View,
    legality::Refusal,
    senses::{are_engaged, in_close_combat},
};

/// The conditions that must hold all through the aiming round.
pub fn undisturbed(view: View, aimer: &Fighter, target: &Fighter) -> Result<(), Refusal> {
    if aimer.is(Condition::Distracted) {
        return Err(Refusal::AimerDistracted);
    }
    if aimer.status.this_round.was_attacked {
        return Err(Refusal::AimerAttacked);
    }
    if in_close_combat(view, aimer) {
        return Err(Refusal::AimerEngaged);
    }
    if in_close_combat(view, target) {
        return Err(Refusal::TargetEngaged);
    }
    let needed = view.rules().aim_clearance;
    let around: SmallVec<[_; 16]> = view.living_around(aimer.at(), needed.0).collect();
    // Whoever fights someone nearer than the clearance is within that many cells too.
    let fighting_nearby = around.iter().filter(|other| {
        other.at().is_nearer_than(needed, aimer.at())
            && around.iter().any(|enemy| are_engaged(view, other, enemy))
    });
    match fighting_nearby.min_by_key(|other| other.at().distance_squared(aimer.at())) {
        Some(nearest) => {
            Err(Refusal::FightNearby { away: aimer.at().metres_to(nearest.at()), needed })
        }
        None => Ok(()),
    }
}

/// Whether last round's aim makes a shot at this target Easy.
pub fn pays_off(view: View, shooter: &Fighter, target: FighterId) -> bool {
    shooter.status.aim.is_some_and(|aim| aim.ready && aim.target == target)
        && !shooter.is(Condition::Distracted)
        && !in_close_combat(view, shooter)
}
