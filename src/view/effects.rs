//! Draws an animation's flourishes, and the litter of the fight.

use bevy::prelude::*;

use super::{
    BoardCamera, DrawBoard, DrawLayer, ShownScene, art::SpriteKind, sprites::Sprites, turned,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, sync_effects.in_set(DrawBoard));
}

#[derive(Component)]
struct EffectSprite;

/// The sprites are used again from frame to frame, whatever they showed before.
fn sync_effects(
    shown: Res<ShownScene>,
    camera: Res<BoardCamera>,
    mut spawned: Query<(Entity, &mut Sprite, &mut Transform), With<EffectSprite>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let size = |tokens: f32| Vec2::splat(tokens * camera.token_size()).extend(1.0);
    let litter = shown.litter().filter_map(|it| {
        let placed = match it.stuck_in {
            Some(id) => DrawLayer::Air.at(shown.pose(shown.view().fighter(id)?).position + it.at),
            None => DrawLayer::Litter.at(it.at),
        };
        Some((
            it.shape,
            it.colour,
            placed.with_rotation(turned(it.direction)).with_scale(size(0.8)),
        ))
    });
    let flourishes =
        shown.animation.iter().flat_map(|animation| animation.flourishes()).enumerate().map(
            |(index, it)| {
                let mut placed = DrawLayer::Air
                    .at(it.position)
                    .with_rotation(turned(it.direction))
                    .with_scale(size(it.size));
                placed.translation.z += 0.1 + index as f32 * 0.001;
                (it.shape, it.colour, placed)
            },
        );
    let mut spawned = spawned.iter_mut();
    for (shape, colour, placed) in litter.chain(flourishes) {
        let picture = sprites.tinted(SpriteKind::Effect(shape), colour);
        if let Some((_, mut sprite, mut transform)) = spawned.next() {
            *sprite = picture;
            transform.set_if_neq(placed);
        } else {
            commands.spawn((EffectSprite, picture, placed));
        }
    }
    for (spare, ..) in spawned {
        commands.entity(spare).despawn();
    }
}
