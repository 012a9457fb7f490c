//! Grass, roads, water, floors and brush.

use bevy::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, Outline, Whim},
    land::{Plot, SHADOW, in_shadow, square},
};
use crate::{
    board::{Cell, Facing, Terrain},
    view::{Ink, centre},
};

const GRASS: Ink = Ink::hex(0x516238);
const ROAD: Ink = Ink::hex(0x806c4e);
const WATER: Ink = Ink::hex(0x2b566d);
const PLANK: Ink = Ink::hex(0x7d5935);
const FLAGSTONE: Ink = Ink::hex(0x655f55);
const LEAVES: Ink = Ink::hex(0x2f4f2a);

impl Plot<'_> {
    pub(super) fn ground(&self, canvas: &mut Canvas) {
        canvas.flood(GRASS);
        let on = |floor| move |cell| self.floor(cell) == floor;
        self.cells_where(on(Terrain::Ground)).for_each(|cell| mottle(canvas, cell));
        self.cells_where(on(Terrain::Ground)).for_each(|cell| grass(canvas, cell));
        self.road(canvas);
        self.water(canvas);
        self.cells_where(on(Terrain::Flagstones)).for_each(|cell| flagstones(canvas, cell));
        for cell in self.cells_where(on(Terrain::Planks)) {
            canvas.block(in_shadow(square(cell), 0.12), SHADOW);
        }
        self.cells_where(on(Terrain::Planks)).for_each(|cell| planks(canvas, cell));
    }

    fn road(&self, canvas: &mut Canvas) {
        let paved = |cell| self.floor(cell) == Terrain::Road;
        let mut verge = self.patch(paved, 0.03, 0.4);
        for cell in self.cells_where(paved) {
            let mut whim = Whim::at(cell, 1);
            for _ in 0..7 {
                let radii = vec2(whim.between(0.1, 0.2), whim.between(0.1, 0.2));
                verge.oval(whim.within(square(cell).inflate(-0.04)), radii);
            }
        }
        canvas.fill(&verge, ROAD.mixed(GRASS, 0.5));
        canvas.fill(&self.patch(paved, -0.02, 0.4), ROAD);
        for cell in self.cells_where(paved) {
            let (mut whim, inside) = (Whim::at(cell, 2), square(cell).inflate(-0.1));
            let worn = ROAD.lit(whim.between(0.8, 1.2)).faded(0.2);
            canvas.oval(whim.within(inside.inflate(-0.25)), vec2(0.4, 0.24), worn);
            for _ in 0..4 {
                let (at, size) = (whim.within(inside), whim.between(0.012, 0.04));
                canvas.disc(at + size * 0.5, size, SHADOW.faded(0.5));
                canvas.disc(at, size, ROAD.lit(whim.between(1.05, 1.35)));
            }
        }
    }

    fn water(&self, canvas: &mut Canvas) {
        let open = |cell| self.terrain(cell) == Terrain::Water;
        // Water runs on under a bridge or a deck.
        let wet = |cell: Cell| {
            open(cell) || (self.floor(cell) == Terrain::Planks && cell.neighbours().any(open))
        };
        canvas.fill(&self.patch(wet, 0.1, 0.5), Ink::hex(0x5d5a3c));
        canvas.fill(&self.patch(wet, 0.02, 0.45), WATER.lit(1.3));
        canvas.fill(&self.patch(wet, -0.07, 0.4), WATER);
        for cell in self.cells_where(open) {
            let mut whim = Whim::at(cell, 3);
            for row in [-0.2, 0.2] {
                let at =
                    centre(cell) + vec2(whim.between(-0.14, 0.14), row + whim.between(-0.1, 0.1));
                let mut ripple = Outline::default();
                ripple.bow([at - vec2(0.18, 0.0), at - vec2(0.09, 0.08), at]);
                ripple.bow([at, at + vec2(0.09, 0.08), at + vec2(0.18, 0.0)]);
                canvas.stroke(&ripple, 0.025, Ink::hex(0x9cc8d8).faded(whim.between(0.08, 0.42)));
            }
        }
    }

    pub(super) fn brush(&self, canvas: &mut Canvas) {
        let clumps = |cell| {
            let mut whim = Whim::at(cell, 4);
            let around = Facing::ALL.into_iter().map(|facing| crate::view::heading(facing) * 0.29);
            around.chain([Vec2::ZERO]).map(move |offset| {
                let at = centre(cell) + offset + whim.within(Rect::new(-0.08, -0.08, 0.08, 0.08));
                (at, whim.between(0.16, 0.27), whim.between(0.82, 1.2))
            })
        };
        let mut shade = Outline::default();
        for (at, radius, _) in self.cells_of(Terrain::Brush).flat_map(clumps) {
            shade.oval(at + vec2(0.06, 0.1), Vec2::splat(radius));
        }
        canvas.fill(&shade, SHADOW);
        for (at, radius, light) in self.cells_of(Terrain::Brush).flat_map(clumps) {
            canvas.disc(at, radius, LEAVES.lit(light * 0.82));
            canvas.disc(at - radius * 0.14, radius * 0.8, LEAVES.lit(light));
            canvas.disc(at - radius * 0.32, radius * 0.4, LEAVES.lit(light * 1.22));
        }
    }
}

fn mottle(canvas: &mut Canvas, cell: Cell) {
    let mut whim = Whim::at(cell, 5);
    for _ in 0..2 {
        let radii = vec2(whim.between(0.35, 0.85), whim.between(0.3, 0.6));
        let ink = GRASS.lit(whim.between(0.72, 1.28)).faded(0.13);
        canvas.oval(whim.within(square(cell)), radii, ink);
    }
}

fn grass(canvas: &mut Canvas, cell: Cell) {
    let (mut whim, inside) = (Whim::at(cell, 6), square(cell).inflate(-0.12));
    for _ in 0..2 {
        let (root, mut tuft) = (whim.within(inside), Outline::default());
        for lean in [-0.06, 0.0, 0.06] {
            tuft.through([
                root + vec2(lean / 3.0, 0.0),
                root + vec2(lean, -whim.between(0.06, 0.13)),
            ]);
        }
        canvas.stroke(&tuft, 0.02, GRASS.lit(whim.between(1.1, 1.45)).faded(0.8));
    }
    if whim.one_in(14) {
        canvas.disc(whim.within(inside), 0.028, Ink::hex(0xd8cf9a));
    }
}

fn flagstones(canvas: &mut Canvas, cell: Cell) {
    let (mut whim, Rect { min, max }) = (Whim::at(cell, 7), square(cell));
    canvas.block(square(cell), FLAGSTONE.lit(0.78));
    let middle = min.y + whim.between(0.4, 0.6);
    for (top, bottom) in [(min.y, middle), (middle, max.y)] {
        let joint = min.x + whim.between(0.3, 0.7);
        for (left, right) in [(min.x, joint), (joint, max.x)] {
            let stone = Rect::new(left, top, right, bottom).inflate(-0.014);
            canvas.slab(stone, 0.06, FLAGSTONE.lit(whim.between(0.93, 1.07)));
        }
    }
}

fn planks(canvas: &mut Canvas, cell: Cell) {
    const BOARDS: i32 = 3;
    let Rect { min, max } = square(cell);
    canvas.block(square(cell), PLANK.lit(0.6));
    for board in 0..BOARDS {
        // A board is three cells long, and each row is laid a cell further on.
        let along = cell.x + board + cell.y;
        let mut whim = Whim::at(Cell::new(along.div_euclid(3), cell.y * BOARDS + board), 8);
        let (begins, height) = (along % 3 == 0, 1.0 / BOARDS as f32);
        let (left, top) = (min.x + if begins { 0.03 } else { 0.0 }, min.y + board as f32 * height);
        let ink = PLANK.lit(whim.between(0.88, 1.1));
        canvas.block(Rect::new(left, top + 0.012, max.x, top + height - 0.012), ink);
        let grain = top + whim.between(0.08, 0.25);
        canvas.block(Rect::new(left, grain, max.x, grain + 0.016), ink.lit(0.92));
        if begins {
            for nail in [0.1, 0.23] {
                canvas.disc(vec2(left + 0.07, top + nail), 0.014, PLANK.lit(0.5));
            }
        }
    }
}
