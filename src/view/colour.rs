//! The one colour type that converts to those of Bevy, egui and `tiny-skia`.

use bevy::color::Color;

use crate::rules::SideId;

/// Red, green and blue in sRGB, and alpha that is not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba8(pub [u8; 4]);

impl Rgba8 {
    pub const BACKGROUND: Self = Self::hex(0x14120f);
    pub const PARCHMENT: Self = Self::hex(0xefe7d4);
    pub const GOLD: Self = Self::hex(0xe8b44f);
    pub const BLOOD: Self = Self::hex(0xe8604c);
    pub const LEAF: Self = Self::hex(0x8fc46a);
    pub const MAGIC: Self = Self::hex(0xc4a2ff);
    pub const WALK: Self = Self([140, 205, 255, 9]);
    pub const RUN: Self = Self([240, 170, 60, 3]);
    pub const ZONE: Self = Self([232, 70, 60, 34]);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The first two sides also differ in lightness, for colour-blind players.
    pub fn of_side(side: SideId) -> Self {
        const SIDES: [u32; 5] = [0x74c0f2, 0xe8733f, 0xa5d66f, 0xc98be8, 0xf0dc82];
        Self::hex(SIDES[side.0 % SIDES.len()])
    }

    /// The colour of a health bar with this share of hit points left.
    pub fn of_health(share: f32) -> Self {
        match share {
            0.6.. => Self::LEAF,
            0.3.. => Self::GOLD,
            _ => Self::BLOOD,
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// Perceived lightness, roughly, from 0 to 1.
    pub fn lightness(self) -> f32 {
        let [red, green, blue, _] = self.0.map(f32::from);
        (0.3 * red + 0.6 * green + 0.1 * blue) / 255.0
    }

    pub fn opaque(self) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, u8::MAX])
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// Multiplies the colour by `light`, which lightens it above 1 and darkens it below.
    pub fn lit(self, light: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        let lit = |channel| (f32::from(channel) * light) as u8;
        Self([lit(red), lit(green), lit(blue), alpha])
    }
}

impl From<Rgba8> for Color {
    fn from(Rgba8([red, green, blue, alpha]): Rgba8) -> Self {
        Self::srgba_u8(red, green, blue, alpha)
    }
}

impl From<Rgba8> for tiny_skia::Color {
    fn from(Rgba8([red, green, blue, alpha]): Rgba8) -> Self {
        Self::from_rgba8(red, green, blue, alpha)
    }
}
