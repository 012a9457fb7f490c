//! Aim (Mira): a round spent so that the next shot is Easy, unless something disturbs it.

use smallvec::SmallVec;

use super::prelude::*;
use crate::rules::{
    Condition, Fighter, FighterId, OrderKind, View,
    senses::{are_engaged, can_see, in_close_combat},
};

pub const RULES: ManeuverRules =
    ManeuverRules { cost: ActionCost::WholeRound, ..ManeuverRules::DISTRACTING_ACTION };

pub(super) fn check(check: OrderCheck, target: FighterId) -> Result<DeclaredOrder, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    check.require_unless_forced(!actor.status.this_round.aim_spoiled, Refusal::AimSpoiled)?;
    let weapon = view.weapon(actor.first_weapon(view.things()));
    let range = weapon
        .range
        .ok_or_else(|| super::blow::empty_weapon(check).unwrap_or(Refusal::NeedsRanged))?;
    let target = check.conscious_enemy(target)?;
    check.in_sight_and_range(actor.at(), target.at(), range.maximum)?;
    check.require_unless_forced(can_see(view, actor, target.at()), Refusal::CannotSee)?;
    check.unless_forced(undisturbed(view, actor, target))?;
    Ok(check.allowed())
}

pub(super) fn offer(offers: &mut Offers) {
    offers.add(Order::Aim { target: offers.fighter.id }, Missing::Target, Using::Nothing);
}

/// The target of the aim that a fighter has declared in this round.
pub fn declared_target(orders: &[DeclaredOrder]) -> Option<FighterId> {
    let aim = orders.iter().find(|declared| declared.order.kind() == OrderKind::Aim)?;
    aim.order.target().copied()
}

/// Why a fighter's aim, declared in this round or kept from the last, is now broken.
pub fn disturbance(view: View, aimer: &Fighter, declared: Option<&Fighter>) -> Option<Refusal> {
    if aimer.status.this_round.aim_spoiled || !aimer.is_conscious() {
        return None;
    }
    if let Some(target) = declared {
        return undisturbed(view, aimer, target).err();
    }
    // Last round's aim is safe once the shot is away.
    let flags = aimer.status.this_round;
    let spoiled = aimer.status.aim.is_some() && flags.was_attacked && !flags.attacked;
    spoiled.then_some(Refusal::AimerAttacked)
}

/// The conditions that must hold all through the aiming round.
fn undisturbed(view: View, aimer: &Fighter, target: &Fighter) -> Result<(), Refusal> {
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
