//! `--screenshot`: saves the first settled frame, and exits.

use std::{io, path::PathBuf, sync::mpsc::Sender};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    winit::WinitSettings,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::error::WindowError;
use crate::{
    scenario::write,
    ui::services::{
        battle::ActiveBattle,
        settings::{AnimationSpeed, UserSettings},
    },
};

/// Panels take a few frames to find their sizes.
const FRAMES_TO_SETTLE: u32 = 10;

#[derive(Resource, Clone)]
pub struct ScreenshotPlugin {
    pub path: PathBuf,
    pub error_sender: Sender<WindowError>,
}

impl Plugin for ScreenshotPlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().resource_mut::<UserSettings>().speed = AnimationSpeed::Instant;
        app.insert_resource(self.clone())
            .insert_resource(WinitSettings::continuous())
            .add_systems(PreUpdate, pause_computer_battle.run_if(resource_exists::<ActiveBattle>))
            .add_systems(PreUpdate, ignore_input.after(EguiPreUpdateSet::ProcessInput))
            .add_systems(Update, capture_when_settled);
    }
}

/// Keeps hover effects out of the picture.
fn ignore_input(mut input: Single<&mut EguiInput>) {
    input.events.clear();
}

/// A battle with no people in it would otherwise play to its end.
fn pause_computer_battle(mut battle: ResMut<ActiveBattle>) {
    let session = battle.session();
    let paused = session.is_computer_only() && session.scene().round.0 > 0;
    battle.set_paused(paused);
}

fn capture_when_settled(
    battle: Option<Res<ActiveBattle>>,
    mut still_for: Local<u32>,
    mut commands: Commands,
) {
    let at_rest = battle.is_none_or(|battle| battle.playback().is_at_rest());
    *still_for = if at_rest { *still_for + 1 } else { 0 };
    if *still_for == FRAMES_TO_SETTLE {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
    }
}

fn save_and_exit(
    shot: On<ScreenshotCaptured>,
    plugin: Res<ScreenshotPlugin>,
    mut exit: MessageWriter<AppExit>,
) {
    let saved = png(&shot.image).and_then(|png| write::atomically(&plugin.path, &png));
    if let Err(error) = saved {
        let error = WindowError::CannotWrite { path: plugin.path.clone(), cause: (&error).into() };
        // The receiver outlives the app.
        let _ = plugin.error_sender.send(error);
    }
    exit.write(AppExit::Success);
}

fn png(image: &Image) -> io::Result<Vec<u8>> {
    let pixels = image.clone().try_into_dynamic().map_err(io::Error::other)?.into_rgba8();
    let pixmap = tiny_skia::PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height());
    Ok(pixmap.ok_or(io::ErrorKind::InvalidData)?.encode_png()?)
}
