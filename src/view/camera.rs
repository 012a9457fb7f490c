//! Points the camera where the lens says.

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{DrawBoard, Ink, Layer, Lens, Shown};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .insert_resource(ClearColor(Ink::TABLE.into()))
        .add_systems(Startup, spawn_camera)
        .add_systems(PostUpdate, follow_lens.in_set(DrawBoard));
}

fn spawn_camera(mut commands: Commands) {
    // Every picture has soft edges of its own, so multisampling would only cost.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn follow_lens(
    lens: Res<Lens>,
    shown: Res<Shown>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let covered = lens.covered();
    *transform = Layer::Air.at(covered.center() + shown.tremor() * lens.token_size());
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scaling_mode = ScalingMode::Fixed { width: covered.width(), height: covered.height() };
    }
}
