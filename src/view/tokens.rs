//! A token for each fighter: its side, facing, weapon, horse and wounds.

use bevy::{ecs::spawn::SpawnIter, prelude::*};
use strum::{EnumIter, IntoEnumIterator};

use super::{
    BoardCamera, DrawBoard, DrawLayer, Rgba8, ShownScene,
    art::{Miniature, SpriteKind},
    shown::Pose,
    sprites::Sprites,
    turned,
};
use crate::rules::{Condition, Fighter, FighterId};

const BAR: Vec2 = Vec2::new(0.6, 0.06);
const BAR_BELOW: f32 = 0.47;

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
#[derive(Component, Clone, Copy, EnumIter)]
#[require(Sprite)]
enum TokenPart {
    Pointer,
    Base,
    Horse,
    Body,
    Weapon,
    Gauge,
    Health,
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
        commands.spawn((FighterToken(id), Children::spawn(SpawnIter(TokenPart::iter()))));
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
        let size = if shown.is_acting(fighter.id) {
            camera.acting_token_size()
        } else {
            camera.token_size()
        };
        let size = size * (1.0 + 0.12 * pose.flinch);
        transform.set_if_neq(layer.at(pose.position).with_scale(Vec2::splat(size).extend(1.0)));
    }
}

fn update_sprites(
    shown: Res<ShownScene>,
    tokens: Query<(&FighterToken, &Children)>,
    mut parts: Query<(&TokenPart, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut sprites: Sprites,
) {
    let view = shown.view();
    for (token, children) in &tokens {
        let Some(fighter) = view.fighter(token.0) else { continue };
        let pose = shown.pose(fighter);
        let miniature =
            Miniature { is_lying: pose.slump > 0.5, ..Miniature::of(fighter, view.things()) };
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
            let drawn = part.draw(fighter, miniature, pose, &mut sprites);
            visibility.set_if_neq(if drawn.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            if let Some((picture, placed)) = drawn {
                *sprite = picture;
                transform.set_if_neq(
                    placed.with_translation(placed.translation.with_z(f32::from(part as u8) * 0.1)),
                );
            }
        }
    }
}

impl TokenPart {
    /// None for a part that does not show.
    fn draw(
        self,
        fighter: &Fighter,
        miniature: Miniature,
        pose: Pose,
        sprites: &mut Sprites,
    ) -> Option<(Sprite, Transform)> {
        let (standing, share) = (fighter.is_conscious(), fighter.health.share());
        let light = if standing {
            Rgba8::WHITE
        } else if fighter.health.is_alive() {
            Rgba8::hex(0xc8c4bc)
        } else {
            Rgba8::hex(0x96928c)
        };
        let tint = light.mixed(Rgba8::BLOOD, pose.flinch).faded(if fighter.is(Condition::Hidden) {
            0.6
        } else {
            1.0
        });
        let facing = Transform::from_rotation(turned(pose.direction));
        // The body turns with its swing, and twists as it falls.
        let leaning = Transform::from_rotation(
            facing.rotation * Quat::from_rotation_z(-0.4 * pose.swing - 2.4 * pose.slump),
        );
        let mut picture = |kind, placed| (sprites.tinted(kind, tint), placed);
        match self {
            Self::Pointer => standing.then(|| picture(SpriteKind::Pointer(miniature.side), facing)),
            Self::Base => {
                standing.then(|| picture(SpriteKind::Base(miniature.side), Transform::IDENTITY))
            }
            Self::Horse => miniature.is_mounted.then(|| picture(SpriteKind::Horse, facing)),
            Self::Body => Some(picture(SpriteKind::Body(miniature), leaning)),
            Self::Weapon => miniature.weapon_in_hand().map(|look| {
                let hand = miniature.hand() + Vec2::X * pose.thrust;
                let held = Transform::from_xyz(hand.x, -hand.y, 0.0)
                    .with_rotation(Quat::from_rotation_z(-pose.swing));
                picture(
                    SpriteKind::Weapon(look),
                    leaning * held.with_scale(Vec3::splat(miniature.stature())),
                )
            }),
            Self::Gauge => (standing && share < 1.0).then(|| {
                (
                    Sprite::from_color(Rgba8::BACKGROUND, BAR + 0.05),
                    Transform::from_xyz(0.0, -BAR_BELOW, 0.0),
                )
            }),
            Self::Health => (standing && share < 1.0).then(|| {
                let filled = Sprite::from_color(Rgba8::of_health(share), BAR.with_x(BAR.x * share));
                (filled, Transform::from_xyz(BAR.x * (share - 1.0) / 2.0, -BAR_BELOW, 0.0))
            }),
        }
    }
}
