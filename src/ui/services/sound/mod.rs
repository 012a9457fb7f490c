//! Plays the battle's sounds. With no device to play on, it does nothing and says nothing.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod device;
mod recipes;
mod synth;

use std::{
    collections::HashMap,
    iter,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{battle::BattleUpdate, settings::UserSettings};
use crate::view::Cue;

/// If the device falls behind, further sounds are dropped and not heard late.
const MOST_WAITING: usize = 6;
/// The device is closed this long after the last sound began.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Last, play.run_if(on_message::<BattleUpdate>));
}

/// The way to the thread that owns the device. It starts with the first sound.
#[derive(Resource, Default)]
struct Speaker(Option<SyncSender<(Cue, f32)>>);

fn play(
    mut updates: MessageReader<BattleUpdate>,
    settings: Res<UserSettings>,
    mut speaker: ResMut<Speaker>,
) {
    let (gain, mut heard) = (settings.sound.gain(), Vec::new());
    for &update in updates.read() {
        if let BattleUpdate::Heard(cue) = update
            && gain > 0.0
            && !heard.contains(&cue)
        {
            heard.push(cue);
            let sender = speaker.0.get_or_insert_with(|| {
                let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
                thread::spawn(move || serve(&receiver));
                sender
            });
            sender.try_send((cue, gain)).ok();
        }
    }
}

/// A thread of its own, since opening a device can block, and some cannot leave their thread.
fn serve(requests: &Receiver<(Cue, f32)>) {
    let mut made = HashMap::new();
    while let Ok(first) = requests.recv() {
        // Opened anew after each silence, so that a waiting game costs nothing.
        let device = device::Device::open();
        let following = iter::from_fn(|| requests.recv_timeout(LONGEST_SILENCE).ok());
        for (cue, gain) in iter::once(first).chain(following) {
            let Some(device) = &device else { continue };
            let samples = made.entry(cue).or_insert_with(|| recipes::samples(cue));
            let samples: Vec<_> = samples.iter().map(|sample| sample * gain).collect();
            device.mixer().add(rodio::buffer::SamplesBuffer::new(
                synth::MONO,
                synth::RATE,
                samples,
            ));
        }
    }
}
