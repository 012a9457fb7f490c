//! What each sound is made of.

use super::synth::{Sound, hit, swell};
use crate::view::Cue;

pub fn samples(cue: Cue) -> Vec<f32> {
    let sound = Sound::default();
    let sound = match cue {
        Cue::Step => sound
            .noise(hit(0.0, 0.09, 0.25), [520.0, 240.0])
            .tone(hit(0.0, 0.07, 0.15), [110.0, 70.0]),
        Cue::Swing => sound.noise(swell(0.0, 0.22, 0.4), [500.0, 1900.0]),
        Cue::Steel => sound
            .noise(hit(0.0, 0.04, 0.5), [4200.0, 3000.0])
            .ring(hit(0.0, 0.55, 0.3), &[1870.0, 2790.0, 4130.0, 5560.0]),
        Cue::Wood => sound
            .noise(hit(0.0, 0.06, 0.5), [1100.0, 600.0])
            .ring(hit(0.0, 0.16, 0.6), &[196.0, 437.0, 712.0]),
        Cue::Armor => sound
            .noise(hit(0.0, 0.12, 0.45), [2600.0, 1500.0])
            .ring(hit(0.0, 0.22, 0.35), &[523.0, 811.0, 1370.0]),
        Cue::Wound => wound(sound),
        Cue::Critical => wound(sound)
            .tone(hit(0.0, 0.5, 0.8), [90.0, 38.0])
            .noise(hit(0.03, 0.2, 0.5), [2400.0, 500.0]),
        Cue::Bowstring => sound
            .ring(hit(0.0, 0.16, 0.4), &[174.0, 350.0, 529.0])
            .noise(swell(0.02, 0.28, 0.2), [3600.0, 1900.0]),
        Cue::Fire => sound
            .noise(swell(0.0, 0.6, 0.7), [700.0, 160.0])
            .noise(hit(0.05, 0.4, 0.15), [3800.0, 2600.0]),
        Cue::Thunder => sound
            .noise(hit(0.0, 0.14, 0.8), [4500.0, 900.0])
            .noise(swell(0.03, 0.8, 0.7), [170.0, 60.0]),
        Cue::Spell => sound
            .tone(swell(0.0, 0.55, 0.2), [880.0, 330.0])
            .tone(swell(0.0, 0.55, 0.2), [935.0, 341.0]),
        Cue::Healing => melody(sound, &[659.0, 831.0, 988.0, 1319.0], 0.07, &[1.0, 3.0], 0.14),
        Cue::Fall => sound
            .tone(hit(0.0, 0.3, 0.8), [85.0, 42.0])
            .noise(hit(0.0, 0.2, 0.4), [380.0, 150.0])
            .noise(hit(0.15, 0.16, 0.25), [620.0, 260.0]),
        Cue::Dice => {
            let bounces = [
                (0.0, 2300.0),
                (0.09, 1900.0),
                (0.16, 2600.0),
                (0.215, 2100.0),
                (0.255, 2450.0),
                (0.285, 2200.0),
            ];
            bounces.into_iter().fold(sound, |sound, (at, pitch)| {
                sound.ring(hit(at, 0.03, 0.25 - at * 0.5), &[pitch, pitch * 0.41])
            })
        }
        Cue::Victory => melody(sound, &[294.0, 392.0, 494.0, 440.0, 587.0], 0.15, &HORN, 0.24),
        Cue::Defeat => melody(sound, &[294.0, 277.0, 233.0, 196.0], 0.28, &HORN, 0.22),
    };
    sound.finish()
}

const HORN: [f32; 5] = [1.0, 2.0, 3.0, 4.0, 5.0];

fn wound(sound: Sound) -> Sound {
    sound.tone(hit(0.0, 0.17, 0.7), [150.0, 62.0]).noise(hit(0.0, 0.13, 0.5), [1300.0, 380.0])
}

/// The last note is held.
fn melody(sound: Sound, notes: &[f32], beat: f32, overtones: &[f32], gain: f32) -> Sound {
    notes.iter().enumerate().fold(sound, |sound, (index, note)| {
        let lasts = beat * if index + 1 == notes.len() { 7.0 } else { 3.0 };
        sound.ring(
            hit(index as f32 * beat, lasts, gain),
            &Vec::from_iter(overtones.iter().map(|it| it * note)),
        )
    })
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_sound_is_short_and_audible_and_neither_clips_nor_clicks() {
        for cue in Cue::iter() {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0, |peak: f32, it| peak.max(it.abs()));
            assert!((0.1..=0.8).contains(&peak), "{cue:?}: {peak}");
            assert!(samples.len() < 3 * 44_100, "{cue:?}");
            assert!(
                [samples[0], samples[samples.len() - 1]].iter().all(|it| it.abs() < 0.001),
                "{cue:?}"
            );
        }
    }
}
