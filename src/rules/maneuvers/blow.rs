//! What all blows share: a target, a weapon, and reach or range.

use strum::IntoEnumIterator;

use super::prelude::*;
use crate::{
    board::{Cell, Metres, Path},
    rules::{
        Fighter, FighterId, HouseRules, Name, OrderKind, Percent, Skill, ThingId, View, Weapon,
        WeaponRange, damage::DamageSpec, movement, odds::Reason, senses,
    },
};

/// What sets one kind of blow apart from another.
#[derive(Clone, Copy)]
pub struct BlowRules {
    /// Builds its order, from a target and the weapon's name.
    pub order: fn(FighterId, Option<Name>) -> Order,
    pub weapon: WeaponUse,
    /// What decides it in place of attack and defence, if anything does.
    pub contest: Option<Contest>,
    /// Whether it may walk up to its target first.
    pub charges: bool,
    /// What it does to the attack, and the name of that step of the odds.
    pub modifier: fn(&HouseRules) -> Option<(Reason, AttackModifier)>,
    /// Its damage, given a plain blow's. None if it wounds nobody.
    pub damage: fn(&HouseRules, &Order, DamageSpec) -> Option<DamageSpec>,
    /// The thing that it would strike from its target, if it is after one.
    pub struck_thing: fn(View, &Order, &Fighter) -> Result<Option<ThingId>, Refusal>,
}

/// What a kind of blow is struck with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeaponUse {
    Any,
    Melee,
    /// A melee weapon, which leaves the hand.
    Thrown,
    /// The body, whatever is in hand.
    None,
}

/// A resisted test between the same figure of both fighters, which meets no defence.
#[derive(Clone, Copy)]
pub struct Contest {
    pub value: fn(&Fighter) -> Skill,
    /// The limits of its chance.
    pub least: Skill,
    pub most: Skill,
}

impl WeaponUse {
    /// `None` if it is used hand to hand.
    pub fn range(self, weapon: &Weapon) -> Option<WeaponRange> {
        match self {
            Self::Any | Self::Melee => weapon.range,
            Self::Thrown => weapon.thrown,
            Self::None => None,
        }
    }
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
    let weapon = striking_weapon(check, rules.weapon)?;
    let figures = view.weapon(weapon);
    let range = rules.weapon.range(figures);
    if !check.forced {
        if rules.weapon == WeaponUse::Melee && range.is_some() {
            return Err(Refusal::NeedsMelee);
        }
        if let Some((weapon, ammo)) = weapon.zip(figures.ammo) {
            has_a_shot_left(check, weapon, ammo)?;
        }
    }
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
        None => close_in(check, from, target, stride, charges).map_err(|why| {
            empty_weapon(check).filter(|_| rules.weapon == WeaponUse::Any).unwrap_or(why)
        })?,
    };
    let unannounced = match check.declared {
        Some(declared) => declared.unannounced,
        None => senses::is_surprise(view, actor, path.end(), target),
    };
    let follow_up = earlier_blows().any(|blow| blow.victim() == Some(target.id));
    let order = check.order.clone();
    Ok(DeclaredOrder { order, path, stride, thing: weapon, unannounced, follow_up })
}

/// A blow that names no weapon, made to name the last one that the `earlier` orders draw.
pub fn with_drawn_weapon<'a>(
    view: View,
    actor: &Fighter,
    earlier: impl DoubleEndedIterator<Item = &'a Order>,
    mut order: Order,
) -> Order {
    let is_a_weapon = |name: &&Name| {
        let mut pack = actor.gear.pack.iter().map(|&id| view.thing(id));
        pack.any(|thing| thing.name == **name && thing.weapon().is_some())
    };
    let mut drawn = earlier.rev().filter_map(|order| match order {
        Order::Draw { thing } => Some(thing),
        _ => None,
    });
    if let Order::Attack { weapon, .. }
    | Order::AllOut { weapon, .. }
    | Order::Charge { weapon, .. }
    | Order::CalledShot { weapon, .. }
    | Order::Disarm { weapon, .. }
    | Order::Throw { weapon, .. } = &mut order
        && weapon.is_none()
    {
        *weapon = drawn.find(is_a_weapon).cloned();
    }
    order
}

/// The named weapon or the first held. One disarmed meanwhile strikes with what it then holds.
fn striking_weapon(check: OrderCheck, used: WeaponUse) -> Result<Option<ThingId>, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    let name = check.order.instrument();
    if name.is_none()
        && check.earlier.is_empty()
        && matches!(used, WeaponUse::Any | WeaponUse::Melee)
    {
        return Ok(actor.first_weapon(view.things()));
    }
    let is_thrown = |id| {
        check
            .earlier
            .iter()
            .any(|it| it.victim().is_some() && !it.keeps_its_weapon() && it.thing == Some(id))
    };
    // Hands change only after the beat, so a forced blow finds here what was drawn just before it.
    let draws = check.earlier.iter().filter(|it| matches!(it.order, Order::Draw { .. }));
    let drawn = draws
        .filter_map(|it| Some((it.thing?, view.thing(it.thing?).weapon()?)))
        .filter(|&(id, _)| check.forced && name == Some(&view.thing(id).name));
    let held = || {
        let weapons = actor.held_weapons(view.things()).chain(drawn.clone());
        weapons.filter(|&(id, _)| !is_thrown(id))
    };
    let is_named = |id| name.is_none_or(|name| view.thing(id).name == *name);
    match used {
        WeaponUse::None => return Ok(None),
        WeaponUse::Thrown => {
            let thrown = held().find(|&(id, weapon)| weapon.thrown.is_some() && is_named(id));
            return thrown.map(|(id, _)| Some(id)).ok_or(Refusal::NothingToThrow);
        }
        WeaponUse::Any | WeaponUse::Melee => {}
    }
    let first = held().find(|(_, weapon)| !weapon.is_empty()).map(|(id, _)| id);
    let Some(name) = name else { return Ok(first) };
    // Of two with one name it is the second that needs naming.
    match held().filter(|&(id, _)| is_named(id)).last() {
        Some((named, _)) => Ok(Some(named)),
        None if check.declared.is_some() || check.forced => Ok(first),
        None => Err(Refusal::NotHeld(name.clone())),
    }
}

fn has_a_shot_left(check: OrderCheck, weapon: ThingId, ammo: u32) -> Result<(), Refusal> {
    let spent = check.earlier.iter().filter(|it| it.victim().is_some() && it.thing == Some(weapon));
    require(spent.count() < ammo as usize, Refusal::NoAmmo(check.view.thing(weapon).name.clone()))
}

/// The real reason why one who holds an empty bow cannot attack from afar.
pub(super) fn empty_weapon(check: OrderCheck) -> Option<Refusal> {
    let (id, _) = check
        .actor
        .held_weapons(check.view.things())
        .next()
        .filter(|(_, weapon)| weapon.is_empty())?;
    Some(Refusal::NoAmmo(check.view.thing(id).name.clone()))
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
    offer_each_blow(offers, None, offers.fighter.first_weapon(offers.view.things()));
}

pub(super) fn offer_with_other_weapons(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for (id, _) in fighter.usable_weapons(view.things()).skip(1) {
        offer_each_blow(offers, Some(&view.thing(id).name), Some(id));
    }
}

fn offer_each_blow(offers: &mut Offers, name: Option<&Name>, weapon: Option<ThingId>) {
    let with_it = weapon.map_or(Using::Nothing, Using::Thing);
    for blow in kinds().filter_map(|kind| kind.rules().blow.as_ref()) {
        let using = match blow.weapon {
            WeaponUse::None if name.is_some() => continue,
            WeaponUse::None => Using::Nothing,
            WeaponUse::Thrown if offers.view.weapon(weapon).thrown.is_none() => continue,
            WeaponUse::Any | WeaponUse::Melee | WeaponUse::Thrown => with_it,
        };
        offers.add((blow.order)(offers.fighter.id, name.cloned()), Missing::Target, using);
    }
}
