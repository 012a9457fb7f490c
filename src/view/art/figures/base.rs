//! A miniature's base, which gives its side by shape as well as by colour.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2, vec2};

use super::brush::INK;
use crate::{
    rules::SideId,
    view::{
        Rgba8,
        art::{
            canvas::{Canvas, Contour},
            land::SHADOW,
        },
    },
};

pub fn base(canvas: &mut Canvas, side: SideId) {
    let regular = |corners: u8, radius: f32| {
        (0..corners).map(move |corner| {
            Vec2::from_angle(TAU * (f32::from(corner) / f32::from(corners) - 0.25)) * radius
        })
    };
    let mut outline = Contour::default();
    match side.0 % 4 {
        0 => outline.oval(Vec2::ZERO, Vec2::splat(0.405)),
        1 => outline.rounded(Rect::new(-0.385, -0.385, 0.385, 0.385), [0.1; 4]),
        2 => outline.polygon(regular(6, 0.44)),
        _ => outline.polygon(regular(4, 0.5)),
    };
    let colour = Rgba8::of_side(side);
    canvas.transformed(vec2(0.025, 0.045), Vec2::X, |canvas| canvas.stroke(&outline, 0.11, SHADOW));
    canvas.stroke(&outline, 0.092, INK);
    canvas.fill(&outline, colour.mixed(INK, 0.76));
    canvas.stroke(&outline, 0.056, colour);
}
