//! The little pictures of things on the ground.

use bevy::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Contour};
use crate::{
    rules::{Thing, ThingKind, WeaponLook},
    view::Rgba8,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThingIcon {
    Weapon(WeaponLook),
    Shield,
    Item,
}

impl From<&Thing> for ThingIcon {
    fn from(thing: &Thing) -> Self {
        match &thing.kind {
            ThingKind::Weapon(weapon) => Self::Weapon(weapon.look),
            ThingKind::Shield => Self::Shield,
            ThingKind::Item(_) => Self::Item,
        }
    }
}

impl ThingIcon {
    /// Within a unit of the origin.
    pub(super) fn draw(self, canvas: &mut Canvas, colour: Rgba8) {
        let mut raised = |draw: &dyn Fn(&mut Canvas)| {
            canvas.transformed(Vec2::ZERO, vec2(1.0, -1.0).normalize(), draw);
        };
        match self {
            Self::Weapon(WeaponLook::Sword) => raised(&|canvas| blade(canvas, -0.45, 1.1, colour)),
            Self::Weapon(WeaponLook::Dagger) => {
                raised(&|canvas| blade(canvas, -0.15, 0.75, colour))
            }
            Self::Weapon(WeaponLook::Axe) => raised(&|canvas| axe(canvas, colour)),
            Self::Weapon(WeaponLook::Mace) => raised(&|canvas| mace(canvas, colour)),
            Self::Weapon(WeaponLook::Spear) => raised(&|canvas| spear(canvas, colour)),
            Self::Weapon(WeaponLook::Bow) => raised(&|canvas| bow(canvas, colour)),
            Self::Weapon(WeaponLook::Fist) => fist(canvas, colour),
            Self::Weapon(
                WeaponLook::Claws | WeaponLook::Horns | WeaponLook::Sting | WeaponLook::Bite,
            ) => claws(canvas, colour),
            Self::Shield => canvas.fill(&shield_at(1.0), colour),
            Self::Item => flask(canvas, colour),
        }
    }
}

/// An outline that is the same above and below the x axis.
fn mirrored(upper: &[(f32, f32)]) -> Contour {
    let lower = upper.iter().rev().map(|&(x, y)| vec2(x, -y));
    let mut outline = Contour::default();
    outline.polygon(upper.iter().copied().map(Vec2::from).chain(lower));
    outline
}

fn blade(canvas: &mut Canvas, guard: f32, point: f32, colour: Rgba8) {
    canvas.fill(&mirrored(&[(guard, 0.14), (point - 0.3, 0.13), (point, 0.0)]), colour);
    canvas.line(vec2(guard, -0.36), vec2(guard, 0.36), 0.16, colour);
    canvas.line(vec2(guard, 0.0), vec2(guard - 0.42, 0.0), 0.15, colour);
    canvas.disc(vec2(guard - 0.48, 0.0), 0.14, colour);
}

fn axe(canvas: &mut Canvas, colour: Rgba8) {
    canvas.line(vec2(-0.95, -0.1), vec2(0.85, -0.1), 0.16, colour);
    let head = [(0.3, -0.32), (0.62, -0.32), (0.64, 0.1), (0.88, 0.5), (0.04, 0.5), (0.28, 0.1)];
    canvas.fill(Contour::default().polygon(head.map(Vec2::from)), colour);
    canvas.fill(
        Contour::default().curve([vec2(0.88, 0.49), vec2(0.46, 0.85), vec2(0.04, 0.49)]),
        colour,
    );
}

fn mace(canvas: &mut Canvas, colour: Rgba8) {
    let head = vec2(0.48, 0.0);
    canvas.line(vec2(-0.95, 0.0), head, 0.17, colour);
    let spikes = (0..16).map(|corner| {
        let reach = if corner % 2 == 0 { 0.56 } else { 0.34 };
        head + Vec2::from_angle(corner as f32 * std::f32::consts::TAU / 16.0) * reach
    });
    canvas.fill(Contour::default().polygon(spikes), colour);
}

fn spear(canvas: &mut Canvas, colour: Rgba8) {
    canvas.line(vec2(-1.05, 0.0), vec2(0.4, 0.0), 0.13, colour);
    canvas.fill(&mirrored(&[(0.25, 0.05), (0.52, 0.25), (1.15, 0.0)]), colour);
}

fn bow(canvas: &mut Canvas, colour: Rgba8) {
    let (top, bottom) = (vec2(-0.25, -0.9), vec2(-0.25, 0.9));
    canvas.stroke(Contour::default().curve([top, vec2(0.85, 0.0), bottom]), 0.17, colour);
    canvas.stroke(Contour::default().through([top, vec2(-0.62, 0.0), bottom]), 0.07, colour);
    canvas.line(vec2(-0.7, 0.0), vec2(0.7, 0.0), 0.11, colour);
    canvas.fill(&mirrored(&[(0.62, 0.21), (1.05, 0.0)]), colour);
}

fn fist(canvas: &mut Canvas, colour: Rgba8) {
    for (finger, top) in [-0.6, -0.7, -0.66, -0.52].into_iter().enumerate() {
        let left = -0.64 + finger as f32 * 0.33;
        canvas.rounded_rect(Rect::new(left, top, left + 0.28, -0.04), 0.14, colour);
    }
    canvas.fill(
        Contour::default().rounded(Rect::new(-0.68, 0.04, 0.64, 0.68), [0.15, 0.05, 0.45, 0.45]),
        colour,
    );
}

fn claws(canvas: &mut Canvas, colour: Rgba8) {
    for x in [-0.5, 0.0, 0.5] {
        let [root, point] = [vec2(x - 0.2, 0.75), vec2(x + 0.2, -0.8)];
        canvas.fill(Contour::default().curve([root, vec2(x - 0.6, -0.2), point]), colour);
    }
}

pub(super) fn shield_at(size: f32) -> Contour {
    let half = [(0.0, -0.85), (0.7, -0.62), (0.68, 0.1), (0.45, 0.55), (0.0, 0.92)];
    let other = half.iter().rev().map(|&(x, y)| vec2(-x, y));
    let mut outline = Contour::default();
    outline.polygon(half.into_iter().map(Vec2::from).chain(other).map(|corner| corner * size));
    outline
}

fn flask(canvas: &mut Canvas, colour: Rgba8) {
    canvas.disc(vec2(0.0, 0.28), 0.56, colour);
    canvas.rounded_rect(Rect::new(-0.18, -0.7, 0.18, 0.0), 0.04, colour);
    canvas.line(vec2(-0.26, -0.74), vec2(0.26, -0.74), 0.18, colour);
}
