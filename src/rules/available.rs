//! The one list of the orders that a fighter can be offered.

use super::{Fighter, Order, Power, ThingId, View, legality, maneuvers};
use crate::board::Metres;

/// An order that a fighter has the means for. Whether it is legal now is for [`legality`] to say.
#[derive(Clone, Debug, PartialEq)]
pub struct AvailableOrder<'a> {
    /// The fighter itself stands in for a missing target, and its own cell for a missing cell.
    pub order: Order,
    pub missing: Missing,
    pub using: Using<'a>,
}

/// What must still be chosen before an order can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Nothing,
    /// See [`Order::with_target`].
    Target,
    /// A cell up to this many columns and rows away. See [`Order::with_cell`].
    Cell(Metres),
    /// A target, and a cell beside it.
    TargetAndCell,
    /// Words or a test, which only a person can fill in.
    Details,
}

/// What an order is done with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Using<'a> {
    Nothing,
    Thing(ThingId),
    Power(&'a Power),
    /// The ritual that the fighter has begun.
    Ritual,
}

/// Every order that a fighter has the means for, in the order in which menus show them.
pub fn available_orders<'a>(view: View<'a>, fighter: &'a Fighter) -> Vec<AvailableOrder<'a>> {
    const USUAL_LENGTH: usize = 24;
    let mut offers = Offers { view, fighter, list: Vec::with_capacity(USUAL_LENGTH) };
    maneuvers::offer(&mut offers);
    offers.list
}

/// Every available order that is legal as the fighter's first, with each target and cell it allows.
pub fn legal_orders(view: View, fighter: &Fighter) -> Vec<Order> {
    let view = view.as_known_to(fighter);
    let mut orders = Vec::new();
    for AvailableOrder { order, missing, .. } in available_orders(view, fighter) {
        match missing {
            Missing::Nothing => orders.push(order),
            Missing::Target => {
                orders.extend(view.fighters().map(|other| order.clone().with_target(other.id)));
            }
            Missing::Cell(range) => {
                let near = view.map().cells_around(fighter.at(), range.0);
                orders.extend(near.map(|cell| order.clone().with_cell(cell)));
            }
            Missing::TargetAndCell => {
                for enemy in view.conscious_enemies_of(fighter) {
                    let at_it = order.clone().with_target(enemy.id);
                    let ends = maneuvers::charge::ends(view, fighter, enemy);
                    orders.extend(ends.map(|cell| at_it.clone().with_cell(cell)));
                }
            }
            Missing::Details => {}
        }
    }
    orders.retain(|order| legality::check(view, fighter, &[], order).is_ok());
    orders
}

/// The list of available orders, as the maneuvers add to it.
pub(super) struct Offers<'a> {
    pub view: View<'a>,
    pub fighter: &'a Fighter,
    list: Vec<AvailableOrder<'a>>,
}

impl<'a> Offers<'a> {
    pub fn add(&mut self, order: Order, missing: Missing, using: Using<'a>) {
        self.list.push(AvailableOrder { order, missing, using });
    }

    /// Adds an order that is complete, and is done with nothing.
    pub fn add_plain(&mut self, order: Order) {
        self.add(order, Missing::Nothing, Using::Nothing);
    }
}
