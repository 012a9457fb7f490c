//! The cells that one drag over a map paints.

use std::collections::HashSet;

use super::{Area, Cell, Facing, Map, Terrain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// It follows the pointer.
    #[default]
    Freehand,
    Line,
    Block,
    /// Walls round a floor of the terrain. A wall's own floor is of flagstones.
    Room,
    /// All the cells of one terrain that are joined to the last by their sides.
    Fill,
}

impl Map {
    pub fn paint(&mut self, shape: Shape, from: Cell, to: Cell, terrain: Terrain) {
        let area = Area::between(from, to);
        match shape {
            Shape::Freehand | Shape::Line => {
                line(from, to).for_each(|cell| self.set(cell, terrain))
            }
            Shape::Block => area.cells().for_each(|cell| self.set(cell, terrain)),
            // So that one click puts a door in the room just drawn.
            Shape::Room if from == to => self.set(to, terrain),
            Shape::Room => {
                let floor = if terrain == Terrain::Wall { Terrain::Flagstones } else { terrain };
                let (first, last) = area.corners();
                for cell in area.cells() {
                    let is_rim =
                        [first.x, last.x].contains(&cell.x) || [first.y, last.y].contains(&cell.y);
                    // The door of a room next to it stays.
                    if !is_rim
                        || self.terrain(cell).opened().or(self.terrain(cell).closed()).is_none()
                    {
                        self.set(cell, if is_rim { Terrain::Wall } else { floor });
                    }
                }
            }
            Shape::Fill => self.joined_to(to).into_iter().for_each(|cell| self.set(cell, terrain)),
        }
    }

    fn joined_to(&self, start: Cell) -> HashSet<Cell> {
        let is_alike =
            |&cell: &Cell| self.contains(cell) && self.terrain(cell) == self.terrain(start);
        let sides = [Facing::North, Facing::East, Facing::South, Facing::West];
        let (mut joined, mut next) = (HashSet::new(), vec![start]);
        while let Some(cell) = next.pop() {
            if joined.insert(cell) {
                next.extend(sides.map(|side| cell.step(side)).into_iter().filter(is_alike));
            }
        }
        joined
    }
}

fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    super::cells_between(from, to).chain([from, to])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_keeps_a_door_in_its_wall_and_a_fill_stays_inside() {
        let mut map = Map::open(5, 4);
        let (door, inside) = (Cell::new(3, 1), Cell::new(1, 1));
        map.paint(Shape::Room, door, door, Terrain::ClosedDoor);
        map.paint(Shape::Room, Cell::new(3, 3), Cell::new(0, 0), Terrain::Ground);
        map.paint(Shape::Fill, inside, inside, Terrain::Water);
        let door = Terrain::ClosedDoor.glyph();
        assert_eq!(map.rows(), ["####.", &format!("#~~{door}."), "#~~#.", "####."]);
    }
}
