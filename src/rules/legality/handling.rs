//! The legality of handling doors, things and horses.

use super::{OrderCheck, Refusal, require};
use crate::{
    board::Cell,
    rules::{Condition, Name, OrderKind, ThingId},
};

impl OrderCheck<'_> {
    fn within_reach(self, cell: Cell) -> Result<(), Refusal> {
        self.insist(self.view.map().in_reach(self.actor.at(), cell), Refusal::OutOfReach)
    }

    pub(super) fn has_at_hand(self, cell: Cell) -> bool {
        self.forced || self.view.map().at_hand(self.actor.at(), cell)
    }

    pub(super) fn open(self, at: Cell) -> Result<(), Refusal> {
        require(self.view.map().terrain(at).opened().is_some(), Refusal::NothingToOpen)?;
        self.within_reach(at)
    }

    pub(super) fn close(self, at: Cell) -> Result<(), Refusal> {
        require(self.view.map().terrain(at).closed().is_some(), Refusal::NothingToClose)?;
        require(self.view.living_at(at).is_none(), Refusal::Occupied)?;
        self.within_reach(at)
    }

    /// The first of these things that has the name and that no earlier order handles.
    pub(super) fn find(
        self,
        name: &Name,
        among: impl IntoIterator<Item = ThingId>,
    ) -> Option<ThingId> {
        let handled = |id| {
            self.earlier.iter().any(|order| order.victim().is_none() && order.thing == Some(id))
        };
        among.into_iter().find(|&id| self.view.thing(id).name == *name && !handled(id))
    }

    pub(super) fn held(self, name: &Name) -> Result<ThingId, Refusal> {
        self.find(name, self.actor.gear.held.iter().copied())
            .ok_or_else(|| Refusal::NotHeld(name.clone()))
    }

    pub(super) fn draw(self, name: &Name) -> Result<ThingId, Refusal> {
        self.find(name, self.actor.gear.pack.iter().copied())
            .ok_or_else(|| Refusal::NotInPack(name.clone()))
    }

    pub(super) fn pick_up(self, name: &Name, at: Option<Cell>) -> Result<ThingId, Refusal> {
        let near = self
            .view
            .field()
            .lying
            .iter()
            .filter(|&&(cell, _)| at.is_none_or(|at| at == cell) && self.has_at_hand(cell));
        self.find(name, near.map(|&(_, id)| id)).ok_or_else(|| Refusal::NotLyingNear(name.clone()))
    }

    pub(super) fn mount(self, at: Cell) -> Result<(), Refusal> {
        let mounting = self.earlier.iter().any(|earlier| earlier.order.kind() == OrderKind::Mount);
        require(self.actor.status.horse.is_none() && !mounting, Refusal::AlreadyMounted)?;
        require(!self.actor.is(Condition::Prone), Refusal::Prone)?;
        let stands_there = self.view.field().horses.iter().any(|&(cell, _)| cell == at);
        require(stands_there && self.has_at_hand(at), Refusal::NoHorseNear)
    }
}
