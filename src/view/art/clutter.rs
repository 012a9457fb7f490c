//! One terrain, drawn as what its shape and place suggest: barrels, crates, tables or a fence.

use bevy::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, Outline, Whim},
    land::{Plot, SHADOW, in_shadow, square},
};
use crate::{
    board::{Cell, Facing, Terrain},
    view::{Ink, centre},
};

const WOOD: Ink = Ink::hex(0xa67a45);
const DARK_WOOD: Ink = Ink::hex(0x3b2814);

#[derive(PartialEq)]
enum Piece {
    Store,
    Table,
    Fence,
}

impl Plot<'_> {
    fn is_clutter(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Clutter
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        let joined = |way| self.is_clutter(cell.step(way));
        let outdoors = matches!(self.floor(cell), Terrain::Ground | Terrain::Road)
            || cell.neighbours().any(|it| self.terrain(it) == Terrain::Water);
        let heaped = || {
            let mut corners = Facing::ALL.into_iter().cycle();
            (0..4).any(|_| {
                let corner = corners.clone().take(3).all(joined);
                corners.nth(1);
                corner
            })
        };
        self.is_clutter(cell).then(|| match (Facing::CARDINAL.into_iter().any(joined), outdoors) {
            (true, false) => Piece::Table,
            (true, true) if !heaped() => Piece::Fence,
            _ => Piece::Store,
        })
    }

    pub(super) fn clutter(&self, canvas: &mut Canvas) {
        let is = |piece: Piece| move |cell| self.piece(cell).as_ref() == Some(&piece);
        self.tables(canvas, is(Piece::Table));
        self.fences(canvas, is(Piece::Fence));
        for cell in self.cells_where(is(Piece::Store)) {
            let draw = if Whim::at(cell, 10).one_in(3) { chest } else { barrel };
            canvas.placed(centre(cell), Vec2::X, draw);
        }
    }

    fn tables(&self, canvas: &mut Canvas, table: impl Fn(Cell) -> bool) {
        let edge = self.patch(&table, -0.07, 0.14);
        canvas.placed(vec2(0.06, 0.1), Vec2::X, |canvas| canvas.fill(&edge, SHADOW));
        canvas.fill(&edge, DARK_WOOD);
        canvas.fill(&self.patch(&table, -0.11, 0.11), WOOD);
        for cell in self.cells_where(&table) {
            let mut whim = Whim::at(cell, 11);
            let at = whim.within(square(cell).inflate(-0.36));
            let (radius, rim, inside) = if whim.one_in(2) {
                (0.16, Ink::hex(0xd9d0b8), Ink::hex(0xb7ab8e))
            } else {
                (0.09, Ink::hex(0x6c6f72), Ink::hex(0xd9a441))
            };
            canvas.disc(at + 0.025, radius, SHADOW);
            canvas.disc(at, radius, rim);
            canvas.disc(at, radius * 0.68, inside);
        }
    }

    fn fences(&self, canvas: &mut Canvas, fence: impl Fn(Cell) -> bool) {
        let mut rails = Outline::default();
        for cell in self.cells_where(&fence) {
            for next in Facing::CARDINAL.map(|way| cell.step(way)) {
                if self.is_clutter(next) || self.terrain(next) == Terrain::Wall {
                    rails.through([centre(cell), centre(cell).midpoint(centre(next))]);
                }
            }
        }
        canvas.placed(vec2(0.06, 0.1), Vec2::X, |canvas| canvas.stroke(&rails, 0.2, SHADOW));
        canvas.stroke(&rails, 0.2, DARK_WOOD);
        canvas.stroke(&rails, 0.13, WOOD.lit(0.9));
        for post in self.cells_where(&fence).map(|cell| square(cell).inflate(-0.34)) {
            canvas.slab(post, 0.06, DARK_WOOD);
            canvas.slab(post.inflate(-0.035), 0.04, WOOD);
        }
    }
}

fn barrel(canvas: &mut Canvas) {
    canvas.disc(vec2(0.06, 0.1), 0.39, SHADOW);
    canvas.disc(Vec2::ZERO, 0.39, DARK_WOOD);
    canvas.disc(Vec2::ZERO, 0.35, WOOD.lit(0.72));
    canvas.disc(Vec2::ZERO, 0.27, WOOD);
    for (x, reach) in [(-0.13, 0.22), (0.0, 0.26), (0.13, 0.22)] {
        canvas.line(vec2(x, -reach), vec2(x, reach), 0.016, DARK_WOOD.faded(0.5));
    }
    canvas.ring(Vec2::ZERO, 0.28, 0.04, Ink::hex(0x4a4a4c));
}

fn chest(canvas: &mut Canvas) {
    let lid = Rect::new(-0.37, -0.37, 0.37, 0.37);
    let inner = lid.inflate(-0.13);
    canvas.slab(in_shadow(lid, 0.1), 0.04, SHADOW);
    canvas.slab(lid, 0.04, DARK_WOOD);
    canvas.slab(lid.inflate(-0.03), 0.02, WOOD);
    canvas.slab(inner, 0.01, WOOD.lit(0.68));
    canvas.line(inner.min, inner.max, 0.09, WOOD);
    canvas.line(vec2(inner.min.x, inner.max.y), vec2(inner.max.x, inner.min.y), 0.09, WOOD);
}
