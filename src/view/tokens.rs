//! A token for each fighter: its side, facing, weapon, horse and wounds.

use bevy::prelude::*;

use super::{
    BoardCamera, DrawBoard, DrawLayer, Rgba8, ShownScene,
    art::{Portrait, SpriteKind},
    sprites::Sprites,
    turned,
};
use crate::rules::{Condition, FighterId};

const BAR: Vec2 = Vec2::new(0.66, 0.075);
const BAR_BELOW: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (sync_tokens, move_tokens, update_sprites).chain().in_set(DrawBoard),
    );
}

#[derive(Component)]
#[require(Transform, Visibility)]
struct FighterToken(FighterId);

/// The sprites of a token, from the lowest up.
#[derive(Component, Clone, Copy)]
#[require(Sprite)]
enum TokenPart {
    Horse,
    Face,
    Gauge,
    Health,
    Pointer,
}

/// Keeps one token for each fighter. A token has no state of its own, so only their number matters.
fn sync_tokens(
    shown: Res<ShownScene>,
    tokens: Query<(Entity, &FighterToken)>,
    mut commands: Commands,
) {
    let fighters = shown.scene().fighters.len();
    for (entity, _) in tokens.iter().filter(|(_, token)| token.0.0 >= fighters) {
        commands.entity(entity).despawn();
    }
    for id in (tokens.iter().len()..fighters).map(FighterId) {
        let parts = children![
            TokenPart::Horse,
            TokenPart::Face,
            TokenPart::Gauge,
            TokenPart::Health,
            TokenPart::Pointer
        ];
        commands.spawn((FighterToken(id), parts));
    }
}

fn move_tokens(
    shown: Res<ShownScene>,
    camera: Res<BoardCamera>,
    mut tokens: Query<(&FighterToken, &mut Transform, &mut Visibility)>,
) {
    for (token, mut transform, mut visibility) in &mut tokens {
        let Some(fighter) = shown.view().fighter(token.0) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let pose = shown.pose(fighter);
        let layer = if fighter.is_conscious() { DrawLayer::Tokens } else { DrawLayer::Fallen };
        let size = camera.token_size() * (1.0 - 0.2 * pose.slump + 0.12 * pose.flinch);
        transform.set_if_neq(layer.at(pose.position).with_scale(Vec2::splat(size).extend(1.0)));
    }
}

fn update_sprites(
    shown: Res<ShownScene>,
    tokens: Query<&FighterToken>,
    mut parts: Query<(&TokenPart, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut sprites: Sprites,
) -> Result {
    let view = shown.view();
    for (&part, token, mut sprite, mut transform, mut visibility) in &mut parts {
        let Some(fighter) = view.fighter(tokens.get(token.parent())?.0) else { continue };
        let (pose, standing) = (shown.pose(fighter), fighter.is_conscious());
        let ghostly = fighter.is(Condition::Hidden) || !fighter.health.is_alive();
        let tint =
            Rgba8::WHITE.mixed(Rgba8::BLOOD, pose.flinch).faded(if ghostly { 0.6 } else { 1.0 });
        let share = fighter.health.share();
        let facing = Transform::from_rotation(turned(pose.direction));

        let (visible, picture, placed) = match part {
            TokenPart::Horse => {
                (fighter.status.horse.is_some(), sprites.tinted(SpriteKind::Horse, tint), facing)
            }
            TokenPart::Pointer => {
                (standing, sprites.tinted(SpriteKind::Pointer(fighter.side()), tint), facing)
            }
            TokenPart::Face => {
                let face = SpriteKind::Token(Portrait::of(fighter, view.things()));
                let tilt = Transform::from_rotation(Quat::from_rotation_z(-1.1 * pose.slump));
                (true, sprites.tinted(face, tint), tilt)
            }
            TokenPart::Gauge => {
                let gauge = Sprite::from_color(Rgba8::BACKGROUND, BAR + 0.05);
                (standing, gauge, Transform::from_xyz(0.0, -BAR_BELOW, 0.0))
            }
            TokenPart::Health => {
                let filled = Sprite::from_color(Rgba8::of_health(share), BAR.with_x(BAR.x * share));
                (
                    standing,
                    filled,
                    Transform::from_xyz(BAR.x * (share - 1.0) / 2.0, -BAR_BELOW, 0.0),
                )
            }
        };
        *sprite = picture;
        *transform =
            placed.with_translation(placed.translation.with_z(f32::from(part as u8) * 0.1));
        visibility.set_if_neq(if visible { Visibility::Inherited } else { Visibility::Hidden });
    }
    Ok(())
}
