//! Those who lie on the ground.

use bevy::math::{Vec2, vec2};

use super::{
    brush::{BONE, Brush},
    folk,
    miniature::Miniature,
    monsters,
};
use crate::{rules::Figure, view::Rgba8};

/// One who walks upright, at full length.
pub fn sprawled(brush: &mut Brush, miniature: Miniature) {
    let skin = miniature.skin();
    match miniature.figure {
        Figure::Skeleton => {
            for bone in [
                [(-0.36, -0.2), (-0.1, -0.28)],
                [(-0.3, 0.26), (-0.02, 0.12)],
                [(-0.28, -0.05), (-0.06, 0.02)],
                [(0.1, 0.3), (0.3, 0.22)],
                [(-0.2, -0.16), (-0.16, 0.12)],
            ] {
                brush.limb(&bone, 0.045, BONE);
            }
            monsters::skull(brush, 0.16, BONE);
        }
        Figure::Golem => {
            for (x, y, size) in [
                (-0.3, -0.2, 0.14),
                (0.25, 0.26, 0.12),
                (-0.22, 0.24, 0.1),
                (0.3, -0.22, 0.09),
                (0.0, 0.0, 0.22),
            ] {
                brush.shape(
                    &[
                        (x - size, y - size / 2.0),
                        (x + size / 2.0, y - size),
                        (x + size, y + size / 2.0),
                        (x - size / 2.0, y + size),
                    ],
                    skin,
                );
            }
        }
        figure => brush.scaled(miniature.stature().min(1.2), |brush| {
            let is_human =
                matches!(figure, Figure::Person | Figure::Rogue | Figure::Mage | Figure::Priest);
            let cloth = if is_human { folk::garment(miniature) } else { skin };
            for leg in [
                [(-0.1, 0.06), (-0.3, 0.17), (-0.47, 0.13)],
                [(-0.1, -0.06), (-0.3, -0.08), (-0.48, -0.16)],
            ] {
                brush.limb(&leg, 0.095, Rgba8::hex(0x5c4a38));
            }
            for arm in [
                [(0.15, 0.13), (0.2, 0.3), (0.38, 0.32)],
                [(0.15, -0.13), (0.06, -0.29), (-0.1, -0.33)],
            ] {
                brush.limb(&arm, 0.075, cloth);
                brush.ball(arm[2], (0.045, 0.045), skin);
            }
            brush.ball((0.04, 0.0), (0.21, 0.16), cloth);
            brush.line(&[(-0.09, -0.12), (-0.09, 0.12)], 0.07, miniature.livery());
            if is_human {
                brush.0.transformed(vec2(0.3, 0.0), Vec2::from_angle(-1.3) * 0.82, |canvas| {
                    folk::head(&mut Brush(canvas), miniature)
                });
            } else {
                brush.ball((0.32, 0.0), (0.12, 0.115), skin);
            }
        }),
    }
}

/// What shows from under a beast that has rolled on its side.
pub fn legs_out(brush: &mut Brush, miniature: Miniature) {
    if matches!(
        miniature.figure,
        Figure::Rat | Figure::Wolf | Figure::Boar | Figure::Lion | Figure::Bear
    ) {
        for x in [-0.26, -0.16, 0.06, 0.16] {
            brush.limb(&[(x, 0.05), (x + 0.05, 0.38)], 0.06, miniature.skin().lit(0.85));
        }
    }
}
