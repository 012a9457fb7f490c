//! Bats, dragons and wraiths.

use super::brush::{BONE, Brush, INK, Point};
use crate::view::Rgba8;

/// A membrane on fingers that fan out from a wrist.
fn wing(
    brush: &mut Brush,
    shoulder: Point,
    wrist: Point,
    tips: [Point; 3],
    hip: Point,
    colour: Rgba8,
) {
    let mut edge = vec![shoulder, wrist];
    for (tip, next) in tips.into_iter().zip([tips[1], tips[2], hip]) {
        let hollow = |tip: f32, next: f32, wrist: f32| 0.38 * (tip + next) + 0.24 * wrist;
        edge.extend([tip, (hollow(tip.0, next.0, wrist.0), hollow(tip.1, next.1, wrist.1))]);
    }
    edge.push(hip);
    brush.shape(&edge, colour.mixed(BONE, 0.22));
    for tip in tips {
        brush.line(&[wrist, tip], 0.022, colour.lit(0.5));
    }
    brush.limb(&[shoulder, wrist, tips[0]], 0.035, colour);
}

pub fn bat(brush: &mut Brush, coat: Rgba8) {
    brush.pair(|brush| {
        wing(
            brush,
            (0.08, 0.05),
            (0.22, 0.28),
            [(0.04, 0.58), (-0.16, 0.42), (-0.22, 0.22)],
            (-0.16, 0.04),
            coat,
        );
        brush.shape(&[(0.2, 0.02), (0.37, 0.12), (0.16, 0.1)], coat.lit(0.8));
    });
    brush.ball((-0.03, 0.0), (0.17, 0.09), coat.lit(0.7));
    brush.ball((0.16, 0.0), (0.09, 0.09), coat.lit(0.85));
    brush.eyes((0.2, 0.04), 0.021, Rgba8::hex(0xff5040));
}

/// A dragon has four legs and horns. A wyvern is slighter, and has a sting.
pub fn drake(brush: &mut Brush, scales: Rgba8, is_dragon: bool) {
    brush.scaled(if is_dragon { 1.08 } else { 0.92 }, |brush| {
        let tail = [(-0.2, 0.0), (-0.45, 0.0), (-0.6, 0.08), (-0.62, 0.22)];
        brush.limb(&tail, 0.06, scales);
        brush.shape(
            &[(-0.7, 0.19), (-0.6, 0.38), (-0.53, 0.18)],
            if is_dragon { scales } else { Rgba8::hex(0xf2e23c) },
        );
        brush.pair(|brush| {
            if is_dragon {
                brush.limb(&[(0.14, 0.08), (0.3, 0.17), (0.38, 0.15)], 0.06, scales.lit(0.8));
            }
            wing(
                brush,
                (0.06, 0.08),
                (0.24, 0.4),
                [(-0.04, 0.68), (-0.3, 0.52), (-0.36, 0.27)],
                (-0.2, 0.06),
                scales.lit(0.9),
            );
        });
        brush.limb(&[(0.1, 0.0), (0.42, 0.0)], 0.1, scales);
        brush.ball((-0.06, 0.0), (0.27, if is_dragon { 0.15 } else { 0.11 }), scales);
        for x in [-0.36, -0.24, -0.12, 0.0, 0.12, 0.24] {
            brush.spot((x, 0.0), (0.04, 0.024), Rgba8::GOLD);
        }
        if is_dragon {
            brush.pair(|brush| brush.shape(&[(0.46, 0.04), (0.27, 0.16), (0.4, 0.03)], BONE));
        }
        brush.symmetric(&[(0.37, 0.05), (0.46, 0.1), (0.66, 0.04)], scales.lit(1.15));
        brush.eyes((0.51, 0.048), 0.021, Rgba8::hex(0xfff070));
    });
}

pub fn wraith(brush: &mut Brush) {
    const SHROUD: Rgba8 = Rgba8::hex(0xa9dfe6);
    brush.pair(|brush| {
        brush.limb(&[(0.3, 0.25), (0.45, 0.2)], 0.025, BONE);
        brush.shape(&[(0.05, 0.12), (0.34, 0.2), (0.27, 0.34), (-0.05, 0.28)], SHROUD.lit(0.75));
    });
    brush.symmetric(
        &[
            (0.1, 0.2),
            (-0.06, 0.3),
            (-0.42, 0.33),
            (-0.26, 0.19),
            (-0.56, 0.14),
            (-0.32, 0.05),
            (-0.64, 0.0),
        ],
        SHROUD.lit(0.85),
    );
    brush.symmetric(
        &[(0.25, 0.07), (0.15, 0.17), (-0.03, 0.15), (-0.26, 0.0)],
        SHROUD.mixed(Rgba8::WHITE, 0.5),
    );
    brush.spot((0.155, 0.0), (0.09, 0.115), INK);
    brush.eyes((0.17, 0.05), 0.027, Rgba8::hex(0x7cffff));
}
