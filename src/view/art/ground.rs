//! Grass, roads, water, floors and brush.

use bevy::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, CellRng, Contour},
    land::{RegionPainter, SHADOW, in_shadow, square},
};
use crate::{
    board::{Cell, Facing, Terrain},
    view::{Rgba8, centre},
};

const GRASS: Rgba8 = Rgba8::hex(0x516238);
const ROAD: Rgba8 = Rgba8::hex(0x806c4e);
const WATER: Rgba8 = Rgba8::hex(0x2b566d);
const PLANK: Rgba8 = Rgba8::hex(0x7d5935);
const FLAGSTONE: Rgba8 = Rgba8::hex(0x655f55);
const LEAVES: Rgba8 = Rgba8::hex(0x2f4f2a);

impl RegionPainter<'_> {
    pub(super) fn ground(&self, canvas: &mut Canvas) {
        canvas.clear(GRASS);
        let on = |floor| move |cell| self.floor(cell) == floor;
        for cell in self.cells_where(on(Terrain::Ground)) {
            mottle(canvas, cell);
        }
        for cell in self.cells_where(on(Terrain::Ground)) {
            grass(canvas, cell);
        }
        self.road(canvas);
        self.water(canvas);
        for cell in self.cells_where(on(Terrain::Flagstones)) {
            flagstones(canvas, cell);
        }
        for cell in self.cells_where(on(Terrain::Planks)) {
            canvas.block(in_shadow(square(cell), 0.12), SHADOW);
        }
        for cell in self.cells_where(on(Terrain::Planks)) {
            planks(canvas, cell);
        }
    }

    fn road(&self, canvas: &mut Canvas) {
        let paved = |cell| self.floor(cell) == Terrain::Road;
        // A road runs on up to a bridge or a pavement, and under its edge.
        let is_laid = |cell| matches!(self.floor(cell), Terrain::Planks | Terrain::Flagstones);
        let trodden = |cell: Cell| {
            paved(cell)
                || (is_laid(cell) && Facing::CARDINAL.into_iter().any(|way| paved(cell.step(way))))
        };
        canvas.fill(&self.shore(trodden, 0.3), ROAD.mixed(GRASS, 0.6));
        canvas.fill(&self.shore(trodden, 0.46), ROAD);
        for cell in self.cells_where(paved) {
            let mut rng = CellRng::at(cell, 2);
            let inside = square(cell).inflate(-0.2);
            let worn = ROAD.lit(rng.between(0.8, 1.2)).faded(0.2);
            canvas.oval(rng.within(inside.inflate(-0.25)), vec2(0.4, 0.24), worn);
            for _ in 0..4 {
                let (at, size) = (rng.within(inside), rng.between(0.012, 0.04));
                canvas.disc(at + size * 0.5, size, SHADOW.faded(0.5));
                canvas.disc(at, size, ROAD.lit(rng.between(1.05, 1.35)));
            }
        }
    }

    fn water(&self, canvas: &mut Canvas) {
        let open = |cell| self.terrain(cell) == Terrain::Water;
        // Water runs on under a bridge or a deck.
        let wet = |cell: Cell| {
            open(cell)
                || (matches!(self.floor(cell), Terrain::Planks | Terrain::Flagstones)
                    && cell.neighbours().any(open))
        };
        canvas.fill(&self.shore(wet, 0.3), Rgba8::hex(0x6f6845));
        canvas.fill(&self.shore(wet, 0.44), WATER.lit(1.4));
        canvas.fill(&self.shore(wet, 0.58), WATER.lit(1.15));
        canvas.fill(&self.shore(wet, 0.8), WATER);
        for cell in self.cells_where(open) {
            let mut rng = CellRng::at(cell, 3);
            for row in [-0.2, 0.2] {
                let at =
                    centre(cell) + vec2(rng.between(-0.14, 0.14), row + rng.between(-0.1, 0.1));
                let mut ripple = Contour::default();
                ripple.curve([at - vec2(0.18, 0.0), at - vec2(0.09, 0.08), at]);
                ripple.curve([at, at + vec2(0.09, 0.08), at + vec2(0.18, 0.0)]);
                canvas.stroke(&ripple, 0.025, Rgba8::hex(0x9cc8d8).faded(rng.between(0.08, 0.42)));
            }
        }
    }

    pub(super) fn brush(&self, canvas: &mut Canvas) {
        let clumps = |cell| {
            let mut rng = CellRng::at(cell, 4);
            let around = Facing::ALL.into_iter().map(|facing| crate::view::heading(facing) * 0.29);
            around.chain([Vec2::ZERO]).map(move |offset| {
                let at = centre(cell) + offset + rng.within(Rect::new(-0.08, -0.08, 0.08, 0.08));
                (at, rng.between(0.16, 0.27), rng.between(0.82, 1.2))
            })
        };
        let mut shade = Contour::default();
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
    let mut rng = CellRng::at(cell, 5);
    for _ in 0..2 {
        let radii = vec2(rng.between(0.35, 0.85), rng.between(0.3, 0.6));
        let colour = GRASS.lit(rng.between(0.72, 1.28)).faded(0.13);
        canvas.oval(rng.within(square(cell)), radii, colour);
    }
}

fn grass(canvas: &mut Canvas, cell: Cell) {
    let mut rng = CellRng::at(cell, 6);
    let inside = square(cell).inflate(-0.12);
    for _ in 0..2 {
        let root = rng.within(inside);
        let mut tuft = Contour::default();
        for lean in [-0.06, 0.0, 0.06] {
            tuft.through([
                root + vec2(lean / 3.0, 0.0),
                root + vec2(lean, -rng.between(0.06, 0.13)),
            ]);
        }
        canvas.stroke(&tuft, 0.02, GRASS.lit(rng.between(1.1, 1.45)).faded(0.8));
    }
    if rng.one_in(14) {
        canvas.disc(rng.within(inside), 0.028, Rgba8::hex(0xd8cf9a));
    }
}

fn flagstones(canvas: &mut Canvas, cell: Cell) {
    let (mut rng, Rect { min, max }) = (CellRng::at(cell, 7), square(cell));
    canvas.block(square(cell), FLAGSTONE.lit(0.78));
    let middle = min.y + rng.between(0.4, 0.6);
    for (top, bottom) in [(min.y, middle), (middle, max.y)] {
        let joint = min.x + rng.between(0.3, 0.7);
        for (left, right) in [(min.x, joint), (joint, max.x)] {
            let stone = Rect::new(left, top, right, bottom).inflate(-0.014);
            canvas.rounded_rect(stone, 0.06, FLAGSTONE.lit(rng.between(0.93, 1.07)));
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
        let mut rng = CellRng::at(Cell::new(along.div_euclid(3), cell.y * BOARDS + board), 8);
        let (begins, height) = (along % 3 == 0, 1.0 / BOARDS as f32);
        let (left, top) = (min.x + if begins { 0.03 } else { 0.0 }, min.y + board as f32 * height);
        let colour = PLANK.lit(rng.between(0.88, 1.1));
        canvas.block(Rect::new(left, top + 0.012, max.x, top + height - 0.012), colour);
        let grain = top + rng.between(0.08, 0.25);
        canvas.block(Rect::new(left, grain, max.x, grain + 0.016), colour.lit(0.92));
        if begins {
            for nail in [0.1, 0.23] {
                canvas.disc(vec2(left + 0.07, top + nail), 0.014, PLANK.lit(0.5));
            }
        }
    }
}
