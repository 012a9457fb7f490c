//! Placing a side within its area, before the first round.

use super::{Controller, Scenario};
use crate::{
    board::{Area, Cell, Facing},
    rules::{FighterId, SideId},
};

impl Scenario {
    /// The areas that people have yet to deploy in. None once the battle has begun.
    pub(crate) fn open_deployments(&self) -> impl Iterator<Item = (SideId, Area)> {
        let is_fresh = self.rounds.is_empty() && self.saved.is_none();
        let is_open = move |&(side, _): &(SideId, Area)| {
            is_fresh && self.controller_of(side) == Controller::Human
        };
        self.deployments.iter().copied().filter(is_open)
    }

    /// Those who start outside their side's area stay where the file has them.
    pub(crate) fn may_deploy(&self, id: FighterId) -> bool {
        self.area_for(id).is_some()
    }

    fn area_for(&self, id: FighterId) -> Option<Area> {
        let fighter = self.opening.whole().fighter(id)?;
        let (_, area) = self.open_deployments().find(|&(side, _)| side == fighter.side())?;
        area.contains(fighter.at()).then_some(area)
    }

    /// With a fighter moved, if it may stand there. A friend on that cell changes places with it.
    pub(crate) fn deployed(&self, id: FighterId, to: Cell) -> Option<Self> {
        self.area_for(id).filter(|area| area.contains(to))?;
        let fighter = self.opening.fighter(id);
        let friend = self.opening.whole().living_at(to).filter(|it| it.side() == fighter.side());
        let moved = self.clone().with_edits(|file| {
            if let Some(friend) = friend {
                file.fighters[friend.id.0].at = fighter.at();
            }
            file.fighters[id.0].at = to;
        });
        moved.ok()
    }

    /// With a fighter turned toward a cell, if it may be deployed.
    pub(crate) fn turned(&self, id: FighterId, toward: Cell) -> Option<Self> {
        self.area_for(id)?;
        let facing = Facing::toward(self.opening.fighter(id).at(), toward)?;
        self.clone().with_edits(|file| file.fighters[id.0].facing = facing).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fighter_moves_only_to_floor_within_its_area_and_swaps_with_a_friend() {
        let text = r#"(version: 2, map: [".#....", "......"], control: {"Us": Human}, deploy: {"Us": ((0, 0), (2, 1))},
            fighters: [(name: "A", side: "Us", at: (0, 0)), (name: "B", side: "Us", at: (0, 1)),
                (name: "Scout", side: "Us", at: (4, 0)), (name: "C", side: "Them", at: (2, 1))])"#;
        let scenario = Scenario::parse("test", text).expect("a scenario");
        let columns_and_rows = |id, x, y| {
            let moved = scenario.deployed(FighterId(id), Cell::new(x, y))?;
            Some([0, 1].map(|id| moved.opening.fighter(FighterId(id)).at()).map(|at| (at.x, at.y)))
        };
        assert_eq!(columns_and_rows(0, 2, 0), Some([(2, 0), (0, 1)]));
        assert_eq!(columns_and_rows(0, 0, 1), Some([(0, 1), (0, 0)]));
        for (id, x, y) in [(0, 1, 0), (0, 3, 0), (0, 2, 1), (2, 2, 0), (3, 2, 0)] {
            assert_eq!(columns_and_rows(id, x, y), None, "{id} to {x}, {y}");
        }
    }
}
