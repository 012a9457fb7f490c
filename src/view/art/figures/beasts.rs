//! Animals that walk.

use super::brush::{BONE, Brush, INK};
use crate::view::{Rgba8, art::canvas::Canvas};

const PINK: Rgba8 = Rgba8::hex(0xe8a0a0);

/// Four paws, with the fore ones at `front`.
fn paws(brush: &mut Brush, [back, front]: [f32; 2], out: f32, size: f32, coat: Rgba8) {
    brush.pair(|brush| {
        for x in [back, front] {
            brush.ball((x, out), (size * 1.5, size), coat.lit(0.8));
        }
    });
}

pub fn rat(brush: &mut Brush, coat: Rgba8) {
    brush.limb(
        &[(-0.22, 0.0), (-0.38, 0.05), (-0.43, 0.18), (-0.33, 0.3), (-0.17, 0.32)],
        0.035,
        PINK,
    );
    paws(brush, [-0.14, 0.12], 0.15, 0.035, PINK);
    brush.ball((-0.05, 0.0), (0.23, 0.15), coat);
    brush.symmetric(&[(0.1, 0.09), (0.22, 0.1), (0.42, 0.0)], coat.lit(1.1));
    brush.pair(|brush| {
        brush.ball((0.16, 0.115), (0.06, 0.06), PINK);
        brush.line(&[(0.35, 0.03), (0.4, 0.14)], 0.012, BONE);
    });
    brush.eyes((0.28, 0.04), 0.02, Rgba8::hex(0xd01810));
    brush.spot((0.42, 0.0), (0.028, 0.028), PINK);
}

pub fn wolf(brush: &mut Brush, coat: Rgba8) {
    brush.shape(
        &[(-0.28, -0.04), (-0.44, -0.05), (-0.6, 0.1), (-0.42, 0.09), (-0.28, 0.05)],
        coat.lit(1.1),
    );
    paws(brush, [-0.22, 0.16], 0.16, 0.045, coat);
    brush.ball((-0.1, 0.0), (0.26, 0.135), coat);
    brush.symmetric(
        &[(-0.07, 0.0), (-0.06, 0.12), (0.0, 0.11), (0.02, 0.2), (0.24, 0.1)],
        coat.lit(1.12),
    );
    brush.line(&[(-0.3, 0.0), (0.1, 0.0)], 0.08, coat.lit(0.58));
    brush.symmetric(&[(0.16, 0.07), (0.26, 0.125), (0.37, 0.06), (0.54, 0.035)], coat.lit(1.2));
    brush.pair(|brush| brush.shape(&[(0.27, 0.06), (0.13, 0.19), (0.17, 0.04)], coat.lit(0.6)));
    brush.eyes((0.34, 0.05), 0.022, Rgba8::hex(0x5a3c00));
    brush.spot((0.54, 0.0), (0.035, 0.038), INK);
}

pub fn boar(brush: &mut Brush, coat: Rgba8) {
    brush.limb(&[(-0.35, 0.0), (-0.45, 0.02), (-0.43, 0.09)], 0.025, coat);
    paws(brush, [-0.22, 0.1], 0.21, 0.045, coat.lit(0.6));
    brush.ball((-0.07, 0.0), (0.31, 0.215), coat);
    brush.pair(|brush| brush.limb(&[(0.35, 0.08), (0.41, 0.18), (0.53, 0.16)], 0.04, BONE));
    brush.symmetric(&[(0.1, 0.13), (0.21, 0.17), (0.44, 0.07)], coat.lit(1.15));
    brush.ball((0.45, 0.0), (0.045, 0.078), PINK);
    brush.pair(|brush| brush.shape(&[(0.22, 0.1), (0.12, 0.26), (0.12, 0.1)], coat.lit(0.7)));
    brush.line(
        &[(-0.3, 0.0), (-0.2, 0.03), (-0.12, -0.03), (-0.03, 0.03), (0.06, -0.03), (0.18, 0.0)],
        0.06,
        INK.faded(0.8),
    );
    brush.eyes((0.3, 0.07), 0.02, INK);
}

pub fn lion(brush: &mut Brush, coat: Rgba8) {
    const MANE: Rgba8 = Rgba8::hex(0x94481a);
    brush.limb(&[(-0.36, 0.0), (-0.5, 0.04), (-0.52, 0.2)], 0.035, coat);
    brush.ball((-0.51, 0.23), (0.05, 0.06), MANE);
    paws(brush, [-0.28, 0.33], 0.18, 0.06, coat.lit(1.2));
    brush.ball((-0.14, 0.0), (0.29, 0.16), coat);
    let tufts = (0..24).map(|tuft| {
        let (sin, cos) = (tuft as f32 * std::f32::consts::TAU / 24.0).sin_cos();
        let reach = if tuft % 2 == 0 { 0.29 } else { 0.22 };
        (0.15 + cos * reach * 0.9, sin * reach)
    });
    brush.shape(&Vec::from_iter(tufts), MANE);
    brush.pair(|brush| brush.ball((0.17, 0.115), (0.04, 0.04), coat));
    brush.ball((0.27, 0.0), (0.135, 0.125), coat);
    brush.ball((0.4, 0.0), (0.065, 0.07), BONE);
    brush.spot((0.43, 0.0), (0.028, 0.036), INK);
    brush.eyes((0.32, 0.06), 0.02, INK);
}

pub fn bear(brush: &mut Brush, coat: Rgba8) {
    brush.pair(|brush| {
        for y in [0.22, 0.27, 0.32] {
            brush.limb(&[(0.3, y), (0.41, y)], 0.016, BONE);
        }
    });
    paws(brush, [-0.3, 0.22], 0.27, 0.085, coat);
    brush.ball((-0.47, 0.0), (0.05, 0.055), coat);
    brush.ball((-0.14, 0.0), (0.33, 0.28), coat);
    brush.ball((0.06, 0.0), (0.2, 0.26), coat.lit(1.06));
    brush.pair(|brush| brush.ball((0.24, 0.15), (0.06, 0.06), coat.lit(0.75)));
    brush.ball((0.32, 0.0), (0.155, 0.15), coat.lit(1.15));
    brush.ball((0.47, 0.0), (0.075, 0.072), Rgba8::hex(0xd9b585));
    brush.spot((0.52, 0.0), (0.032, 0.04), INK);
    brush.eyes((0.39, 0.075), 0.02, INK);
}

pub fn spider(brush: &mut Brush, coat: Rgba8, is_curled: bool) {
    let legs = [
        [(0.3, 0.2), (0.55, 0.2)],
        [(0.22, 0.36), (0.38, 0.52)],
        [(-0.03, 0.38), (-0.14, 0.56)],
        [(-0.22, 0.33), (-0.5, 0.4)],
    ];
    brush.pair(|brush| {
        for [knee, foot] in legs {
            let foot = if is_curled { (knee.0 - 0.14, knee.1 * 0.7) } else { foot };
            brush.limb(&[(0.1, 0.05), knee, foot], 0.042, coat.lit(1.5));
        }
        brush.limb(&[(0.25, 0.05), (0.35, 0.07), (0.39, 0.03)], 0.025, BONE);
    });
    brush.ball((-0.18, 0.0), (0.22, 0.185), coat);
    brush.symmetric(&[(-0.3, 0.075), (-0.18, 0.012), (-0.06, 0.075)], Rgba8::hex(0xf03c28));
    brush.ball((0.14, 0.0), (0.135, 0.115), coat.lit(1.15));
    brush.eyes((0.22, 0.035), 0.024, Rgba8::hex(0xff5040));
    brush.eyes((0.17, 0.075), 0.016, Rgba8::hex(0xff5040));
}

pub fn horse(canvas: &mut Canvas) {
    let (brush, coat, mane) = (&mut Brush(canvas), Rgba8::hex(0x9a6538), Rgba8::hex(0x33200f));
    brush.limb(&[(-0.62, 0.0), (-0.8, -0.03), (-0.9, 0.09)], 0.09, mane);
    paws(brush, [-0.45, 0.3], 0.22, 0.05, coat.lit(0.6));
    brush.ball((-0.12, 0.0), (0.56, 0.24), coat);
    brush.limb(&[(0.3, 0.0), (0.62, 0.0)], 0.19, coat);
    brush.pair(|brush| brush.shape(&[(0.66, 0.04), (0.55, 0.16), (0.58, 0.03)], coat.lit(0.8)));
    brush.ball((0.76, 0.0), (0.18, 0.092), coat.lit(1.1));
    brush.line(&[(0.24, 0.0), (0.64, 0.0)], 0.065, mane);
    brush.line(&[(0.74, 0.0), (0.88, 0.0)], 0.04, BONE);
    brush.symmetric(&[(-0.3, 0.27), (0.12, 0.27)], Rgba8::hex(0x9c342a));
    brush.ball((-0.09, 0.0), (0.16, 0.125), mane.lit(1.8));
}
