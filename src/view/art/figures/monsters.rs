//! The walking dead, and the giants.

use super::{
    brush::{BONE, Brush, INK},
    folk::arms,
    miniature::Miniature,
};
use crate::{rules::Figure, view::Rgba8};

pub fn skeleton(brush: &mut Brush, miniature: Miniature) {
    let bone = miniature.skin().mixed(BONE, 0.5);
    brush.limb(&[(0.0, 0.0), (-0.33, 0.0)], 0.04, bone);
    for (x, reach) in [(-0.26, 0.13), (-0.16, 0.19), (-0.05, 0.25)] {
        brush.limb(
            &[(x + 0.05, -reach), (x, -reach / 2.0), (x, reach / 2.0), (x + 0.05, reach)],
            0.04,
            bone,
        );
    }
    arms(brush, miniature, 0.045, bone);
    skull(brush, 0.1, bone);
}

pub fn skull(brush: &mut Brush, x: f32, bone: Rgba8) {
    brush.symmetric(&[(x, 0.08), (x + 0.2, 0.07)], bone);
    brush.ball((x, 0.0), (0.145, 0.14), bone);
    brush.eyes((x + 0.055, 0.06), 0.044, INK);
    for y in [-0.03, 0.03] {
        brush.line(&[(x + 0.16, y), (x + 0.2, y)], 0.016, INK);
    }
}

fn talons(brush: &mut Brush, (x, y): (f32, f32), length: f32) {
    for spread in [-0.055, 0.0, 0.055] {
        brush.limb(&[(x, y + spread / 2.0), (x + length, y + spread)], 0.018, BONE);
    }
}

/// A zombie reaches straight ahead, and a ghoul crouches.
pub fn corpse(brush: &mut Brush, miniature: Miniature) {
    let skin = miniature.skin();
    if miniature.figure == Figure::Ghoul {
        brush.pair(|brush| {
            brush.limb(&[(-0.22, 0.08), (-0.16, 0.27), (-0.38, 0.24)], 0.06, skin);
            talons(brush, (0.3, 0.25), 0.17);
            brush.limb(&[(0.0, 0.14), (0.07, 0.35), (0.3, 0.25)], 0.06, skin);
            brush.shape(&[(0.2, 0.08), (0.06, 0.2), (0.1, 0.05)], skin);
        });
        brush.ball((-0.08, 0.0), (0.22, 0.17), skin.lit(0.9));
        for x in [-0.22, -0.13, -0.04] {
            brush.spot((x, 0.0), (0.026, 0.035), skin.lit(0.5));
        }
        brush.ball((0.19, 0.0), (0.125, 0.105), skin);
        return brush.eyes((0.25, 0.05), 0.027, Rgba8::hex(0xe02818));
    }
    let rags = miniature.livery().mixed(Rgba8::hex(0x4a4034), 0.6);
    brush.symmetric(
        &[(0.0, 0.24), (-0.26, 0.25), (-0.18, 0.15), (-0.32, 0.09), (-0.2, 0.0)],
        rags.lit(0.8),
    );
    for (y, reach) in [(0.21, 0.46), (-0.21, 0.39)] {
        brush.limb(&[(0.0, y), (reach, y * 0.8)], 0.085, skin);
        brush.ball((reach, y * 0.8), (0.065, 0.058), skin);
    }
    brush.ball((-0.04, 0.0), (0.14, 0.28), rags);
    brush.spot((-0.06, -0.19), (0.06, 0.05), Rgba8::hex(0x7a1c14));
    brush.ball((0.06, 0.02), (0.14, 0.135), skin);
    brush.spot((0.0, 0.06), (0.065, 0.055), Rgba8::hex(0xc4686c));
    brush.eyes((0.15, 0.055), 0.024, BONE);
}

/// An ogre is all belly, and a troll all arms.
pub fn giant(brush: &mut Brush, miniature: Miniature) {
    let skin = miniature.skin();
    brush.scaled(miniature.stature(), |brush| {
        if miniature.figure == Figure::Troll {
            brush.pair(|brush| {
                talons(brush, (0.3, 0.25), 0.12);
                brush.limb(&[(-0.05, 0.2), (0.08, 0.32), (0.29, 0.25)], 0.11, skin);
            });
            brush.ball((-0.08, 0.0), (0.21, 0.27), skin);
            for wart in [(-0.17, 0.13), (-0.06, 0.19), (-0.12, -0.16), (-0.21, -0.07)] {
                brush.spot(wart, (0.035, 0.03), Rgba8::hex(0x35522c));
            }
            brush.pair(|brush| brush.shape(&[(0.15, 0.07), (0.04, 0.2), (0.07, 0.05)], skin));
            brush.ball((0.13, 0.0), (0.11, 0.1), skin.lit(1.12));
            brush.ball((0.27, 0.0), (0.075, 0.036), skin.lit(1.12));
            brush.limb(&[(0.09, 0.0), (-0.16, 0.0)], 0.06, Rgba8::hex(0xb5461e));
            return brush.eyes((0.19, 0.055), 0.02, Rgba8::hex(0xffe050));
        }
        brush.ball((0.05, 0.0), (0.24, 0.23), skin);
        arms(brush, miniature, 0.15, skin);
        brush.ball((-0.08, 0.0), (0.19, 0.32), skin);
        brush.limb(&[(-0.22, -0.1), (0.06, -0.2)], 0.09, miniature.livery().lit(0.7));
        brush.pair(|brush| brush.shape(&[(0.11, 0.02), (0.22, 0.07), (0.1, 0.08)], BONE));
        brush.ball((0.03, 0.0), (0.115, 0.11), skin.lit(1.06));
        brush.eyes((0.095, 0.045), 0.018, INK);
        brush.spot((-0.04, 0.0), (0.05, 0.04), INK);
    });
}

pub fn golem(brush: &mut Brush, stone: Rgba8) {
    const GLOW: Rgba8 = Rgba8::hex(0x6cf0ff);
    let block = |brush: &mut Brush, (x, y): (f32, f32), (long, wide): (f32, f32), light: f32| {
        let corners = |inset: f32| {
            [(-1.0, -1.0), (1.0, -0.9), (0.92, 1.0), (-0.95, 0.92)]
                .map(|(a, b)| (x + a * (long - inset), y + b * (wide - inset)))
        };
        brush.shape(&corners(0.0), stone.lit(light));
    };
    brush.pair(|brush| {
        block(brush, (0.13, 0.37), (0.14, 0.08), 0.8);
        block(brush, (0.35, 0.35), (0.12, 0.12), 1.08);
    });
    block(brush, (-0.11, 0.0), (0.22, 0.28), 0.88);
    brush.pair(|brush| block(brush, (-0.09, 0.35), (0.16, 0.14), 1.1));
    brush.line(&[(-0.3, -0.12), (-0.2, 0.0), (-0.27, 0.08), (-0.17, 0.17)], 0.03, GLOW);
    block(brush, (0.07, 0.0), (0.14, 0.13), 1.25);
    brush.eyes((0.15, 0.06), 0.032, GLOW);
}
