//! Keeps Bevy's camera where the [`BoardCamera`] says.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{BoardCamera, DrawBoard, DrawLayer, Rgba8, ShownScene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>()
        .insert_resource(ClearColor(Rgba8::BACKGROUND.into()))
        .add_systems(Startup, spawn_camera)
        .add_systems(PostUpdate, sync_camera.in_set(DrawBoard));
}

fn spawn_camera(mut commands: Commands) {
    // Every picture has soft edges of its own, so multisampling would only cost.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn sync_camera(
    camera: Res<BoardCamera>,
    shown: Res<ShownScene>,
    target: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = target.into_inner();
    let covered = camera.covered();
    *transform = DrawLayer::Air.at(covered.center() + shown.shake() * camera.token_size());
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scaling_mode = ScalingMode::Fixed { width: covered.width(), height: covered.height() };
    }
}
