//! Counts how many melee attackers have room around one fighter. A doorway leaves room for one.

use smallvec::SmallVec;

use crate::{
    board::{Cell, Facing, Map},
    rules::{Fighter, FighterId},
};

/// The melee attackers of whoever stands on a cell.
pub struct Crowd<'a> {
    map: &'a Map,
    around: Cell,
    members: SmallVec<[FighterId; 8]>,
    /// Whether nobody can get round it, so that only the cells in front of it serve.
    sealed: bool,
}

impl<'a> Crowd<'a> {
    pub fn around(map: &'a Map, cell: Cell) -> Self {
        Self { map, around: cell, members: SmallVec::new(), sealed: false }
    }

    pub fn sealed(self, sealed: bool) -> Self {
        Self { sealed, ..self }
    }

    /// Gives an attacker a place, if it has one already or one is left on its side.
    pub fn admits(&mut self, attacker: &Fighter) -> bool {
        if self.members.contains(&attacker.id) {
            return true;
        }
        let has_room = self.members.is_empty()
            || attacker.at().touches(self.around)
            || self.members.len() < self.frontage(attacker.at());
        self.members.extend(has_room.then_some(attacker.id));
        has_room
    }

    /// The cells that those from one side can strike from: eight in the open, one behind a door.
    pub fn frontage(&self, from: Cell) -> usize {
        let arc = self.arc_of_floor(from);
        let Some(ahead) = Facing::toward(self.around, from).filter(|_| self.sealed) else {
            return arc;
        };
        let in_front = Facing::ALL.into_iter().filter(|&way| way.turns_to(ahead) <= 1);
        arc.min(in_front.filter(|&way| self.map.is_walkable(self.around.step(way))).count().max(1))
    }

    fn arc_of_floor(&self, from: Cell) -> usize {
        if self.map.is_open_around(self.around) {
            return Facing::ALL.len();
        }
        let ring = Facing::ALL.map(|way| self.around.step(way));
        let is_floor = |index: &usize| self.map.is_walkable(ring[index % ring.len()]);
        let floor = (0..ring.len()).filter(is_floor);
        floor.min_by_key(|&index| ring[index].distance_squared(from)).map_or(0, |nearest| {
            let circuit = nearest..nearest + ring.len();
            let clockwise = circuit.clone().take_while(is_floor).count();
            (clockwise + circuit.rev().take_while(is_floor).count()).min(ring.len())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_step_inside_a_door_only_one_can_come() {
        let map = Map::drawn(&["..#...", "../...", "..#..."]);
        let frontage = |x| Crowd::around(&map, Cell::new(x, 1)).frontage(Cell::new(0, 1));
        assert_eq!([2, 3, 4].map(frontage), [3, 1, 8]);
    }
}
