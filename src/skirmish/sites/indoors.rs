//! A ruin, a cave and an inn.

use Terrain::{
    Brush, ClosedDoor, ClosedTrapdoor, ClosedWindow, Clutter, Darkness, Flagstones, Ground,
    OpenDoor, OpenWindow, Planks, Road, Wall, Water,
};

use super::Layout;
use crate::{
    board::{Area, Cell, Facing, Terrain},
    skirmish::{Random, painter::MapPainter},
};

/// A roofless temple: a pillared nave with breaches in its walls, and a sanctuary behind it.
pub fn ruin(random: &mut Random) -> Layout {
    let (width, height) = (33, 21);
    let mut p = MapPainter::new(width, height, Ground, random);
    let nave = Area::new(p.pick(9..=10), 3, 15, 15);
    let (first, last) = nave.corners();
    let sanctuary = Area::new(last.x, 5, 8, 11);
    p.fill(Area::new(0, 10, first.x, 2), Road);
    p.room(nave, Wall, Flagstones);
    p.room(sanctuary, Wall, Flagstones);
    p.fill(Area::new(first.x, 10, 1, 2), Flagstones);
    for y in [p.pick(7..=8), p.pick(12..=13)] {
        p.set(last.x, y, Flagstones);
    }
    for x in (first.x + 3..last.x - 1).step_by(3) {
        for y in [6, 14] {
            let pillar = if p.one_in(4) { Clutter } else { Wall };
            p.set(x, y, pillar);
        }
    }
    for (y, outward) in [(first.y, -1), (last.y, 1)] {
        let (x, wide) = (first.x + p.pick(2..=9), p.pick(1..=3));
        p.fill(Area::new(x, y, wide, 1), Ground);
        p.set(x + wide, y + outward, Clutter);
        let weeds = p.blob(Cell::new(x - 2, y + 2 * outward), 2, 1);
        p.replace(weeds, Ground, Brush);
        p.opening(nave, if outward < 0 { Facing::North } else { Facing::South }, OpenWindow);
    }
    p.opening(sanctuary, Facing::North, Ground);
    p.fill(Area::new(last.x + 4, 9, 1, 3), Clutter);
    let shore = p.pick(2..=4);
    let pool = p.blob(Cell::new(shore, height - 2), 3, 1);
    p.replace(pool, Ground, Water);
    for corner in [Cell::new(2, 1), Cell::new(width - 2, 0), Cell::new(width - 3, height - 1)] {
        let wood = p.blob(corner, 3, 2);
        p.replace(wood, Ground, Brush);
    }
    Layout {
        start: Area::new(0, 7, 5, 7),
        camp: Cell::new(last.x - 2, 10),
        middle: Area::around(Cell::new(first.x + 5, 10), 1),
        exit: Area::new(last.x + 5, 9, 2, 3),
        map: p.map,
    }
}

/// Five chambers: a way through the middle one, and a dark way and a wet way round it.
pub fn cave(random: &mut Random) -> Layout {
    let (width, height) = (35, 23);
    let mut p = MapPainter::new(width, height, Wall, random);
    let mouth = Cell::new(4, p.pick(9..=13));
    let lair = Cell::new(29, p.pick(9..=13));
    let middle = Cell::new(p.pick(16..=17), 11);
    let north = Cell::new(p.pick(12..=21), 3);
    let south = Cell::new(p.pick(13..=20), 19);
    for (centre, wide, tall) in
        [(mouth, 3, 3), (lair, 3, 4), (middle, 3, 2), (north, 3, 1), (south, 4, 1)]
    {
        let chamber = p.blob(centre, wide, tall);
        p.replace(chamber, Wall, Flagstones);
    }
    let shadows = p.blob(north, 3, 1);
    let pool = p.blob(Cell::new(south.x, south.y + 2), 2, 0);
    p.replace(pool.into_iter().filter(|cell| cell.y > south.y), Flagstones, Water);
    let bends =
        |chamber: Cell| [Cell::new(mouth.x + 3, chamber.y), Cell::new(lair.x - 2, chamber.y)];
    for chamber in [north, south] {
        for (bend, end) in bends(chamber).into_iter().zip([mouth, lair]) {
            let bend = Cell::new(bend.x, bend.y + (11 - bend.y).signum());
            p.tunnel(chamber, bend, 1, Flagstones);
            p.tunnel(bend, end, 1, Flagstones);
        }
    }
    p.tunnel(mouth, middle, 2, Flagstones);
    p.tunnel(middle, lair, 2, Flagstones);
    p.replace(shadows, Flagstones, Darkness);
    let inside = p.map.area().grown(-1);
    p.replace(p.map.cells().filter(|&cell| !inside.contains(cell) && cell.x > 0), Flagstones, Wall);
    p.replace([Cell::new(lair.x, lair.y - 2), Cell::new(lair.x - 1, lair.y + 2)], Flagstones, Wall);
    Layout {
        start: Area::new(2, mouth.y - 2, 5, 5),
        camp: Cell::new(lair.x - 1, lair.y),
        middle: Area::around(middle, 1),
        exit: Area::new(lair.x + 2, lair.y - 1, 2, 3),
        map: p.map,
    }
}

/// A taproom with a kitchen and a store behind it, a yard in front, and a lane to the kitchen door.
pub fn inn(random: &mut Random) -> Layout {
    let (width, height) = (31, 19);
    let mut p = MapPainter::new(width, height, Ground, random);
    p.fill(Area::new(1, 0, 3, height), Road);
    p.fill(Area::new(4, 8, 5, 3), Flagstones);
    let taproom = Area::new(9, 3, p.pick(13..=14), 14);
    let (first, last) = taproom.corners();
    let parting = p.pick(9..=11);
    let kitchen = Area::between(Cell::new(last.x, first.y), Cell::new(width - 2, parting));
    let store = Area::between(Cell::new(last.x, parting), Cell::new(width - 2, last.y));
    p.room(taproom, Wall, Planks);
    p.room(kitchen, Wall, Flagstones);
    p.room(store, Wall, Planks);
    for x in [first.x + 2, first.x + 6] {
        for y in [first.y + 2, last.y - 3] {
            let tall = p.pick(1..=2);
            p.fill(Area::new(x, y, 2, tall), Clutter);
        }
    }
    p.fill(Area::new(last.x - 3, first.y + 3, 1, 5), Clutter);
    p.set(last.x - 2, last.y - 2, ClosedTrapdoor);
    p.set(first.x, 9, OpenDoor);
    p.opening(kitchen, Facing::West, OpenDoor);
    p.opening(kitchen, Facing::North, OpenDoor);
    p.opening(kitchen, Facing::South, OpenDoor);
    p.opening(store, Facing::West, ClosedDoor);
    p.opening(taproom, Facing::South, OpenDoor);
    for (side, window) in [
        (Facing::West, OpenWindow),
        (Facing::West, ClosedWindow),
        (Facing::North, OpenWindow),
        (Facing::South, ClosedWindow),
    ] {
        p.opening(taproom, side, window);
    }
    for room in [taproom, kitchen] {
        p.furnish(room);
    }
    p.fill(Area::new(5, 13, 3, 1), Clutter);
    p.set(6, 5, Water);
    let hedge = p.blob(Cell::new(6, 0), 2, 1);
    p.replace(hedge, Ground, Brush);
    Layout {
        start: Area::new(0, 6, 5, 7),
        camp: Cell::new(last.x - 4, 11),
        middle: Area::around(Cell::new(first.x + 4, 9), 1),
        exit: Area::new(width - 4, last.y - 3, 2, 3),
        map: p.map,
    }
}
