//! Walls, doors, windows and trapdoors.

use bevy::math::{Rect, Vec2, vec2};

use super::{
    canvas::{Canvas, CellRng},
    land::{RegionPainter, SHADOW, in_shadow, square},
};
use crate::{
    board::{Cell, Facing, Terrain},
    view::{Rgba8, centre},
};

const STONE: Rgba8 = Rgba8::hex(0x958c7c);
const MORTAR: Rgba8 = Rgba8::hex(0x3f3a33);
const OAK: Rgba8 = Rgba8::hex(0xa06c34);
const IRON: Rgba8 = Rgba8::hex(0x2a2622);
const GLASS: Rgba8 = Rgba8::hex(0xa3ccd8);

impl RegionPainter<'_> {
    pub(super) fn buildings(&self, canvas: &mut Canvas) {
        let wall = |cell| self.terrain(cell) == Terrain::Wall;
        canvas.transformed(vec2(0.12, 0.2), Vec2::X, |canvas| {
            canvas.fill(&self.patch(wall, 0.0, 0.1), SHADOW);
        });
        for cell in self.cells_where(|_| true) {
            let terrain = self.terrain(cell);
            let open = terrain.closed().is_some();
            let draw = match terrain.closed().unwrap_or(terrain) {
                Terrain::ClosedDoor => door,
                Terrain::ClosedWindow => window,
                Terrain::ClosedTrapdoor => trapdoor,
                _ => continue,
            };
            let walled = |direction| self.terrain(cell.step(direction)).is_opaque();
            let upright = (walled(Facing::North) || walled(Facing::South))
                && !(walled(Facing::East) && walled(Facing::West));
            let along = if upright { Vec2::Y } else { Vec2::X };
            canvas.transformed(centre(cell), along, |canvas| draw(canvas, open));
        }
        canvas.fill(&self.patch(wall, 0.015, 0.08), MORTAR);
        for cell in self.cells_where(wall) {
            masonry(canvas, cell);
        }
    }
}

fn masonry(canvas: &mut Canvas, cell: Cell) {
    let mut rng = CellRng::at(cell, 9);
    let corner = square(cell).min;
    for course in 0..3 {
        let joints: &[f32] =
            if (course + cell.y) % 2 == 0 { &[0.0, 0.5, 1.0] } else { &[0.0, 0.27, 0.73, 1.0] };
        let (top, bottom) = (course as f32 / 3.0, (course + 1) as f32 / 3.0);
        for ends in joints.windows(2) {
            let (min, max) = (corner + vec2(ends[0], top), corner + vec2(ends[1], bottom));
            let stone = Rect { min, max }.inflate(-0.018);
            let colour = STONE.lit(rng.between(0.84, 1.06));
            canvas.rounded_rect(stone, 0.05, colour.lit(0.84));
            canvas.rounded_rect(
                Rect { max: stone.max - vec2(0.015, 0.035), ..stone },
                0.05,
                colour,
            );
        }
    }
}

/// Doors, windows and trapdoors are drawn about the origin, in a wall that runs along x.
fn door(canvas: &mut Canvas, open: bool) {
    canvas.rounded_rect(Rect::new(-0.5, -0.2, 0.5, 0.2), 0.02, STONE.lit(0.7).faded(0.6));
    let (hinge, swing) =
        if open { (vec2(-0.38, -0.1), vec2(0.1, 0.9)) } else { (vec2(-0.5, 0.0), Vec2::X) };
    canvas.transformed(hinge, swing, |canvas| {
        let leaf = Rect::new(0.0, -0.12, 1.0, 0.12);
        canvas.rounded_rect(leaf.inflate(0.03), 0.04, IRON);
        canvas.rounded_rect(leaf, 0.02, OAK);
        for band in [0.18, 0.5, 0.82] {
            canvas.line(vec2(band, -0.1), vec2(band, 0.1), 0.035, IRON.faded(0.7));
        }
        canvas.disc(vec2(0.68, 0.0), 0.05, Rgba8::GOLD);
    });
}

fn window(canvas: &mut Canvas, open: bool) {
    let sill = Rect::new(-0.5, -0.42, 0.5, 0.42);
    canvas.rounded_rect(in_shadow(sill, 0.06), 0.02, SHADOW);
    canvas.rounded_rect(sill, 0.02, STONE.lit(0.66));
    for end in [-1.0, 1.0] {
        let swing = if open { vec2(-end * 0.25, 0.95) } else { vec2(-end, 0.0) };
        canvas.transformed(vec2(end * 0.44, 0.0), swing, |canvas| {
            let pane = Rect::new(0.02, -0.08, 0.42, 0.08);
            canvas.rounded_rect(pane.inflate(0.035), 0.02, IRON);
            canvas.rounded_rect(pane, 0.01, GLASS);
        });
    }
}

fn trapdoor(canvas: &mut Canvas, open: bool) {
    let hatch = Rect::new(-0.37, -0.37, 0.37, 0.37);
    canvas.rounded_rect(hatch.inflate(0.05), 0.04, IRON);
    if open {
        canvas.rounded_rect(hatch, 0.02, Rgba8::hex(0x050403));
        canvas.rounded_rect(Rect::new(-0.4, -0.48, 0.4, -0.32), 0.03, OAK.lit(0.85));
        return;
    }
    for board in 0..4 {
        let left = hatch.min.x + board as f32 * hatch.width() / 4.0;
        let board = Rect::new(left, hatch.min.y, left + hatch.width() / 4.0, hatch.max.y);
        canvas.rounded_rect(board.inflate(-0.008), 0.015, OAK.lit(0.85));
    }
    canvas.ring(vec2(0.0, 0.16), 0.08, 0.035, IRON);
}
