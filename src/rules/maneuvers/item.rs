//! Drinking a potion, using a tool in hand, and reading.

use super::{power, prelude::*};
use crate::{
    board::Cell,
    rules::{Condition, FighterId, ItemKind, Name, OrderKind},
};

pub const READ: ManeuverRules = ManeuverRules::DISTRACTING_ACTION;

impl ItemKind {
    /// The order that uses an item of this kind. A potion is always for oneself.
    pub fn order(self, item: Name, target: Option<FighterId>, at: Option<Cell>) -> Order {
        match self {
            Self::Potion => Order::Drink { item },
            Self::Writing => Order::Read { item, target, at },
            Self::Tool => Order::Use { item, target, at },
        }
    }
}

impl From<ItemKind> for OrderKind {
    fn from(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Potion => Self::Drink,
            ItemKind::Writing => Self::Read,
            ItemKind::Tool => Self::Use,
        }
    }
}

pub(super) fn check(check: OrderCheck, name: &Name) -> Result<DeclaredOrder, Refusal> {
    let OrderCheck { view, actor, .. } = check;
    let id = check.find_thing(name, actor.gear.carried());
    let id = id.ok_or_else(|| Refusal::NotCarried(name.clone()))?;
    let item = view.thing(id).item().filter(|item| {
        check.order.kind() == OrderKind::from(item.kind)
            && (item.spec.is_some() || item.text.is_some())
    });
    let item = item.ok_or_else(|| Refusal::NotFor(name.clone()))?;
    match item.kind {
        ItemKind::Potion => return Ok(check.allowed_with(id)),
        ItemKind::Tool => {
            let held = actor.gear.held.contains(&id);
            check.require_unless_forced(held, Refusal::NotHeld(name.clone()))?;
        }
        ItemKind::Writing => {
            let unlit = actor.is(Condition::Blind) || view.is_dark(actor.at());
            check.require_unless_forced(!unlit, Refusal::TooDarkToRead)?;
        }
    }
    if let Some(spec) = &item.spec {
        power::check_recipient(check, spec)?;
    }
    Ok(check.allowed_with(id))
}

pub(super) fn offer(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for id in fighter.gear.carried() {
        let thing = view.thing(id);
        let Some(item) = thing.item() else { continue };
        let directed = item.spec.as_ref().filter(|_| item.kind != ItemKind::Potion);
        let missing = directed.map_or(Missing::Nothing, power::missing_for);
        let (target, at) = power::stand_ins(fighter, missing);
        offers.add(item.kind.order(thing.name.clone(), target, at), missing, Using::Thing(id));
    }
}
