//! A small synthesiser: tones and filtered noise, each of which dies away.

use std::{f32::consts::TAU, num::NonZero};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub const RATE: NonZero<u32> = NonZero::new(44_100).expect("not zero");
pub const MONO: NonZero<u16> = NonZero::<u16>::MIN;
const PER_SECOND: f32 = RATE.get() as f32;

/// When one layer of a sound begins, how long it lasts, and how loud it is.
#[derive(Clone, Copy)]
pub struct Envelope {
    starts: f32,
    lasts: f32,
    /// The share of its time that it takes to get loud.
    swell: f32,
    gain: f32,
}

/// A layer that is loud at once.
pub fn hit(starts: f32, lasts: f32, gain: f32) -> Envelope {
    Envelope { starts, lasts, swell: 0.002 / lasts, gain }
}

/// A layer that grows for a third of its time.
pub fn swell(starts: f32, lasts: f32, gain: f32) -> Envelope {
    Envelope { starts, lasts, swell: 0.33, gain }
}

#[derive(Default)]
pub struct Sound(Vec<f32>);

impl Sound {
    /// `wave` gets the share of the layer's time that has passed.
    fn layer(mut self, envelope: Envelope, mut wave: impl FnMut(f32) -> f32) -> Self {
        let (first, length) =
            ((envelope.starts * PER_SECOND) as usize, (envelope.lasts * PER_SECOND) as usize);
        self.0.resize(self.0.len().max(first + length), 0.0);
        for (index, sample) in self.0[first..first + length].iter_mut().enumerate() {
            let share = index as f32 / length as f32;
            let rising = share / envelope.swell;
            let falling = ((1.0 - share) / (1.0 - envelope.swell)).powi(3);
            *sample += wave(share) * envelope.gain * rising.min(falling);
        }
        self
    }

    /// A sine that glides from one pitch to another, in hertz.
    pub fn tone(self, envelope: Envelope, [from, to]: [f32; 2]) -> Self {
        let mut phase = 0.0_f32;
        self.layer(envelope, |share| {
            phase = (phase + (from + (to - from) * share) / PER_SECOND).fract();
            (phase * TAU).sin()
        })
    }

    /// Several pitches at once, each quieter than the one before.
    pub fn ring(self, envelope: Envelope, pitches: &[f32]) -> Self {
        let partials = pitches.iter().zip(1_u8..);
        partials.fold(self, |sound, (&pitch, nth)| {
            sound.tone(Envelope { gain: envelope.gain / f32::from(nth), ..envelope }, [pitch; 2])
        })
    }

    /// Noise in a band that glides from one pitch to another.
    pub fn noise(self, envelope: Envelope, [from, to]: [f32; 2]) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(from.to_bits().into());
        let (mut low, mut band) = (0.0, 0.0);
        self.layer(envelope, |share| {
            let step = TAU * (from + (to - from) * share) / PER_SECOND;
            low += step * band;
            band += step * (random.random_range(-1.0..1.0) - low - 0.8 * band);
            // A narrow band passes less, which this makes up for.
            band / step.sqrt()
        })
    }

    /// Peaks are rounded off, so that nothing clips.
    pub fn finish(self) -> Vec<f32> {
        self.0.into_iter().map(|sample| 0.8 * sample.tanh()).collect()
    }
}
