//! Night over the dark cells, lantern light beside them, and shade toward the map's edges.

use bevy::math::{IRect, Vec2, vec2};
use tiny_skia::{Color, Pixmap};

use super::{canvas::Canvas, land::RegionPainter};
use crate::{
    board::{Cell, Terrain},
    view::{Rgba8, centre},
};

const NIGHT: Rgba8 = Rgba8::hex(0x070b22);
const LANTERN: Rgba8 = Rgba8::hex(0xffb347);
/// The light map's pixels to a cell.
const FINENESS: i32 = 3;

impl RegionPainter<'_> {
    pub(super) fn light(&self, canvas: &mut Canvas, cells: IRect) {
        if let Some(night) = self.night(cells) {
            canvas.wash(&night, cells.as_rect());
        }
        let map = &self.scene.field.map;
        let middle = vec2(map.width() as f32, map.height() as f32) / 2.0;
        let lamp = [
            (0.0, Rgba8::hex(0xffd9a0).faded(0.08)),
            (0.45, Rgba8::hex(0x40280c).faded(0.03)),
            (1.0, Rgba8::hex(0x0c0804).faded(0.42)),
        ];
        canvas.glow(middle, middle * 1.5, &lamp);
    }

    /// A wall is as dark as the floor beside it.
    fn looks_dark(&self, cell: Cell) -> bool {
        let on_map = |cell| self.scene.field.map.area().nearest_to(cell);
        let is_dark = |cell| self.scene.is_dark(on_map(cell));
        let mut floors =
            cell.neighbours().filter(|&it| self.terrain(it) != Terrain::Wall).peekable();
        is_dark(cell)
            || (self.terrain(cell) == Terrain::Wall
                && floors.peek().is_some()
                && floors.all(is_dark))
    }

    /// None where nothing near is dark.
    fn night(&self, cells: IRect) -> Option<Pixmap> {
        let wider = cells.inflate(2);
        let rows = (wider.min.y..wider.max.y)
            .flat_map(|y| (wider.min.x..wider.max.x).map(move |x| Cell::new(x, y)));
        let dark: Vec<_> = rows.map(|cell| self.looks_dark(cell)).collect();
        if !dark.contains(&true) {
            return None;
        }
        let is_dark = |cell: Cell| {
            dark[((cell.y - wider.min.y) * wider.width() + cell.x - wider.min.x) as usize]
        };
        // The share of the cells within a radius that are dark, the nearer ones counting for more.
        let share = |at: Vec2, radius: f32| {
            let near = Cell::new(at.x.floor() as i32, at.y.floor() as i32).square(2);
            let weighed = near
                .map(|cell| ((1.0 - centre(cell).distance(at) / radius).max(0.0), is_dark(cell)));
            let (dark, all) = weighed.fold((0.0, 0.0), |(dark, all), (weight, is)| {
                (dark + if is { weight } else { 0.0 }, all + weight)
            });
            dark / all
        };
        let size = cells.size() * FINENESS;
        let mut night = Pixmap::new(size.x as u32, size.y as u32)?;
        for (pixel, index) in night.pixels_mut().iter_mut().zip(0..) {
            let at = cells.min.as_vec2()
                + (vec2((index % size.x) as f32, (index / size.x) as f32) + 0.5) / FINENESS as f32;
            let depth = share(at, 1.25);
            let warmth = (share(at, 2.5) * 3.0).min(1.0) * (1.0 - depth).powi(2);
            let (shade, glow) = (0.72 * depth, 0.2 * warmth);
            let colour =
                NIGHT.mixed(LANTERN, glow / (shade + glow).max(f32::EPSILON)).faded(shade + glow);
            *pixel = Color::from(colour).premultiply().to_color_u8();
        }
        Some(night)
    }
}
