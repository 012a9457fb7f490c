//! The computer players. Each reads one side's view and returns orders; none knows a rule.

mod yardstick;

use crate::{
    rules::{FighterId, Order, View},
    scenario::Controller,
};

impl Controller {
    /// The orders that this player gives a fighter. A person's seat is played by `Tactical`.
    pub fn orders(self, view: View, fighter: FighterId) -> Vec<Order> {
        let Some(fighter) = view.fighter(fighter) else { return Vec::new() };
        match self {
            Self::Human | Self::Tactical | Self::Simple => yardstick::simple(view, fighter),
            Self::Berserker => yardstick::berserker(view, fighter),
        }
    }
}
