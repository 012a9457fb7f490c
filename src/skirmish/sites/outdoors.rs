//! A forest road, a village, and two ships side by side.

use Terrain::{
    Brush, ClosedDoor, ClosedTrapdoor, ClosedWindow, Clutter, Flagstones, Ground, OpenDoor,
    OpenWindow, Planks, Road, Wall, Water,
};

use super::Layout;
use crate::{
    board::{Area, Cell, Facing, Terrain},
    skirmish::{Random, painter::MapPainter},
};

/// A road that crosses a river by a bridge, with a ford upstream.
pub fn forest_road(random: &mut Random) -> Layout {
    let (width, height) = (32, 19);
    let mut p = MapPainter::new(width, height, Ground, random);
    let mut road = p.meander(width, 9..=12);
    let river = p.meander(height, 13..=16);
    let crossing = road[15];
    road[11..21].fill(crossing);
    for x in (0..11).rev().chain(21..32) {
        let toward_the_bridge = road[if x < 11 { x + 1 } else { x - 1 }];
        road[x] = road[x].clamp(toward_the_bridge - 1, toward_the_bridge + 1);
    }
    for (y, &x) in (0..).zip(&river) {
        p.fill(Area::new(x, y, 3, 1), Water);
    }
    for (x, &y) in (0..).zip(&road) {
        let stretch = Area::new(x, y, 1, 2).cells();
        p.replace(stretch.clone(), Ground, Road);
        p.replace(stretch, Water, Planks);
    }
    let ford = p.pick(2..=4);
    p.replace(Area::new(10, ford, 12, 1).cells(), Water, Flagstones);
    for x in (1..width).step_by(5) {
        for y in [0, height - 1] {
            let (centre, tall) = (Cell::new(x + p.pick(-1..=1), y), p.pick(1..=3));
            let wood = p.blob(centre, 3, tall);
            p.replace(wood, Ground, Brush);
        }
    }
    for x in [p.pick(7..=9), p.pick(21..=24)] {
        let side = if p.one_in(2) { -4 } else { 4 };
        let rock = Cell::new(x, road[x as usize] + side);
        let thicket = p.blob(rock, 1, 1);
        p.replace([rock, rock.step(Facing::East), rock.step(Facing::South)], Ground, Wall);
        p.replace(thicket, Ground, Brush);
    }
    let cart = p.pick(22..=26);
    p.replace(Area::new(cart, road[cart as usize] - 1, 2, 1).cells(), Ground, Clutter);
    Layout {
        start: Area::new(1, road[3] - 3, 5, 7),
        camp: Cell::new(25, road[25]),
        middle: Area::new(river[crossing as usize], crossing, 3, 2),
        exit: Area::new(width - 2, road[31] - 1, 2, 3),
        map: p.map,
    }
}

/// Houses along a street and round a well, with a lane behind each row.
pub fn village(random: &mut Random) -> Layout {
    let (width, height) = (33, 21);
    let mut p = MapPainter::new(width, height, Ground, random);
    p.fill(Area::new(0, 9, width, 3), Road);
    let well = Cell::new(p.pick(15..=17), 10);
    let square = Area::around(well, 3);
    p.fill(Area::new(well.x - 1, 0, 2, 10), Road);
    p.fill(square, Flagstones);
    p.map.set(well, Water);
    for (door_side, row) in [(Facing::South, 0), (Facing::North, 1)] {
        for (from, to) in [(6, square.corner.x - 1), (square.corners().1.x + 2, width - 2)] {
            let mut x = from;
            while to - x >= 5 {
                let (wide, tall) = (p.pick(5..=(to - x).min(7)), p.pick(5..=6));
                let house = Area::new(x, if row == 0 { 8 - tall } else { 13 }, wide, tall);
                build_house(&mut p, house, door_side);
                x += wide + 1;
            }
        }
    }
    // A fence with a gate in the street, which leaves the back lanes open.
    let fence = square.corners().1.x + 2;
    p.fill(Area::new(fence, 8, 1, 5), Clutter);
    let gate = p.pick(9..=10);
    p.fill(Area::new(fence, gate, 1, 2), Road);
    for corner in [Cell::new(1, 1), Cell::new(2, height - 2), Cell::new(well.x, height - 2)] {
        let garden = p.blob(corner, 2, 1);
        p.replace(garden, Ground, Brush);
    }
    p.replace(Area::new(well.x - 3, 15, 5, 1).cells(), Ground, Clutter);
    Layout {
        start: Area::new(0, 7, 5, 7),
        camp: Cell::new(width - 6, 10),
        middle: Area::around(well, 1),
        exit: Area::new(width - 2, 9, 2, 3),
        map: p.map,
    }
}

fn build_house(p: &mut MapPainter, house: Area, street: Facing) {
    p.room(house, Wall, Planks);
    let door = if p.one_in(3) { ClosedDoor } else { OpenDoor };
    p.opening(house, street, door);
    let window = if p.one_in(2) { ClosedWindow } else { OpenWindow };
    p.opening(house, street, window);
    let back = if p.one_in(2) { OpenDoor } else { ClosedWindow };
    p.opening(house, street.opposite(), back);
    p.furnish(house);
}

/// Two hulls joined by gangplanks.
pub fn ships(random: &mut Random) -> Layout {
    let mut p = MapPainter::new(32, 21, Water, random);
    let (ours, theirs) = (Area::new(1, 1, 26, 8), Area::new(p.pick(2..=4), 11, 28, 9));
    for hull in [ours, theirs] {
        build_hull(&mut p, hull);
    }
    let planks = [p.pick(9..=10), p.pick(14..=15), p.pick(19..=20)];
    for (x, wide) in planks.into_iter().zip([1, 2, 1]).skip(usize::from(p.one_in(3))) {
        p.fill(Area::new(x, 7, wide, 6), Planks);
    }
    let cabin = Area::new(theirs.corner.x, theirs.corner.y + 1, 5, theirs.height - 2);
    p.room(cabin, Wall, Planks);
    p.opening(cabin, Facing::East, OpenDoor);
    p.furnish(cabin);
    Layout {
        start: Area::new(2, 2, 6, 6),
        camp: Cell::new(theirs.corner.x + 16, 16),
        middle: Area::new(planks[1] - 1, 12, 4, 2),
        exit: Area::new(theirs.corner.x + 23, 14, 2, 3),
        map: p.map,
    }
}

/// A deck that comes to a point in the east, with its rail, two masts, a hatch and some cargo.
fn build_hull(p: &mut MapPainter, hull: Area) {
    let (first, last) = hull.corners();
    let is_aboard = |cell: Cell| {
        let from_the_side = (cell.y - first.y).min(last.y - cell.y);
        hull.contains(cell) && last.x - cell.x >= [6, 3, 1, 0, 0][from_the_side as usize]
    };
    for cell in hull.cells().filter(|&cell| is_aboard(cell)) {
        p.map.set(cell, if cell.neighbours().all(is_aboard) { Planks } else { Clutter });
    }
    let keel = hull.centre().y;
    for x in [first.x + 10, first.x + 18] {
        p.set(x, keel, Wall);
    }
    p.set(first.x + 14, keel, ClosedTrapdoor);
    let cargo = first.x + p.pick(11..=12);
    p.fill(Area::new(cargo, keel, 2, 1), Clutter);
}
