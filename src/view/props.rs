//! Horses without a rider, and things on the ground.

use bevy::prelude::*;

use super::{
    BoardCamera, DrawBoard, DrawLayer, ShownScene, art::SpriteKind, centre, sprites::Sprites,
};

const UNDERFOOT: Vec2 = Vec2::new(-0.42, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (spawn_props, scale_props).chain().in_set(DrawBoard));
}

#[derive(Component)]
struct Prop(SpriteKind);

fn spawn_props(
    shown: Res<ShownScene>,
    mut spawned: Local<Vec<(Vec2, SpriteKind)>>,
    old: Query<Entity, With<Prop>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let scene = shown.scene();
    // A thing under someone's feet shows at the corner of the cell.
    let spot = |cell| centre(cell) + shown.view().living_at(cell).map_or(Vec2::ZERO, |_| UNDERFOOT);
    let horses = shown.view().horses().map(|&(cell, _)| (centre(cell), SpriteKind::Horse));
    let things = shown.view().lying();
    let things =
        things.map(|&(cell, id)| (spot(cell), SpriteKind::Dropped(scene.thing(id).into())));
    let props: Vec<_> = horses.chain(things).collect();
    if props == *spawned {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for &(position, kind) in &props {
        // An arbitrary angle that is always the same for a cell.
        let rotation = Quat::from_rotation_z(position.floor().dot(Vec2::new(7.0, 3.0)));
        commands.spawn((
            Prop(kind),
            sprites.plain(kind),
            DrawLayer::Props.at(position).with_rotation(rotation),
        ));
    }
    *spawned = props;
}

fn scale_props(
    camera: Res<BoardCamera>,
    mut props: Query<(&Prop, &mut Sprite, &mut Transform)>,
    mut sprites: Sprites,
) {
    for (prop, mut sprite, mut transform) in &mut props {
        sprite.image = sprites.image(prop.0);
        transform.scale = Vec2::splat(camera.token_size()).extend(1.0);
    }
}
