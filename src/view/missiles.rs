//! Arrows and sparks in flight.

use bevy::prelude::*;

use super::{
    BoardCamera, DrawBoard, DrawLayer, Rgba8, ShownScene, animation::StrikeKind, art::SpriteKind,
    sprites::Sprites, turned,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, spawn_missiles.in_set(DrawBoard));
}

#[derive(Component)]
struct Missile;

fn spawn_missiles(
    shown: Res<ShownScene>,
    camera: Res<BoardCamera>,
    old: Query<Entity, With<Missile>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for (kind, position, direction) in
        shown.animation.iter().flat_map(|animation| animation.missiles())
    {
        let sprite = match kind {
            StrikeKind::Spark => sprites.tinted(SpriteKind::Spark, Rgba8::MAGIC),
            StrikeKind::Arrow | StrikeKind::Lunge => {
                sprites.tinted(SpriteKind::Arrow, Rgba8::PARCHMENT)
            }
        };
        let size = Vec3::splat(camera.token_size());
        commands.spawn((
            Missile,
            sprite,
            DrawLayer::Air.at(position).with_rotation(turned(direction)).with_scale(size),
        ));
    }
}
