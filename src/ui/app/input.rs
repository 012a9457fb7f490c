//! Keeps clicks and chords right when frames are slow, or far apart.

use std::time::Instant;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_egui::{EguiInputSet, input::ModifierKeysState};

pub(super) fn plugin(app: &mut App) {
    let between = hold_command_for_its_key
        .after(EguiInputSet::InitReading)
        .before(EguiInputSet::ReadBevyMessages);
    app.add_systems(First, use_current_time.before(TimeSystems)).add_systems(PreUpdate, between);
}

/// Bevy times a frame by the end of the one before. After a sleep, a click's press would then seem
/// to come long before its release, and egui would not count it as a click.
fn use_current_time(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// `bevy_egui` gives every key of a frame the modifiers of the frame's end, so that a quick Ctrl+O,
/// or ⌘O on macOS, would in a slow frame be a plain O.
fn hold_command_for_its_key(
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: ResMut<ModifierKeysState>,
    mut chord: Local<Chord>,
) {
    let (names, is_down) = match cfg!(target_os = "macos") {
        true => (&[Key::Super, Key::Meta][..], &mut modifiers.win),
        false => (&[Key::Control][..], &mut modifiers.ctrl),
    };
    let strokes = keys.read().map(|key| (names.contains(&key.logical_key), key.state));
    *is_down = chord.is_down(*is_down, strokes);
}

#[derive(Default)]
struct Chord {
    /// Whether the command key was kept down for the last frame, after its release.
    extended: bool,
}

impl Chord {
    /// Whether the command key counts as down in a frame. Each stroke says if it is of that key.
    fn is_down(
        &mut self,
        at_the_end: bool,
        strokes: impl Iterator<Item = (bool, ButtonState)>,
    ) -> bool {
        // Whether another key has been pressed since the command key last changed.
        let mut other_key_pressed = false;
        // Whether the command key was released after such a key.
        let mut chorded = false;
        let mut changed = false;
        for (is_command, state) in strokes {
            changed |= is_command;
            chorded |= other_key_pressed && is_command && !state.is_pressed();
            other_key_pressed = !is_command && (other_key_pressed || state.is_pressed());
        }
        let down = at_the_end && (changed || !self.extended);
        self.extended = chorded && !down;
        down || chorded
    }
}

#[cfg(test)]
mod tests {
    use ButtonState::{Pressed, Released};

    use super::*;

    #[test]
    fn a_chord_within_one_frame_holds_its_key_for_that_frame_only() {
        let mut chord = Chord::default();
        let quick = [(true, Pressed), (false, Pressed), (false, Released), (true, Released)];
        assert!(chord.is_down(false, quick.into_iter()));
        assert!(!chord.is_down(true, [(false, Pressed)].into_iter()));
    }
}
