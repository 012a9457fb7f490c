//! Weapons, with the hand at the origin, and shields.

use bevy::math::{Vec2, vec2};

use super::{
    brush::{BONE, Brush, STEEL, WOOD},
    miniature::Miniature,
};
use crate::{
    rules::WeaponLook,
    view::{Rgba8, art::canvas::Canvas},
};

pub fn weapon(canvas: &mut Canvas, look: WeaponLook) {
    let brush = &mut Brush(canvas);
    match look {
        WeaponLook::Sword => blade(brush, 0.52),
        WeaponLook::Dagger => blade(brush, 0.28),
        WeaponLook::Axe => {
            brush.limb(&[(-0.1, 0.0), (0.42, 0.0)], 0.045, WOOD);
            brush.shape(
                &[
                    (0.27, -0.04),
                    (0.38, -0.04),
                    (0.39, 0.06),
                    (0.48, 0.17),
                    (0.33, 0.22),
                    (0.18, 0.17),
                    (0.27, 0.06),
                ],
                STEEL,
            );
        }
        WeaponLook::Mace => {
            brush.limb(&[(-0.1, 0.0), (0.32, 0.0)], 0.055, WOOD);
            let spike = |corner: i32| {
                let reach = if corner % 2 == 0 { 0.125 } else { 0.085 };
                (vec2(0.35, 0.0)
                    + Vec2::from_angle(corner as f32 * std::f32::consts::TAU / 16.0) * reach)
                    .into()
            };
            brush.shape(&Vec::from_iter((0..16).map(spike)), STEEL.lit(0.8));
        }
        WeaponLook::Spear => {
            brush.limb(&[(-0.5, 0.0), (0.42, 0.0)], 0.04, WOOD.lit(1.2));
            brush.symmetric(&[(0.36, 0.015), (0.44, 0.06), (0.63, 0.0)], STEEL);
        }
        WeaponLook::Bow => {
            brush.line(&[(-0.1, -0.37), (-0.2, 0.0), (-0.1, 0.37)], 0.018, BONE);
            brush.limb(
                &[
                    (-0.1, -0.37),
                    (0.0, -0.25),
                    (0.05, -0.1),
                    (0.05, 0.1),
                    (0.0, 0.25),
                    (-0.1, 0.37),
                ],
                0.045,
                WOOD.lit(1.3),
            );
            brush.limb(&[(-0.18, 0.0), (0.18, 0.0)], 0.018, BONE);
            brush.symmetric(&[(0.16, 0.04), (0.27, 0.0)], STEEL);
        }
        WeaponLook::Fist => {}
        WeaponLook::Claws | WeaponLook::Bite | WeaponLook::Horns | WeaponLook::Sting => {
            for y in [-0.05, 0.0, 0.05] {
                brush.limb(&[(0.04, y / 2.0), (0.2, y)], 0.018, BONE);
            }
        }
    }
}

fn blade(brush: &mut Brush, length: f32) {
    brush.symmetric(
        &[(0.07, 0.04), (length - 0.09, 0.036), (length, 0.0)],
        STEEL.mixed(Rgba8::WHITE, 0.4),
    );
    brush.line(&[(0.1, 0.0), (length - 0.1, 0.0)], 0.014, STEEL.lit(0.65));
    brush.limb(&[(0.065, -0.085), (0.065, 0.085)], 0.035, Rgba8::GOLD);
}

pub fn shield(brush: &mut Brush, miniature: Miniature) {
    let along = Vec2::from_angle(-0.6) * miniature.stature();
    brush.0.transformed(vec2(0.21, -0.25) * miniature.stature(), along, |canvas| {
        let brush = &mut Brush(canvas);
        brush.ball((0.0, 0.0), (0.125, 0.205), STEEL);
        brush.spot((0.0, 0.0), (0.09, 0.168), miniature.livery());
        brush.ball((0.01, 0.0), (0.035, 0.048), STEEL);
    });
}
