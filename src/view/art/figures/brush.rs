//! The few strokes that every miniature is made of. Each has a dark outline, so that it stands out
//! at the smallest size.

use bevy::math::{Vec2, vec2};

use crate::view::{
    Rgba8,
    art::canvas::{Canvas, Contour},
};

pub const INK: Rgba8 = Rgba8::hex(0x17120d);
pub const STEEL: Rgba8 = Rgba8::hex(0xd3d9de);
pub const WOOD: Rgba8 = Rgba8::hex(0x9a6a38);
pub const BONE: Rgba8 = Rgba8::hex(0xf0e8d0);
const OUTLINE: f32 = 0.036;

pub type Point = (f32, f32);

pub struct Brush<'a>(pub &'a mut Canvas);

impl Brush<'_> {
    /// A rounded mass, lit from above.
    pub fn ball(&mut self, centre: Point, radii: Point, colour: Rgba8) {
        let (centre, radii) = (Vec2::from(centre), Vec2::from(radii));
        self.0.oval(centre, radii + OUTLINE / 2.0, INK);
        self.0.oval(centre, radii, colour.lit(0.76));
        self.0.oval(centre, radii * 0.84, colour);
        self.0.oval(
            centre + radii * vec2(0.12, -0.1),
            radii * 0.48,
            colour.mixed(Rgba8::WHITE, 0.16),
        );
    }

    pub fn limb(&mut self, points: &[Point], width: f32, colour: Rgba8) {
        self.line(points, width + OUTLINE, INK);
        self.line(points, width, colour.lit(0.84));
        self.line(points, width * 0.5, colour);
    }

    pub fn shape(&mut self, corners: &[Point], colour: Rgba8) {
        let mut outline = Contour::default();
        outline.polygon(corners.iter().copied().map(Vec2::from));
        self.0.stroke(&outline, OUTLINE, INK);
        self.0.fill(&outline, colour);
    }

    /// A shape that is the same on both sides of the x axis.
    pub fn symmetric(&mut self, half: &[Point], colour: Rgba8) {
        let other = half.iter().rev().map(|&(x, y)| (x, -y));
        self.shape(&Vec::from_iter(half.iter().copied().chain(other)), colour);
    }

    /// With no outline.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgba8) {
        self.0.stroke(
            Contour::default().through(points.iter().copied().map(Vec2::from)),
            width,
            colour,
        );
    }

    /// With no outline.
    pub fn spot(&mut self, centre: Point, radii: Point, colour: Rgba8) {
        self.0.oval(centre.into(), radii.into(), colour);
    }

    pub fn eyes(&mut self, (x, y): Point, radius: f32, colour: Rgba8) {
        self.pair(|brush| brush.spot((x, y), (radius, radius), colour));
    }

    /// Draws on the right side, and its mirror image on the left.
    pub fn pair(&mut self, draw: impl Fn(&mut Brush)) {
        draw(self);
        self.0.mirrored(|canvas| draw(&mut Brush(canvas)));
    }

    pub fn scaled(&mut self, by: f32, draw: impl FnOnce(&mut Brush)) {
        self.0.transformed(Vec2::ZERO, Vec2::X * by, |canvas| draw(&mut Brush(canvas)));
    }
}
