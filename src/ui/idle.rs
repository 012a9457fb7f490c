//! Draws a frame only when something has happened, so that waiting costs nothing, and keeps input
//! right when frames are far apart.

use std::time::{Duration, Instant};

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowResized},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, input::ModifierKeysState};
use egui::{Event, Modifiers};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(
            PreUpdate,
            hold_control_for_its_key
                .after(EguiInputSet::InitReading)
                .before(EguiInputSet::ReadBevyMessages),
        )
        .add_systems(Update, redraw.run_if(on_message::<WindowResized>))
        .add_systems(PreUpdate, drop_stale_modifiers.after(EguiPreUpdateSet::ProcessInput));
}

/// Bevy dates a frame by the end of the one before. After a rest, the press of a click would so seem
/// to have come long before its release, and egui would take it for no click.
fn read_the_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// `bevy_egui` reports the modifier keys in every frame, and egui answers any event with another.
fn drop_stale_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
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

/// The panels learn of a new size only a frame after the window does.
fn redraw(mut requests: MessageWriter<RequestRedraw>) {
    requests.write(RequestRedraw);
}
