//! Keeps clicks and chords right when frames are slow, or far apart.

use std::time::Instant;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    let between = hold_control_for_its_key
        .after(EguiInputSet::InitReading)
        .before(EguiInputSet::ReadBevyMessages);
    app.add_systems(First, use_current_time.before(TimeSystems)).add_systems(PreUpdate, between);
}

/// Bevy times a frame by the end of the one before. After a sleep, a click's press would then seem
/// to come long before its release, and egui would not count it as a click.
fn use_current_time(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// `bevy_egui` gives every key of a frame the modifiers of the frame's end, so that a quick Ctrl+O
/// in a slow frame would be a plain O.
fn hold_control_for_its_key(
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: ResMut<ModifierKeysState>,
    mut extended: Local<bool>,
) {
    // Whether another key has been pressed since Control last changed.
    let mut other_key_pressed = false;
    // Whether Control was released after such a key.
    let mut chorded = false;
    let mut control_changed = false;
    for key in keys.read() {
        let is_control = key.logical_key == Key::Control;
        control_changed |= is_control;
        chorded |= other_key_pressed && is_control && !key.state.is_pressed();
        other_key_pressed = !is_control && (other_key_pressed || key.state.is_pressed());
    }
    let down = modifiers.ctrl && (control_changed || !*extended);
    *extended = chorded && !down;
    modifiers.ctrl = down || chorded;
}
