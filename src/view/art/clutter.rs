//! One terrain, drawn as what its shape and place suggest: barrels, crates, tables or a fence.

use bevy::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, CellRng, Contour},
    land::{RegionPainter, SHADOW, in_shadow, square},
};
use crate::{
    board::{Cell, Facing, Terrain},
    view::{Rgba8, centre},
};

const WOOD: Rgba8 = Rgba8::hex(0xa67a45);
const DARK_WOOD: Rgba8 = Rgba8::hex(0x3b2814);

#[derive(PartialEq)]
enum ClutterKind {
    Store,
    Table,
    Fence,
}

impl RegionPainter<'_> {
    fn is_clutter(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Clutter
    }

    fn piece(&self, cell: Cell) -> Option<ClutterKind> {
        let joined = |direction| self.is_clutter(cell.step(direction));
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
            (true, false) => ClutterKind::Table,
            (true, true) if !heaped() => ClutterKind::Fence,
            _ => ClutterKind::Store,
        })
    }

    pub(super) fn clutter(&self, canvas: &mut Canvas) {
        let is = |piece: ClutterKind| move |cell| self.piece(cell).as_ref() == Some(&piece);
        self.tables(canvas, is(ClutterKind::Table));
        self.fences(canvas, is(ClutterKind::Fence));
        for cell in self.cells_where(is(ClutterKind::Store)) {
            let draw = if CellRng::at(cell, 10).one_in(3) { chest } else { barrel };
            canvas.transformed(centre(cell), Vec2::X, draw);
        }
    }

    fn tables(&self, canvas: &mut Canvas, table: impl Fn(Cell) -> bool) {
        let edge = self.patch(&table, -0.07, 0.14);
        canvas.transformed(vec2(0.06, 0.1), Vec2::X, |canvas| canvas.fill(&edge, SHADOW));
        canvas.fill(&edge, DARK_WOOD);
        canvas.fill(&self.patch(&table, -0.11, 0.11), WOOD);
        for cell in self.cells_where(&table) {
            let mut rng = CellRng::at(cell, 11);
            let at = rng.within(square(cell).inflate(-0.36));
            let (radius, rim, inside) = if rng.one_in(2) {
                (0.16, Rgba8::hex(0xd9d0b8), Rgba8::hex(0xb7ab8e))
            } else {
                (0.09, Rgba8::hex(0x6c6f72), Rgba8::hex(0xd9a441))
            };
            canvas.disc(at + 0.025, radius, SHADOW);
            canvas.disc(at, radius, rim);
            canvas.disc(at, radius * 0.68, inside);
        }
    }

    fn fences(&self, canvas: &mut Canvas, fence: impl Fn(Cell) -> bool) {
        let mut rails = Contour::default();
        for cell in self.cells_where(&fence) {
            for next in Facing::CARDINAL.map(|direction| cell.step(direction)) {
                if self.is_clutter(next) || self.terrain(next) == Terrain::Wall {
                    rails.through([centre(cell), centre(cell).midpoint(centre(next))]);
                }
            }
        }
        canvas.transformed(vec2(0.06, 0.1), Vec2::X, |canvas| canvas.stroke(&rails, 0.2, SHADOW));
        canvas.stroke(&rails, 0.2, DARK_WOOD);
        canvas.stroke(&rails, 0.13, WOOD.lit(0.9));
        for post in self.cells_where(&fence).map(|cell| square(cell).inflate(-0.34)) {
            canvas.rounded_rect(post, 0.06, DARK_WOOD);
            canvas.rounded_rect(post.inflate(-0.035), 0.04, WOOD);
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
    canvas.ring(Vec2::ZERO, 0.28, 0.04, Rgba8::hex(0x4a4a4c));
}

fn chest(canvas: &mut Canvas) {
    let lid = Rect::new(-0.37, -0.37, 0.37, 0.37);
    let inner = lid.inflate(-0.13);
    canvas.rounded_rect(in_shadow(lid, 0.1), 0.04, SHADOW);
    canvas.rounded_rect(lid, 0.04, DARK_WOOD);
    canvas.rounded_rect(lid.inflate(-0.03), 0.02, WOOD);
    canvas.rounded_rect(inner, 0.01, WOOD.lit(0.68));
    canvas.line(inner.min, inner.max, 0.09, WOOD);
    canvas.line(vec2(inner.min.x, inner.max.y), vec2(inner.max.x, inner.min.y), 0.09, WOOD);
}
