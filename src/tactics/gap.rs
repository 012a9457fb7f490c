//! Doorways, bridges and other passages up to three cells wide.

use crate::board::{Cell, Facing, Map, Metres, Obstacle};

/// In cells.
const WIDEST: i32 = 3;
/// A gap is worth holding if no way round it is as short as this.
const LONG_WAY_ROUND: Metres = Metres(14);

#[derive(Clone, Copy)]
pub struct Gap {
    middle: Cell,
    /// The way through it that leads away from the enemy.
    back: Facing,
    /// The cell to hold it from.
    pub place: Cell,
}

impl Gap {
    /// Open ground has no gap, unless the map itself is that narrow.
    pub fn may_be_on(map: &Map) -> bool {
        let far_corner = Cell::new(map.width() - 1, map.height() - 1);
        map.width().min(map.height()) <= WIDEST || !map.is_open_between(Cell::new(0, 0), far_corner)
    }

    /// None unless the cell is the middle of a passage that an enemy would come through.
    pub fn at(map: &Map, middle: Cell, enemy: Cell) -> Option<Self> {
        if !map.is_walkable(middle) {
            return None;
        }
        let is_open = |way: Facing| map.is_walkable(middle.step(way));
        let is_shut_soon =
            |hand: Facing| !is_open(hand) || !map.is_walkable(middle.step(hand).step(hand));
        let leads_away = |way: Facing| {
            middle.step(way).distance_squared(enemy) > middle.distance_squared(enemy) + 1
        };
        let runs_through = |way: Facing| is_open(way) && is_open(way.opposite());
        let back = Facing::CARDINAL.into_iter().find(|&way| {
            way.flanks().into_iter().all(is_shut_soon) && runs_through(way) && leads_away(way)
        })?;
        // One step behind a doorway, only whoever stands in it can strike.
        let is_a_doorway = !back.flanks().into_iter().any(is_open);
        Some(Self { middle, back, place: if is_a_doorway { middle.step(back) } else { middle } })
    }

    /// Whether a cell lies behind the gap, and not far to one side.
    pub fn shelters(self, cell: Cell) -> bool {
        Facing::toward(self.middle, cell).is_some_and(|way| way.turns_to(self.back) <= 1)
    }

    pub fn is_the_only_way(self, map: &Map) -> bool {
        let [left, right] = self.back.flanks().map(|hand| self.middle.step(hand));
        let (front, behind) = (self.middle.step(self.back.opposite()), self.middle.step(self.back));
        map.cheapest_path(
            front,
            behind,
            LONG_WAY_ROUND,
            [left, self.middle, right].map(Obstacle::Blocks),
        )
        .is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn open_ground_has_a_gap_only_if_it_is_a_passage_itself() {
        for width in 1..=6 {
            let map = Map::open(width, 9);
            let has_one = map.cells().any(|cell| Gap::at(&map, cell, Cell::new(0, 0)).is_some());
            assert_eq!(Gap::may_be_on(&map), has_one, "{width} wide");
        }
    }
}
