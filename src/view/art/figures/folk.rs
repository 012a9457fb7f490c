//! People, goblins and orcs.

use super::{
    brush::{BONE, Brush, INK, STEEL},
    miniature::{ArmorLook, Miniature},
};
use crate::{
    rules::{Figure, WeaponLook},
    view::Rgba8,
};

const LEATHER: Rgba8 = Rgba8::hex(0x94602f);
const MAIL: Rgba8 = Rgba8::hex(0xa3adb5);
const LINEN: Rgba8 = Rgba8::hex(0xf1ead8);

/// What covers its shoulders and arms.
pub fn garment(miniature: Miniature) -> Rgba8 {
    match (miniature.figure, miniature.armor) {
        (Figure::Mage, _) => miniature.livery().mixed(Rgba8::hex(0x5b35a8), 0.7),
        (Figure::Priest, _) => LINEN,
        (_, ArmorLook::None) => miniature.livery(),
        (_, ArmorLook::Leather) => LEATHER,
        (_, ArmorLook::Mail) => MAIL,
        (_, ArmorLook::Plate) => STEEL,
    }
}

/// Two arms, which meet in front on a bow.
pub fn arms(brush: &mut Brush, miniature: Miniature, width: f32, sleeve: Rgba8) {
    let hands = match miniature.weapon {
        Some(WeaponLook::Bow) => [(0.14, 0.1), (0.33, -0.02)],
        _ => [(0.17, 0.27), (0.17, -0.26)],
    };
    for (hand, shoulder) in hands.into_iter().zip([0.24, -0.24]) {
        brush.limb(&[(-0.03, shoulder), hand], width, sleeve);
        brush.ball(hand, (0.052, 0.052), miniature.skin());
    }
}

pub fn human(brush: &mut Brush, miniature: Miniature) {
    let cloth = garment(miniature);
    let cloak = match miniature.figure {
        Figure::Mage | Figure::Priest => cloth.lit(0.8),
        Figure::Rogue => hood(miniature).lit(0.85),
        _ => miniature.livery().lit(0.8),
    };
    brush.symmetric(
        &[(-0.02, 0.25), (-0.2, 0.27), (-0.31, 0.19), (-0.29, 0.09), (-0.36, 0.0)],
        cloak,
    );
    brush.pair(|brush| brush.line(&[(-0.15, 0.1), (-0.27, 0.13)], 0.025, cloak.lit(0.7)));
    if miniature.weapon == Some(WeaponLook::Bow) {
        brush.limb(&[(-0.24, -0.12), (-0.2, 0.16)], 0.09, LEATHER);
        brush.limb(&[(-0.19, 0.2), (-0.18, 0.28)], 0.07, LINEN);
    }
    arms(brush, miniature, 0.11, cloth);
    brush.ball((-0.03, 0.0), (0.15, 0.29), cloth);
    shoulders(brush, miniature);
    head(brush, miniature);
}

fn shoulders(brush: &mut Brush, miniature: Miniature) {
    brush.pair(|brush| match (miniature.figure, miniature.armor) {
        (Figure::Priest, _) => brush.line(&[(-0.15, 0.19), (0.08, 0.19)], 0.06, Rgba8::GOLD),
        (Figure::Mage, _) | (_, ArmorLook::None) => {}
        (_, ArmorLook::Leather) => brush.ball((-0.03, 0.235), (0.085, 0.07), LEATHER.lit(1.15)),
        (_, ArmorLook::Mail) => {
            for ring in [(-0.08, 0.19), (0.01, 0.19), (-0.04, 0.245)] {
                brush.spot(ring, (0.018, 0.018), MAIL.lit(0.5));
            }
        }
        (_, ArmorLook::Plate) => brush.ball((-0.03, 0.24), (0.125, 0.1), STEEL),
    });
}

fn hood(miniature: Miniature) -> Rgba8 {
    miniature.livery().mixed(Rgba8::hex(0x2f4030), 0.62)
}

/// The face shows at the front, under whatever is worn.
pub fn head(brush: &mut Brush, miniature: Miniature) {
    let (skin, hair) = (miniature.skin(), miniature.hair());
    if miniature.has_long_hair {
        brush.limb(&[(-0.08, 0.0), (-0.2, 0.02), (-0.3, -0.02)], 0.085, hair);
    }
    brush.ball((0.19, 0.0), (0.04, 0.032), skin);
    brush.ball((0.055, 0.0), (0.135, 0.128), skin);
    brush.eyes((0.148, 0.052), 0.017, INK);
    match (miniature.figure, miniature.armor) {
        (Figure::Mage, _) => {
            let felt = garment(miniature);
            brush.ball((-0.06, 0.0), (0.205, 0.215), felt.lit(0.85));
            brush.spot((-0.05, 0.0), (0.135, 0.135), Rgba8::GOLD);
            brush.shape(
                &[
                    (0.05, 0.0),
                    (0.01, 0.09),
                    (-0.09, 0.1),
                    (-0.27, 0.05),
                    (-0.43, 0.09),
                    (-0.3, -0.03),
                    (-0.09, -0.1),
                    (0.01, -0.09),
                ],
                felt.lit(1.25),
            );
        }
        (Figure::Priest, _) => {
            brush.ball((-0.02, 0.0), (0.14, 0.145), LINEN);
            brush.line(&[(-0.11, 0.0), (0.07, 0.0)], 0.045, Rgba8::GOLD.lit(0.85));
            brush.line(&[(0.005, -0.07), (0.005, 0.07)], 0.045, Rgba8::GOLD.lit(0.85));
        }
        (Figure::Rogue, _) => {
            brush.symmetric(
                &[(0.11, 0.0), (0.13, 0.11), (0.02, 0.155), (-0.1, 0.12), (-0.25, 0.0)],
                hood(miniature).lit(1.2),
            );
            brush.line(&[(0.09, 0.0), (-0.2, 0.0)], 0.02, INK.faded(0.5));
        }
        (_, ArmorLook::Mail | ArmorLook::Plate) => {
            brush.ball((-0.005, 0.0), (0.135, 0.14), STEEL);
            brush.limb(&[(0.1, 0.0), (0.19, 0.0)], 0.03, STEEL);
            let crest =
                if miniature.armor == ArmorLook::Plate { (-0.26, 0.07) } else { (-0.1, 0.035) };
            brush.limb(&[(0.06, 0.0), (crest.0, 0.0)], crest.1, miniature.livery());
        }
        _ => brush.ball((-0.01, 0.0), (0.125, 0.135), hair),
    }
}

pub fn greenskin(brush: &mut Brush, miniature: Miniature) {
    let (skin, is_orc) = (miniature.skin(), miniature.figure == Figure::Orc);
    brush.scaled(miniature.stature(), |brush| {
        arms(brush, miniature, if is_orc { 0.14 } else { 0.08 }, skin);
        brush.ball(
            (-0.07, 0.0),
            (0.17, if is_orc { 0.3 } else { 0.24 }),
            garment(miniature).lit(0.85),
        );
        if is_orc {
            brush.pair(|brush| {
                brush.shape(&[(-0.1, 0.25), (-0.12, 0.42), (0.01, 0.27)], BONE);
                brush.ball((-0.05, 0.24), (0.1, 0.08), MAIL.lit(0.6));
                brush.shape(&[(0.16, 0.04), (0.33, 0.11), (0.15, 0.12)], BONE);
            });
        } else {
            brush.pair(|brush| brush.shape(&[(0.13, 0.1), (-0.1, 0.46), (-0.04, 0.1)], skin));
            brush.symmetric(&[(0.18, 0.045), (0.35, 0.0)], skin);
        }
        brush.ball((0.06, 0.0), (0.16, 0.15), skin);
        brush.eyes(
            (0.15, 0.065),
            0.028,
            if is_orc { Rgba8::hex(0x8c1810) } else { Rgba8::hex(0xffee66) },
        );
        if is_orc {
            brush.line(&[(0.06, 0.0), (-0.22, 0.0)], 0.075, INK);
        }
    });
}
