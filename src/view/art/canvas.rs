//! Drawing operations over `tiny-skia`, in a picture's own units.

use bevy::math::{Rect, Vec2};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use tiny_skia::{
    FillRule, FilterQuality, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Point, RadialGradient, SpreadMode, Stroke, Transform,
};

use crate::{board::Cell, view::Rgba8};

pub struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
}

/// Shapes that are filled as one, so that a translucent colour is even where they overlap.
#[derive(Default)]
pub struct Contour(PathBuilder);

impl Contour {
    /// With the radii of its corners clockwise from the top left.
    pub fn rounded(&mut self, Rect { min, max }: Rect, [a, b, c, d]: [f32; 4]) -> &mut Self {
        let path = &mut self.0;
        path.move_to(min.x, min.y + a);
        path.quad_to(min.x, min.y, min.x + a, min.y);
        path.line_to(max.x - b, min.y);
        path.quad_to(max.x, min.y, max.x, min.y + b);
        path.line_to(max.x, max.y - c);
        path.quad_to(max.x, max.y, max.x - c, max.y);
        path.line_to(min.x + d, max.y);
        path.quad_to(min.x, max.y, min.x, max.y - d);
        path.close();
        self
    }

    pub fn oval(&mut self, centre: Vec2, radii: Vec2) -> &mut Self {
        let (min, max) = (centre - radii, centre + radii);
        if let Some(bounds) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            self.0.push_oval(bounds);
        }
        self
    }

    pub fn through(&mut self, points: impl IntoIterator<Item = Vec2>) -> &mut Self {
        for (index, Vec2 { x, y }) in points.into_iter().enumerate() {
            if index == 0 { self.0.move_to(x, y) } else { self.0.line_to(x, y) }
        }
        self
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>) -> &mut Self {
        self.through(corners).0.close();
        self
    }

    /// A quadratic curve from the first point to the last, pulled toward the second.
    pub fn curve(&mut self, [from, pull, to]: [Vec2; 3]) -> &mut Self {
        self.0.move_to(from.x, from.y);
        self.0.quad_to(pull.x, pull.y, to.x, to.y);
        self
    }

    fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}

fn paint(colour: Rgba8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
}

impl Canvas {
    /// Shows a `window` of the picture's units, at so many pixels to each.
    pub fn new(window: Rect, scale: f32) -> Self {
        let size = (window.size() * scale).round().max(Vec2::ONE).as_uvec2();
        let pixmap =
            Pixmap::new(size.x, size.y).expect("at least one pixel, and far from too many");
        let transform =
            Transform::from_scale(scale, scale).pre_translate(-window.min.x, -window.min.y);
        Self { pixmap, transform }
    }

    pub fn finish(self) -> Pixmap {
        self.pixmap
    }

    /// Draws with the origin moved, the x axis turned to `along`, and the unit as long as it.
    pub fn transformed(&mut self, origin: Vec2, along: Vec2, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        let local = Transform::from_row(along.x, along.y, -along.y, along.x, origin.x, origin.y);
        self.transform = outer.pre_concat(local);
        draw(self);
        self.transform = outer;
    }

    /// Draws with the y axis turned over.
    pub fn mirrored(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_scale(1.0, -1.0);
        draw(self);
        self.transform = outer;
    }

    /// Stretches a small picture smoothly over an area.
    pub fn wash(&mut self, picture: &Pixmap, area: Rect) {
        let scale = area.width() / picture.width() as f32;
        let placed = self.transform.pre_translate(area.min.x, area.min.y).pre_scale(scale, scale);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, placed, None);
    }

    pub fn clear(&mut self, colour: Rgba8) {
        self.pixmap.fill(colour.into());
    }

    pub fn fill(&mut self, outline: &Contour, colour: Rgba8) {
        self.fill_with(outline, &paint(colour));
    }

    fn fill_with(&mut self, outline: &Contour, paint: &Paint) {
        if let Some(path) = outline.path() {
            self.pixmap.fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, outline: &Contour, width: f32, colour: Rgba8) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = outline.path() {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// With hard edges, so that neighbouring blocks leave no seam.
    pub fn block(&mut self, Rect { min, max }: Rect, colour: Rgba8) {
        if let Some(rect) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.pixmap.fill_rect(rect, &paint, self.transform, None);
        }
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, colour: Rgba8) {
        self.fill(Contour::default().rounded(rect, [radius; 4]), colour);
    }

    pub fn oval(&mut self, centre: Vec2, radii: Vec2, colour: Rgba8) {
        self.fill(Contour::default().oval(centre, radii), colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba8) {
        self.oval(centre, Vec2::splat(radius), colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba8) {
        self.stroke(Contour::default().oval(centre, Vec2::splat(radius)), width, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba8) {
        self.stroke(Contour::default().through([from, to]), width, colour);
    }

    /// Fills an oval's bounds with a gradient from its centre, at 0, to its rim, at 1.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, stops: &[(f32, Rgba8)]) {
        let stops =
            stops.iter().map(|&(at, colour)| GradientStop::new(at, colour.into())).collect();
        let stretch = Transform::from_row(radii.x, 0.0, 0.0, radii.y, centre.x, centre.y);
        let origin = Point::zero();
        let shader = RadialGradient::new(origin, 0.0, origin, 1.0, stops, SpreadMode::Pad, stretch);
        if let Some(shader) = shader {
            let bounds = Rect::from_center_half_size(centre, radii);
            let paint = Paint { shader, anti_alias: false, ..Paint::default() };
            self.fill_with(Contour::default().rounded(bounds, [0.0; 4]), &paint);
        }
    }
}

/// Random numbers that are the same whenever a cell is painted.
pub struct CellRng(Xoshiro256PlusPlus);

impl CellRng {
    pub fn at(cell: Cell, purpose: u8) -> Self {
        let position = u64::from(cell.x as u16) << 24 | u64::from(cell.y as u16) << 8;
        Self(Xoshiro256PlusPlus::seed_from_u64(position | u64::from(purpose)))
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.0.next_u32().is_multiple_of(times)
    }

    pub fn within(&mut self, Rect { min, max }: Rect) -> Vec2 {
        Vec2::new(self.between(min.x, max.x), self.between(min.y, max.y))
    }
}
