//! Miniatures, horses, dropped things, and the white shapes that marks are tinted from.

use bevy::math::{Rect, Vec2, vec2};
use tiny_skia::Pixmap;

use super::{
    EffectShape, Miniature, ThingIcon,
    canvas::{Canvas, Contour},
    figures,
    land::SHADOW,
};
use crate::{
    rules::{SideId, WeaponLook},
    view::Rgba8,
};

/// A square picture. Those with a direction point east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    /// A whole miniature on its base, facing south, for a list.
    Portrait(Miniature),
    Base(SideId),
    /// A notch in the rim of a base, where its fighter faces.
    Pointer(SideId),
    Body(Miniature),
    Weapon(WeaponLook),
    Horse,
    Effect(EffectShape),
    Dropped(ThingIcon),
    Arrowhead,
    /// Meant to be stretched: its long edges are soft.
    Stroke,
    Disc,
    Ring,
    Reticle,
    Tile,
    Cursor,
}

impl SpriteKind {
    /// How many cells wide it is on the board.
    pub fn span(self) -> f32 {
        match self {
            Self::Pointer(_) | Self::Ring | Self::Reticle => 1.3,
            Self::Portrait(_) | Self::Base(_) => 1.2,
            Self::Body(_) => 1.6,
            Self::Weapon(_) => 1.4,
            Self::Horse => 2.0,
            _ => 1.0,
        }
    }

    /// Whether it has colours of its own. Any other is white, to be tinted.
    pub fn is_coloured(self) -> bool {
        use SpriteKind::*;
        matches!(
            self,
            Portrait(_) | Base(_) | Pointer(_) | Body(_) | Weapon(_) | Horse | Dropped(_)
        )
    }

    /// The colour of its edges. Transparent pixels get it too, or filtering would leave a fringe.
    pub fn edge(self) -> Rgba8 {
        if self.is_coloured() { Rgba8::BLACK } else { Rgba8::WHITE }
    }

    pub fn paint(self, pixels: u32) -> Pixmap {
        let window = Rect::from_center_size(Vec2::ZERO, Vec2::splat(self.span()));
        let mut canvas = Canvas::new(window, pixels as f32 / self.span());
        self.draw(&mut canvas);
        canvas.finish()
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        let (origin, white) = (Vec2::ZERO, Rgba8::WHITE);
        let cell = Rect::new(-0.45, -0.45, 0.45, 0.45);
        match self {
            Self::Portrait(miniature) => {
                let fits =
                    if miniature.is_mounted { 0.7 } else { 1.0 / miniature.stature().max(1.08) };
                canvas.transformed(vec2(0.0, -0.04), Vec2::X * fits * 1.04, |canvas| {
                    draw_miniature(canvas, miniature, Vec2::Y)
                });
            }
            Self::Base(side) => figures::base(canvas, side),
            Self::Pointer(side) => {
                let tip = triangle([(0.39, -0.15), (0.58, 0.0), (0.39, 0.15)]);
                canvas.stroke(&tip, 0.04, Rgba8::BACKGROUND);
                canvas.fill(&tip, Rgba8::of_side(side));
            }
            Self::Body(miniature) => figures::body(canvas, miniature),
            Self::Weapon(look) => figures::weapon(canvas, look),
            Self::Horse => figures::horse(canvas),
            Self::Effect(shape) => shape.draw(canvas),
            Self::Dropped(icon) => {
                canvas.glow(origin, Vec2::splat(0.48), &[(0.5, SHADOW), (1.0, SHADOW.faded(0.0))]);
                canvas.transformed(vec2(0.02, 0.03), Vec2::X * 0.33, |it| {
                    icon.draw(it, Rgba8::BACKGROUND)
                });
                canvas.transformed(origin, Vec2::X * 0.33, |it| icon.draw(it, Rgba8::PARCHMENT));
            }
            Self::Arrowhead => {
                canvas.fill(&triangle([(-0.42, -0.4), (0.45, 0.0), (-0.42, 0.4)]), white);
            }
            Self::Stroke => canvas.block(Rect::new(-0.5, -0.25, 0.5, 0.25), white),
            Self::Disc => canvas.disc(origin, 0.45, white),
            Self::Ring => {
                canvas.disc(origin, 0.57, white.faded(0.22));
                canvas.ring(origin, 0.57, 0.06, white);
            }
            Self::Reticle => {
                canvas.ring(origin, 0.5, 0.045, white);
                for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    canvas.line(direction * 0.38, direction * 0.6, 0.06, white);
                }
            }
            Self::Tile => canvas.rounded_rect(cell, 0.14, white),
            Self::Cursor => {
                canvas.stroke(Contour::default().rounded(cell, [0.14; 4]), 0.055, white)
            }
        }
    }
}

fn triangle(corners: [(f32, f32); 3]) -> Contour {
    let mut outline = Contour::default();
    outline.polygon(corners.map(Vec2::from));
    outline
}

/// All the parts of a miniature at rest, as the board stacks them.
pub(super) fn draw_miniature(canvas: &mut Canvas, miniature: Miniature, direction: Vec2) {
    if !miniature.is_lying {
        canvas.transformed(Vec2::ZERO, direction, |canvas| {
            SpriteKind::Pointer(miniature.side).draw(canvas)
        });
        figures::base(canvas, miniature.side);
    }
    canvas.transformed(Vec2::ZERO, direction, |canvas| {
        if miniature.is_mounted {
            figures::horse(canvas);
        }
        figures::body(canvas, miniature);
        if let Some(look) = miniature.weapon_in_hand() {
            canvas.transformed(miniature.hand(), Vec2::X * miniature.stature(), |canvas| {
                figures::weapon(canvas, look)
            });
        }
    });
}
