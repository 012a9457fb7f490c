//! A shape that shows for a moment: a missile, a spark, a glow.

use bevy::prelude::*;

use crate::view::{Rgba8, art::EffectShape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flourish {
    pub shape: EffectShape,
    pub colour: Rgba8,
    pub from: Vec2,
    pub to: Vec2,
    pub direction: Vec2,
    /// In tokens, at its start and at its end.
    pub sizes: [f32; 2],
    /// Whether it fades in its second half.
    pub fades: bool,
    pub starts: f32,
    pub lasts: f32,
}

/// A flourish at one instant.
pub struct FlourishFrame {
    pub shape: EffectShape,
    pub colour: Rgba8,
    pub position: Vec2,
    pub direction: Vec2,
    pub size: f32,
}

impl Flourish {
    /// One that swells and fades on the spot.
    pub fn burst(shape: EffectShape, colour: Rgba8, at: Vec2, size: f32, starts: f32) -> Self {
        let sizes = [size * 0.6, size];
        Self {
            shape,
            colour,
            from: at,
            to: at,
            direction: Vec2::X,
            sizes,
            fades: true,
            starts,
            lasts: 0.5,
        }
    }

    pub fn missile(
        shape: EffectShape,
        colour: Rgba8,
        [from, to]: [Vec2; 2],
        [starts, lands]: [f32; 2],
    ) -> Self {
        let direction = (to - from).normalize_or(Vec2::X);
        Self {
            shape,
            colour,
            from,
            to,
            direction,
            sizes: [1.0; 2],
            fades: false,
            starts,
            lasts: lands - starts,
        }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { direction, ..self }
    }

    pub fn drifting(self, by: Vec2) -> Self {
        Self { to: self.from + by, ..self }
    }

    pub fn lasting(self, lasts: f32) -> Self {
        Self { lasts, ..self }
    }

    pub fn frame(&self, share: f32) -> FlourishFrame {
        FlourishFrame {
            shape: self.shape,
            colour: self.colour.faded(if self.fades { (2.0 - 2.0 * share).min(1.0) } else { 1.0 }),
            position: self.from.lerp(self.to, share),
            direction: self.direction,
            size: self.sizes[0].lerp(self.sizes[1], share.sqrt()),
        }
    }
}
