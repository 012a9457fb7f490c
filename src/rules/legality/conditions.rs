//! The conditions that several maneuvers have in common.

use super::{OrderCheck, Refusal, require};
use crate::{
    board::{Cell, Metres, Path},
    rules::{Condition, DeclaredOrder, Fighter, FighterId, Name, ThingId, Vitality, movement},
};

impl<'a> OrderCheck<'a> {
    /// The order as declared, if it moves nobody and handles nothing.
    pub fn allowed(self) -> DeclaredOrder {
        DeclaredOrder::on_the_spot(self.order.clone(), self.actor.at())
    }

    /// The order as declared, if it handles this thing.
    pub fn allowed_with(self, thing: ThingId) -> DeclaredOrder {
        DeclaredOrder { thing: Some(thing), ..self.allowed() }
    }

    /// Ignores a refusal if the Narrator forces the order.
    pub fn unless_forced(self, result: Result<(), Refusal>) -> Result<(), Refusal> {
        if self.forced { Ok(()) } else { result }
    }

    pub fn require_unless_forced(self, holds: bool, refusal: Refusal) -> Result<(), Refusal> {
        require(holds || self.forced, refusal)
    }

    pub fn conscious_enemy(self, id: FighterId) -> Result<&'a Fighter, Refusal> {
        let Some(target) = self.view.fighter(id) else { return Err(Refusal::UnknownTarget) };
        if target.id == self.actor.id || !(self.forced || target.is_enemy_of(self.actor)) {
            return Err(Refusal::NotAnEnemy);
        }
        match target.health.vitality() {
            Vitality::Conscious => Ok(target),
            _ if !self.forced => Err(Refusal::TargetDown),
            Vitality::Dead => Err(Refusal::TargetDead),
            Vitality::Unconscious | Vitality::Yielded => Ok(target),
        }
    }

    /// The fighter that the order names, or else the actor.
    pub fn recipient(self) -> Result<&'a Fighter, Refusal> {
        let Some(&id) = self.order.target() else { return Ok(self.actor) };
        let recipient = self.view.fighter(id).ok_or(Refusal::UnknownTarget)?;
        require(recipient.health.is_alive(), Refusal::TargetDead)?;
        Ok(recipient)
    }

    pub fn free_to_move(self) -> Result<(), Refusal> {
        self.require_unless_forced(!self.actor.is(Condition::Prone), Refusal::Prone)?;
        require(!self.earlier.iter().any(|earlier| earlier.path.moves()), Refusal::AlreadyMoving)
    }

    /// The cheapest path to a free cell. A forced one may be of any length, and passes any zone of control.
    pub fn path_to(self, to: Cell, budget: Metres) -> Result<Path, Refusal> {
        let Self { view, actor, .. } = self;
        require(view.map().is_walkable(to), Refusal::Impassable(view.map().terrain(to)))?;
        require(movement::looks_free(view, actor, to), Refusal::Occupied)?;
        if !self.forced
            && let Some(path) = movement::path_to(view, actor, to, budget)
        {
            return Ok(path);
        }
        let path = movement::path_through_zones(view, actor, to).ok_or(Refusal::NoPath)?;
        match (self.forced, path.cost().fits(budget)) {
            (true, _) => Ok(path),
            (false, true) => Err(Refusal::ZoneOfControl),
            (false, false) => Err(Refusal::TooFar { needs: path.cost().metres(), has: budget }),
        }
    }

    pub fn in_sight_and_range(self, from: Cell, to: Cell, maximum: Metres) -> Result<(), Refusal> {
        let out_of_range = Refusal::OutOfRange { away: from.metres_to(to), maximum };
        self.require_unless_forced(from.is_within(maximum, to), out_of_range)?;
        self.require_unless_forced(self.view.map().has_sight(from, to), Refusal::NoSight)
    }

    pub fn has_at_hand(self, cell: Cell) -> bool {
        self.forced || self.view.map().at_hand(self.actor.at(), cell)
    }

    /// The first of these things that has the name, and that no earlier order handles.
    pub fn find_thing(
        self,
        name: &Name,
        among: impl IntoIterator<Item = ThingId>,
    ) -> Option<ThingId> {
        let is_handled = |id| {
            self.earlier.iter().any(|order| !order.keeps_its_weapon() && order.thing == Some(id))
        };
        among.into_iter().find(|&id| self.view.thing(id).name == *name && !is_handled(id))
    }
}
