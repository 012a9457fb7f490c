//! Spells and miracles, and what rituals and items share with them.

use super::prelude::*;
use crate::{
    board::{Cell, Metres},
    rules::{
        Effect, EffectSpec, Fighter, FighterId, Name, OrderKind, Points, Power, PowerKind,
        PowerRange, View,
    },
};

pub const RULES: ManeuverRules = ManeuverRules { repeatable: true, ..ManeuverRules::ACTION };

impl PowerKind {
    /// The order that casts a power of this kind.
    pub fn order(self, power: Name, target: Option<FighterId>, at: Option<Cell>) -> Order {
        match self {
            Self::Spell => Order::Spell { power, target, at },
            Self::Ritual => Order::Ritual { power, target, at },
            Self::Miracle => Order::Miracle { power, target, at },
        }
    }
}

impl From<PowerKind> for OrderKind {
    fn from(kind: PowerKind) -> Self {
        match kind {
            PowerKind::Spell => Self::Spell,
            PowerKind::Ritual => Self::Ritual,
            PowerKind::Miracle => Self::Miracle,
        }
    }
}

/// The effect that an order would bring about, if it uses a power or an item that has one.
pub fn effect_of<'a>(
    view: View<'a>,
    actor: &'a Fighter,
    declared: &DeclaredOrder,
) -> Option<&'a EffectSpec> {
    let kind = declared.order.kind();
    let item = declared.thing.and_then(|id| view.thing(id).item());
    let power = declared.order.instrument().and_then(|name| actor.profile.power(name));
    match item {
        Some(item) => item.spec.as_ref().filter(|_| kind == OrderKind::from(item.kind)),
        None => power.filter(|power| kind == OrderKind::from(power.kind)).map(|power| &power.spec),
    }
}

pub(super) fn check(check: OrderCheck, name: &Name) -> Result<DeclaredOrder, Refusal> {
    let power = affordable_power(check, name)?;
    check_recipient(check, &power.spec)?;
    Ok(check.allowed())
}

/// The power of this name, if the actor has the points left for it after its earlier orders.
pub(super) fn affordable_power<'a>(
    check: OrderCheck<'a>,
    name: &Name,
) -> Result<&'a Power, Refusal> {
    let (profile, kind) = (&check.actor.profile, check.order.kind());
    let power = profile.power(name).ok_or_else(|| Refusal::UnknownPower(name.clone()))?;
    require(kind == OrderKind::from(power.kind), Refusal::NotFor(name.clone()))?;
    let alike = check.earlier.iter().filter(|earlier| earlier.order.kind() == kind);
    let costs = alike.filter_map(|earlier| Some(profile.power(earlier.order.instrument()?)?.cost));
    let has = check.actor.status.points_for(power) - costs.sum::<Points>();
    let refusal = Refusal::NotEnoughPoints { needs: power.cost, has };
    check.require_unless_forced(power.cost <= has, refusal)?;
    Ok(power)
}

/// Checks that an effect suits the fighter or cell that the order names, and can get to it.
pub(super) fn check_recipient(check: OrderCheck, spec: &EffectSpec) -> Result<(), Refusal> {
    let recipient = check.recipient()?;
    if spec.effect.is_hostile() {
        check.conscious_enemy(recipient.id)?;
    }
    let cell = check.order.cell();
    require(cell.is_none() || falls_on_a_cell(spec), Refusal::NeedsFighter)?;
    let (from, to) = (check.actor.at(), cell.unwrap_or(recipient.at()));
    match spec.range {
        PowerRange::Oneself => check.require_unless_forced(from == to, Refusal::OnlyOneself),
        PowerRange::Touch => require(check.has_at_hand(to), Refusal::OutOfReach),
        PowerRange::Metres(maximum) => check.in_sight_and_range(from, to, maximum),
    }
}

fn falls_on_a_cell(spec: &EffectSpec) -> bool {
    matches!(spec.effect, Effect::Darkness { .. })
}

/// What must be chosen for an order with this effect.
pub(super) fn missing_for(spec: &EffectSpec) -> Missing {
    match spec.range {
        PowerRange::Oneself => Missing::Nothing,
        PowerRange::Touch if falls_on_a_cell(spec) => Missing::Cell(Metres(1)),
        PowerRange::Metres(range) if falls_on_a_cell(spec) => Missing::Cell(range),
        PowerRange::Touch | PowerRange::Metres(_) => Missing::Target,
    }
}

/// The target and the cell that an offered order names until the missing one is chosen.
pub(super) fn stand_ins(fighter: &Fighter, missing: Missing) -> (Option<FighterId>, Option<Cell>) {
    match missing {
        Missing::Target => (Some(fighter.id), None),
        Missing::Cell(_) => (None, Some(fighter.at())),
        Missing::TargetAndCell => (Some(fighter.id), Some(fighter.at())),
        Missing::Nothing | Missing::Details => (None, None),
    }
}

/// Offers each power on the sheet, rituals too.
pub(super) fn offer(offers: &mut Offers) {
    let fighter = offers.fighter;
    for power in &fighter.profile.powers {
        let missing = missing_for(&power.spec);
        let (target, at) = stand_ins(fighter, missing);
        offers.add(power.kind.order(power.name.clone(), target, at), missing, Using::Power(power));
    }
}
