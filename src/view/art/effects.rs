//! The white shapes that blows, spells and stains are tinted from. Those with a direction point east.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, CellRng, Contour};
use crate::{board::Cell, view::Rgba8};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EffectShape {
    Arrow,
    /// The half of an arrow that shows once it has stuck.
    Shaft,
    /// The trail of a swing.
    Arc,
    Slash,
    Sparks,
    Burst,
    Shield,
    /// Lines left behind by something quick.
    Streaks,
    Hoop,
    Splash,
    Flame,
    Bolt,
    Snowflake,
    Bubbles,
    Crosses,
    Dome,
    Chevrons,
    Spiral,
    Cloud,
}

const WHITE: Rgba8 = Rgba8::WHITE;

fn around(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| Vec2::from_angle(TAU * f32::from(step) / f32::from(count)))
}

fn star(canvas: &mut Canvas, points: u8, inner: f32) {
    let corners = around(2 * points)
        .zip([0.48, inner, 0.36, inner].into_iter().cycle())
        .map(|(way, reach)| way * reach);
    canvas.fill(Contour::default().polygon(corners), WHITE);
}

fn polyline(canvas: &mut Canvas, points: &[(f32, f32)], width: f32) {
    canvas.stroke(Contour::default().through(points.iter().copied().map(Vec2::from)), width, WHITE);
}

impl EffectShape {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        let mut rng = CellRng::at(Cell::new(0, 0), self as u8);
        let middle = Rect::new(-0.28, -0.28, 0.28, 0.28);
        match self {
            Self::Arrow | Self::Shaft => {
                polyline(
                    canvas,
                    &[(-0.44, 0.0), (if self == Self::Arrow { 0.3 } else { 0.0 }, 0.0)],
                    0.04,
                );
                polyline(canvas, &[(-0.46, -0.07), (-0.34, 0.0), (-0.46, 0.07)], 0.05);
                if self == Self::Arrow {
                    canvas.fill(
                        Contour::default().polygon([
                            vec2(0.25, -0.08),
                            vec2(0.48, 0.0),
                            vec2(0.25, 0.08),
                        ]),
                        WHITE,
                    );
                }
            }
            Self::Arc => {
                let edge = |reach: fn(f32) -> f32| {
                    (0..=12)
                        .map(move |step| step as f32 / 12.0)
                        .map(move |it| Vec2::from_angle(1.1 - 2.0 * it) * reach(it))
                };
                canvas.fill(
                    Contour::default()
                        .polygon(edge(|_| 0.48).chain(edge(|it| 0.48 - 0.13 * it).rev())),
                    WHITE,
                );
            }
            Self::Slash => {
                for shift in [-0.07, 0.09] {
                    canvas.fill(
                        Contour::default().curve([
                            vec2(shift - 0.3, 0.4),
                            vec2(shift + 0.2, 0.16),
                            vec2(shift + 0.24, -0.42),
                        ]),
                        WHITE,
                    );
                }
            }
            Self::Sparks => {
                canvas.transformed(Vec2::ZERO, Vec2::X * 0.55, |canvas| star(canvas, 4, 0.1));
                for way in around(9) {
                    canvas.line(way * 0.28, way * rng.between(0.36, 0.48), 0.028, WHITE);
                }
            }
            Self::Burst => star(canvas, 10, 0.19),
            Self::Shield => {
                canvas.stroke(&super::weapons::shield_at(0.42), 0.07, WHITE);
                canvas.fill(&super::weapons::shield_at(0.42), WHITE.faded(0.55));
            }
            Self::Streaks => {
                for (y, from) in [(-0.24, -0.2), (0.0, -0.45), (0.24, -0.3)] {
                    polyline(canvas, &[(from, y), (from + 0.5, y)], 0.05);
                }
            }
            Self::Hoop => canvas.ring(Vec2::ZERO, 0.43, 0.07, WHITE),
            Self::Splash => {
                for size in [0.17, 0.13, 0.1, 0.07, 0.05, 0.04, 0.035, 0.03] {
                    canvas.disc(rng.within(middle) * (1.7 - size * 8.0), size, WHITE);
                }
            }
            Self::Flame => {
                canvas.glow(
                    vec2(0.14, 0.0),
                    Vec2::splat(0.35),
                    &[(0.4, WHITE.faded(0.6)), (1.0, WHITE.faded(0.0))],
                );
                canvas.disc(vec2(0.18, 0.0), 0.17, WHITE);
                let tongues = [
                    (0.16, -0.17),
                    (-0.26, -0.19),
                    (-0.08, -0.07),
                    (-0.49, 0.0),
                    (-0.1, 0.07),
                    (-0.3, 0.2),
                    (0.16, 0.17),
                ];
                canvas.fill(Contour::default().polygon(tongues.map(Vec2::from)), WHITE);
            }
            Self::Bolt => polyline(
                canvas,
                &[
                    (-0.47, 0.0),
                    (-0.25, -0.17),
                    (-0.1, 0.14),
                    (0.1, -0.2),
                    (0.24, 0.13),
                    (0.47, 0.0),
                ],
                0.06,
            ),
            Self::Snowflake => {
                for way in around(6) {
                    canvas.transformed(Vec2::ZERO, way, |canvas| {
                        polyline(canvas, &[(0.0, 0.0), (0.44, 0.0)], 0.05);
                        polyline(canvas, &[(0.36, -0.11), (0.25, 0.0), (0.36, 0.11)], 0.04);
                    });
                }
            }
            Self::Bubbles => {
                for (way, size) in around(5).zip([0.16, 0.09, 0.13, 0.07, 0.11]) {
                    canvas.disc(way * 0.27, size, WHITE.faded(0.5));
                    canvas.ring(way * 0.27, size, 0.035, WHITE);
                }
            }
            Self::Crosses => {
                for (way, size) in around(3).zip([0.15, 0.11, 0.08]) {
                    for arm in [Vec2::X, Vec2::Y] {
                        canvas.line(
                            way * 0.26 - arm * size,
                            way * 0.26 + arm * size,
                            size * 0.7,
                            WHITE,
                        );
                    }
                }
            }
            Self::Dome => {
                canvas.fill(
                    Contour::default().polygon(around(6).map(|way| way * 0.45)),
                    WHITE.faded(0.3),
                );
                canvas.stroke(
                    Contour::default().polygon(around(6).map(|way| way * 0.45)),
                    0.05,
                    WHITE,
                );
            }
            Self::Chevrons => {
                for x in [-0.32, -0.08, 0.16] {
                    polyline(canvas, &[(x, -0.24), (x + 0.22, 0.0), (x, 0.24)], 0.08);
                }
            }
            Self::Spiral => {
                let turns =
                    (0..60).map(|step| Vec2::from_angle(step as f32 * 0.27) * step as f32 / 135.0);
                canvas.stroke(Contour::default().through(turns), 0.06, WHITE);
            }
            Self::Cloud => {
                for way in around(7).chain([Vec2::ZERO]) {
                    canvas.glow(
                        way * rng.between(0.14, 0.24),
                        Vec2::splat(0.26),
                        &[(0.4, WHITE.faded(0.7)), (1.0, WHITE.faded(0.0))],
                    );
                }
            }
        }
    }
}
