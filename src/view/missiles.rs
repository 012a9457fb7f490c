//! Arrows and sparks in flight.

use bevy::prelude::*;

use super::{
    DrawBoard, Ink, Layer, Lens, Shown, art::Figure, motion::Reach, sprites::Sprites, turned,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fly.in_set(DrawBoard));
}

#[derive(Component)]
struct Missile;

fn fly(
    shown: Res<Shown>,
    lens: Res<Lens>,
    old: Query<Entity, With<Missile>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (reach, place, way) in shown.motion.iter().flat_map(|motion| motion.missiles()) {
        let sprite = match reach {
            Reach::Spark => sprites.tinted(Figure::Spark, Ink::MAGIC),
            Reach::Arrow | Reach::Lunge => sprites.tinted(Figure::Arrow, Ink::PARCHMENT),
        };
        let size = Vec3::splat(lens.token_size());
        commands.spawn((
            Missile,
            sprite,
            Layer::Air.at(place).with_rotation(turned(way)).with_scale(size),
        ));
    }
}
