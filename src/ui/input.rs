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
    app.add_systems(First, read_the_clock.before(TimeSystems)).add_systems(PreUpdate, between);
}

/// Bevy dates a frame by the end of the one before. After a rest, the press of a click would so seem
/// to have come long before its release, and egui would take it for no click.
fn read_the_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// `bevy_egui` gives every key of a frame the modifiers of the frame's end, so that a quick Ctrl+O
/// in a slow frame would be a plain O.
fn hold_control_for_its_key(
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: ResMut<ModifierKeysState>,
    mut held_over: Local<bool>,
) {
    let (mut struck, mut chorded, mut touched) = (false, false, false);
    for key in keys.read() {
        let is_control = key.logical_key == Key::Control;
        touched |= is_control;
        chorded |= struck && is_control && !key.state.is_pressed();
        struck = !is_control && (struck || key.state.is_pressed());
    }
    let down = modifiers.ctrl && (touched || !*held_over);
    *held_over = chorded && !down;
    modifiers.ctrl = down || chorded;
}
