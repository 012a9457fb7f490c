//! A token for each fighter: its side, facing, weapon, horse and wounds.

use bevy::prelude::*;

use super::{
    DrawBoard, Ink, Layer, Lens, Shown,
    art::{Figure, Portrait},
    sprites::Sprites,
    turned,
};
use crate::rules::{Condition, FighterId};

const BAR: Vec2 = Vec2::new(0.66, 0.075);
const BAR_BELOW: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (muster, place, dress).chain().in_set(DrawBoard));
}

#[derive(Component)]
#[require(Transform, Visibility)]
struct Token(FighterId);

/// The sprites of a token, from the lowest up.
#[derive(Component, Clone, Copy)]
#[require(Sprite)]
enum Part {
    Horse,
    Face,
    Gauge,
    Health,
    Pointer,
}

/// Keeps one token for each fighter. They are alike until dressed, so only their number matters.
fn muster(shown: Res<Shown>, tokens: Query<(Entity, &Token)>, mut commands: Commands) {
    let fighters = shown.scene().fighters.len();
    for (entity, _) in tokens.iter().filter(|(_, token)| token.0.0 >= fighters) {
        commands.entity(entity).despawn();
    }
    for id in (tokens.iter().len()..fighters).map(FighterId) {
        let parts = children![Part::Horse, Part::Face, Part::Gauge, Part::Health, Part::Pointer];
        commands.spawn((Token(id), parts));
    }
}

fn place(
    shown: Res<Shown>,
    lens: Res<Lens>,
    mut tokens: Query<(&Token, &mut Transform, &mut Visibility)>,
) {
    for (token, mut transform, mut visibility) in &mut tokens {
        let Some(fighter) = shown.view().fighter(token.0) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let pose = shown.pose(fighter);
        let layer = if fighter.is_conscious() { Layer::Tokens } else { Layer::Fallen };
        let size = lens.token_size() * (1.0 - 0.2 * pose.slump + 0.12 * pose.flinch);
        transform.set_if_neq(layer.at(pose.place).with_scale(Vec2::splat(size).extend(1.0)));
    }
}

fn dress(
    shown: Res<Shown>,
    tokens: Query<&Token>,
    mut parts: Query<(&Part, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut sprites: Sprites,
) -> Result {
    let view = shown.view();
    for (&part, token, mut sprite, mut transform, mut visibility) in &mut parts {
        let Some(fighter) = view.fighter(tokens.get(token.parent())?.0) else { continue };
        let (pose, standing) = (shown.pose(fighter), fighter.is_conscious());
        let ghostly = fighter.is(Condition::Hidden) || !fighter.health.is_alive();
        let tint = Ink::WHITE.mixed(Ink::BLOOD, pose.flinch).faded(if ghostly { 0.6 } else { 1.0 });
        let share = fighter.health.share();
        let facing = Transform::from_rotation(turned(pose.way));

        let (shows, picture, placed) = match part {
            Part::Horse => {
                (fighter.status.horse.is_some(), sprites.tinted(Figure::Horse, tint), facing)
            }
            Part::Pointer => {
                (standing, sprites.tinted(Figure::Pointer(fighter.side()), tint), facing)
            }
            Part::Face => {
                let face = Figure::Token(Portrait::of(fighter, view.things()));
                let tilt = Transform::from_rotation(Quat::from_rotation_z(-1.1 * pose.slump));
                (true, sprites.tinted(face, tint), tilt)
            }
            Part::Gauge => {
                let gauge = Sprite::from_color(Ink::TABLE, BAR + 0.05);
                (standing, gauge, Transform::from_xyz(0.0, -BAR_BELOW, 0.0))
            }
            Part::Health => {
                let filled = Sprite::from_color(Ink::of_health(share), BAR.with_x(BAR.x * share));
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
        visibility.set_if_neq(if shows { Visibility::Inherited } else { Visibility::Hidden });
    }
    Ok(())
}
