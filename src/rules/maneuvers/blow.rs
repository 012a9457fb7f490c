//! What all blows share: a target, a weapon, and reach or range.

use strum::IntoEnumIterator;

use super::prelude::*;
use crate::{
    board::{Cell, Metres, Path},
    rules::{
        Fighter, FighterId, HouseRules, Name, OrderKind, Percent, Skill, ThingId, View,
        damage::DamageSpec, movement, odds::Reason, senses,
    },
};

/// What sets one kind of blow apart from another.
#[derive(Clone, Copy)]
pub struct BlowRules {
    /// Builds its order, from a target and the weapon's name.
    pub order: fn(FighterId, Option<Name>) -> Order,
    pub melee_only: bool,
    /// Whether it may walk up to its target first.
    pub charges: bool,
    /// What it does to the attack, and the name of that step of the odds.
    pub modifier: fn(&HouseRules) -> Option<(Reason, AttackModifier)>,
    /// Its damage, given a plain blow's. None if it wounds nobody.
    pub damage: fn(&HouseRules, &Order, DamageSpec) -> Option<DamageSpec>,
    /// The thing that it would strike from its target, if it is after one.
    pub struck_thing: fn(View, &Order, &Fighter) -> Result<Option<ThingId>, Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackModifier {
    /// Added before any doubling.
    Bonus(Skill),
    /// After any doubling.
    Scaled(Percent),
}

pub(super) fn check(
    check: OrderCheck,
    rules: &BlowRules,
    target: FighterId,
) -> Result<DeclaredOrder, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    let target = check.conscious_enemy(target)?;
    let weapon = striking_weapon(check)?;
    let range = view.weapon(weapon).range;
    check.require_unless_forced(!rules.melee_only || range.is_none(), Refusal::NeedsMelee)?;
    (rules.struck_thing)(view, check.order, target)?;

    // Blows after a step are struck from where it ended.
    let earlier_blows = || check.earlier.iter().filter(|earlier| earlier.victim().is_some());
    let from = earlier_blows().next_back().map_or(actor.at(), |blow| blow.path.end());
    let charges = rules.charges && view.rules().charge_moves;
    let stride = stride(check, charges);
    let path = match range {
        Some(range) => {
            check.in_sight_and_range(from, target.at(), range.maximum)?;
            Path::staying(from)
        }
        None => close_in(check, from, target, stride, charges)?,
    };
    let unannounced = match check.declared {
        Some(declared) => declared.unannounced,
        None => senses::is_surprise(view, actor, path.end(), target),
    };
    let follow_up = earlier_blows().any(|blow| blow.victim() == Some(target.id));
    let order = check.order.clone();
    Ok(DeclaredOrder { order, path, stride, thing: weapon, unannounced, follow_up })
}

/// The named weapon or the first held. One disarmed meanwhile strikes with what it then holds.
fn striking_weapon(check: OrderCheck) -> Result<Option<ThingId>, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    let first = actor.first_weapon(view.things());
    let Some(name) = check.order.instrument() else { return Ok(first) };
    // Of two with one name it is the second that needs naming.
    let held = actor.held_weapons(view.things()).map(|(id, _)| id);
    match held.filter(|&id| view.thing(id).name == *name).last() {
        Some(named) => Ok(Some(named)),
        None if check.declared.is_some() || check.forced => Ok(first),
        None => Err(Refusal::NotHeld(name.clone())),
    }
}

/// How far the blow may walk. Whether it is a charge is settled when it is declared.
fn stride(check: OrderCheck, charges: bool) -> Metres {
    let OrderCheck { view, actor, .. } = check;
    let allowed = match check.declared {
        Some(declared) => declared.stride,
        None if charges && !senses::in_close_combat(view, actor) => actor.walk(),
        None => view.rules().attack_step,
    };
    if allowed == Metres(0) || check.free_to_move().is_err() {
        return Metres(0);
    }
    allowed.min(actor.walk())
}

/// The walk, if any is needed, that brings the target of a melee blow into reach.
fn close_in(
    check: OrderCheck,
    from: Cell,
    target: &Fighter,
    stride: Metres,
    charges: bool,
) -> Result<Path, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    if view.map().in_reach(from, target.at()) {
        return Ok(Path::staying(from));
    }
    let refusal = if stride > Metres(0) {
        match movement::approach(view, actor, target, stride) {
            Some(path) => return Ok(path),
            None => Refusal::OutOfStride(stride),
        }
    } else if charges && check.declared.is_none() && senses::in_close_combat(view, actor) {
        Refusal::NoChargeFromMelee
    } else {
        Refusal::OutOfReach
    };
    check.unless_forced(Err(refusal))?;
    Ok(Path::staying(from))
}

/// Every maneuver that strikes a blow.
pub fn kinds() -> impl Iterator<Item = OrderKind> {
    OrderKind::iter().filter(|&kind| kind.is_blow() && kind.maneuver() == kind)
}

pub(super) fn offer_with_first_weapon(offers: &mut Offers) {
    let weapon = offers.fighter.first_weapon(offers.view.things());
    offer_each_blow(offers, None, weapon.map_or(Using::Nothing, Using::Thing));
}

pub(super) fn offer_with_second_weapon(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for (id, _) in fighter.held_weapons(view.things()).skip(1) {
        offer_each_blow(offers, Some(&view.thing(id).name), Using::Thing(id));
    }
}

fn offer_each_blow<'a>(offers: &mut Offers<'a>, weapon: Option<&Name>, using: Using<'a>) {
    for blow in kinds().filter_map(|kind| kind.rules().blow.as_ref()) {
        let order = (blow.order)(offers.fighter.id, weapon.cloned());
        offers.add(order, Missing::Target, using);
    }
}
