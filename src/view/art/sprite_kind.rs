//! Tokens, horses, dropped things, and the white shapes that marks are tinted from.

use std::f32::consts::TAU;

use bevy::math::{Rect, Vec2, vec2};
use tiny_skia::Pixmap;

use super::{
    ThingIcon,
    canvas::{Canvas, Contour},
    land::SHADOW,
    weapons,
};
use crate::{
    rules::{Fighter, SideId, Thing, WeaponLook},
    view::Rgba8,
};

/// Everything that decides what a token's face looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portrait {
    pub side: SideId,
    pub look: WeaponLook,
    pub shield: bool,
    pub down: bool,
}

impl Portrait {
    pub fn of(fighter: &Fighter, things: &[Thing]) -> Self {
        Self {
            side: fighter.side(),
            look: fighter.held_weapons(things).next().map_or(WeaponLook::Fist, |(_, it)| it.look),
            shield: fighter.held_shield(things).is_some(),
            down: !fighter.is_conscious(),
        }
    }
}

/// A square picture. Those with a direction point east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    Token(Portrait),
    /// Lies over the rim of a token, and shows where it faces.
    Pointer(SideId),
    Horse,
    Dropped(ThingIcon),
    Arrow,
    Arrowhead,
    /// Meant to be stretched: its long edges are soft.
    Stroke,
    Disc,
    Ring,
    Reticle,
    Tile,
    Cursor,
    Spark,
}

impl SpriteKind {
    /// How many cells wide it is on the board.
    pub fn span(self) -> f32 {
        match self {
            Self::Pointer(_) | Self::Ring | Self::Reticle => 1.3,
            Self::Horse => 2.0,
            _ => 1.0,
        }
    }

    /// The colour of its edges. Transparent pixels get it too, or filtering would leave a fringe.
    pub fn edge(self) -> Rgba8 {
        match self {
            Self::Token(_) | Self::Pointer(_) | Self::Horse | Self::Dropped(_) => Rgba8::BLACK,
            _ => Rgba8::WHITE,
        }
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
            Self::Token(portrait) => token(canvas, portrait),
            Self::Pointer(side) => {
                let mut tip = Contour::default();
                tip.polygon([
                    vec2(0.28, -0.19),
                    vec2(0.59, 0.0),
                    vec2(0.28, 0.19),
                    vec2(0.35, 0.0),
                ]);
                canvas.stroke(&tip, 0.075, Rgba8::BACKGROUND);
                canvas.fill(&tip, Rgba8::WHITE.mixed(Rgba8::of_side(side), 0.25));
            }
            Self::Horse => horse(canvas),
            Self::Dropped(icon) => {
                canvas.glow(origin, Vec2::splat(0.48), &[(0.5, SHADOW), (1.0, SHADOW.faded(0.0))]);
                canvas.transformed(vec2(0.02, 0.03), Vec2::X * 0.33, |it| {
                    icon.draw(it, Rgba8::BACKGROUND)
                });
                canvas.transformed(origin, Vec2::X * 0.33, |it| icon.draw(it, Rgba8::PARCHMENT));
            }
            Self::Arrow => {
                canvas.line(vec2(-0.44, 0.0), vec2(0.3, 0.0), 0.05, white);
                canvas.fill(&triangle([(0.25, -0.1), (0.48, 0.0), (0.25, 0.1)]), white);
                let fletching = [vec2(-0.45, -0.09), vec2(-0.32, 0.0), vec2(-0.45, 0.09)];
                canvas.stroke(Contour::default().through(fletching), 0.05, white);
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
            Self::Spark => {
                canvas.glow(origin, Vec2::splat(0.5), &[(0.2, white), (1.0, white.faded(0.0))]);
            }
        }
    }
}

fn triangle(corners: [(f32, f32); 3]) -> Contour {
    let mut outline = Contour::default();
    outline.polygon(corners.map(Vec2::from));
    outline
}

/// Sides differ by shape as well as by colour.
fn badge(side: SideId) -> Contour {
    let regular = |corners: u8, radius: f32| {
        (0..corners).map(move |corner| {
            Vec2::from_angle(TAU * (f32::from(corner) / f32::from(corners) - 0.25)) * radius
        })
    };
    let mut outline = Contour::default();
    match side.0 % 4 {
        0 => outline.oval(Vec2::ZERO, Vec2::splat(0.345)),
        1 => outline.rounded(Rect::new(-0.315, -0.315, 0.315, 0.315), [0.11; 4]),
        2 => outline.polygon(regular(6, 0.37)),
        _ => outline.polygon(regular(4, 0.41)),
    };
    outline
}

fn token(canvas: &mut Canvas, Portrait { side, look, shield, down }: Portrait) {
    let greyed =
        |colour: Rgba8| if down { colour.mixed(Rgba8::hex(0x4a463f), 0.62) } else { colour };
    let (outline, rim) = (badge(side), greyed(Rgba8::of_side(side)));
    if !down {
        canvas.transformed(vec2(0.025, 0.045), Vec2::X, |canvas| {
            canvas.stroke(&outline, 0.13, SHADOW)
        });
    }
    canvas.stroke(&outline, 0.115, Rgba8::BACKGROUND.faded(0.8));
    canvas.fill(&outline, Rgba8::of_side(side).mixed(Rgba8::BACKGROUND, 0.82));
    canvas.stroke(&outline, 0.07, rim);
    canvas.transformed(Vec2::ZERO, Vec2::X * 0.235, |it| {
        ThingIcon::Weapon(look).draw(it, greyed(Rgba8::PARCHMENT))
    });
    if shield {
        canvas.transformed(vec2(0.25, 0.22), Vec2::X * 0.16, |canvas| {
            canvas.stroke(&weapons::shield(), 0.4, Rgba8::BACKGROUND);
            canvas.fill(&weapons::shield(), greyed(Rgba8::hex(0xc9ccd0)));
        });
    }
}

fn horse(canvas: &mut Canvas) {
    let (coat, mane) = (Rgba8::hex(0x8a5a32), Rgba8::hex(0x2a1a10));
    let mut body = Contour::default();
    body.oval(vec2(-0.12, 0.0), vec2(0.58, 0.27)).oval(vec2(0.45, 0.0), vec2(0.3, 0.14));
    body.oval(vec2(0.74, 0.0), vec2(0.2, 0.105));
    body.oval(vec2(0.62, -0.11), vec2(0.06, 0.035)).oval(vec2(0.62, 0.11), vec2(0.06, 0.035));
    canvas.stroke(&body, 0.14, SHADOW);
    canvas.stroke(
        Contour::default().curve([vec2(-0.66, 0.0), vec2(-0.82, -0.04), vec2(-0.9, 0.1)]),
        0.11,
        mane,
    );
    canvas.stroke(&body, 0.045, mane);
    canvas.fill(&body, coat);
    canvas.line(vec2(0.22, 0.0), vec2(0.6, 0.0), 0.07, mane);
    canvas.line(vec2(0.72, 0.0), vec2(0.88, 0.0), 0.04, Rgba8::PARCHMENT);
    canvas.rounded_rect(Rect::new(-0.26, -0.27, 0.12, 0.27), 0.05, Rgba8::hex(0x8c2f27));
    canvas.oval(vec2(-0.07, 0.0), vec2(0.16, 0.13), mane.lit(1.7));
}
