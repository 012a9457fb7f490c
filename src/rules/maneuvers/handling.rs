//! Picking up, drawing and dropping.

use super::prelude::*;
use crate::{
    board::Cell,
    rules::{ItemKind, Name},
};

pub(super) fn check_pick_up(
    check: OrderCheck,
    name: &Name,
    at: Option<Cell>,
) -> Result<DeclaredOrder, Refusal> {
    let is_near = |cell| at.is_none_or(|at| at == cell) && check.has_at_hand(cell);
    let near = check.view.field().lying.iter().filter(|&&(cell, _)| is_near(cell));
    let thing = check.find_thing(name, near.map(|&(_, id)| id));
    thing.map(|id| check.allowed_with(id)).ok_or_else(|| Refusal::NotLyingNear(name.clone()))
}

pub(super) fn check_draw(check: OrderCheck, name: &Name) -> Result<DeclaredOrder, Refusal> {
    let thing = check.find_thing(name, check.actor.gear.pack.iter().copied());
    thing.map(|id| check.allowed_with(id)).ok_or_else(|| Refusal::NotInPack(name.clone()))
}

pub(super) fn check_drop(check: OrderCheck, name: &Name) -> Result<DeclaredOrder, Refusal> {
    let thing = check.find_thing(name, check.actor.gear.held.iter().copied());
    let thing = thing.ok_or_else(|| Refusal::NotHeld(name.clone()))?;
    require(!check.view.thing(thing).is_natural(), Refusal::Natural(name.clone()))?;
    Ok(check.allowed_with(thing))
}

pub(super) fn offer_pick_up(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for &(at, id) in view.lying() {
        if view.map().at_hand(fighter.at(), at) {
            let order = Order::PickUp { thing: view.thing(id).name.clone(), at: Some(at) };
            offers.add(order, Missing::Nothing, Using::Thing(id));
        }
    }
}

pub(super) fn offer_draw(offers: &mut Offers) {
    for &id in &offers.fighter.gear.pack {
        let thing = offers.view.thing(id);
        // Potions and scrolls serve from the pack, so drawing them would only waste the round.
        if thing.item().is_none_or(|item| item.kind == ItemKind::Tool) {
            let order = Order::Draw { thing: thing.name.clone() };
            offers.add(order, Missing::Nothing, Using::Thing(id));
        }
    }
}

pub(super) fn offer_drop(offers: &mut Offers) {
    let Offers { view, fighter, .. } = *offers;
    for &id in fighter.gear.held.iter().filter(|&&id| !view.thing(id).is_natural()) {
        let order = Order::Drop { thing: offers.view.thing(id).name.clone() };
        offers.add(order, Missing::Nothing, Using::Thing(id));
    }
}
