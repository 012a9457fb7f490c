//! Draws a frame only when something has happened, so that waiting costs nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowResized,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use egui::{Event, Modifiers};

use crate::ui::services::schedule::request_redraw;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        // The panels learn of a new size only a frame after the window does.
        .add_systems(Update, request_redraw.run_if(on_message::<WindowResized>))
        .add_systems(PreUpdate, drop_stale_modifiers.after(EguiPreUpdateSet::ProcessInput));
}

/// `bevy_egui` reports the modifier keys in every frame, and egui answers any event with a redraw.
/// Dropping the reports that change nothing lets the window sleep.
fn drop_stale_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}
