//! `--screenshot`: saves the first settled frame, and exits.

use std::{io, path::PathBuf, sync::mpsc::Sender};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    winit::WinitSettings,
};

use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::{
    Trouble,
    battle::Table,
    settings::{Settings, Speed},
};
use crate::scenario::write;

/// Panels take a few frames to find their sizes.
const FRAMES_TO_SETTLE: u32 = 10;

#[derive(Resource, Clone)]
pub struct ScreenshotPlugin {
    pub path: PathBuf,
    pub complain: Sender<Trouble>,
}

impl Plugin for ScreenshotPlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().resource_mut::<Settings>().speed = Speed::Instant;
        app.insert_resource(self.clone())
            .insert_resource(WinitSettings::continuous())
            .add_systems(PreUpdate, hold_the_computer.run_if(resource_exists::<Table>))
            .add_systems(PreUpdate, ignore_the_pointer.after(EguiPreUpdateSet::ProcessInput))
            .add_systems(Update, shoot_when_settled);
    }
}

/// Where it happens to rest is no part of the picture.
fn ignore_the_pointer(mut input: Single<&mut EguiInput>) {
    input.events.clear();
}

/// With nobody to wait for, the battle would play to its end.
fn hold_the_computer(mut table: ResMut<Table>) {
    table.paused = table.is_watched() && table.session.scene().round.0 > 0;
}

fn shoot_when_settled(
    table: Option<Res<Table>>,
    mut still_for: Local<u32>,
    mut commands: Commands,
) {
    *still_for = if table.is_none_or(|table| table.is_at_rest()) { *still_for + 1 } else { 0 };
    if *still_for == FRAMES_TO_SETTLE {
        commands.spawn(Screenshot::primary_window()).observe(save_and_exit);
    }
}

fn save_and_exit(
    shot: On<ScreenshotCaptured>,
    order: Res<ScreenshotPlugin>,
    mut exit: MessageWriter<AppExit>,
) {
    let saved = png(&shot.image).and_then(|png| write::atomically(&order.path, &png));
    if let Err(error) = saved {
        let trouble = Trouble::CannotWrite { path: order.path.clone(), cause: (&error).into() };
        // The receiver outlives the app.
        let _ = order.complain.send(trouble);
    }
    exit.write(AppExit::Success);
}

pub fn png(image: &Image) -> io::Result<Vec<u8>> {
    let pixels = image.clone().try_into_dynamic().map_err(io::Error::other)?.into_rgba8();
    let pixmap = tiny_skia::PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height());
    Ok(pixmap.ok_or(io::ErrorKind::InvalidData)?.encode_png()?)
}
