//! A fighter's orders and defences, once they are declared.

use smallvec::SmallVec;

use super::{FighterId, Order, ThingId, defense::AssignedDefenses, maneuvers::blow::WeaponUse};
use crate::board::{Cell, Metres, Path};

/// An order that was found legal, with what its check settled.
#[derive(Clone, Debug, PartialEq)]
pub struct DeclaredOrder {
    pub order: Order,
    /// The walk that it makes. A blow is struck from its end.
    pub path: Path,
    /// How far a blow may walk to find its target.
    pub stride: Metres,
    /// The weapon that strikes, or the thing that is handled.
    pub thing: Option<ThingId>,
    /// A blow that looks like a surprise: its victim does not hear of it.
    pub unannounced: bool,
    /// A shot that follows another at the same target has no help from an aim.
    pub follow_up: bool,
}

impl DeclaredOrder {
    /// An order that moves nobody and handles nothing.
    pub fn on_the_spot(order: Order, at: Cell) -> Self {
        let (path, stride) = (Path::staying(at), Metres(0));
        Self { order, path, stride, thing: None, unannounced: false, follow_up: false }
    }

    /// Whether it is a blow that leaves its weapon in hand.
    pub fn keeps_its_weapon(&self) -> bool {
        self.order.kind().rules().blow.is_some_and(|blow| blow.weapon != WeaponUse::Thrown)
    }

    /// The victim, if this is a blow.
    pub fn victim(&self) -> Option<FighterId> {
        self.order.target().copied().filter(|_| self.order.kind().is_blow())
    }
}

/// Most fighters give one order a round.
pub type DeclaredOrders = SmallVec<[DeclaredOrder; 1]>;

/// What a fighter has declared for this round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Empty until it has declared.
    pub orders: DeclaredOrders,
    /// None until it has assigned them.
    pub defenses: Option<AssignedDefenses>,
    /// The Narrator gave these orders, whatever the rules say.
    pub forced: bool,
}
