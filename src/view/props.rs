//! Horses without a rider, and things on the ground.

use bevy::prelude::*;

use super::{DrawBoard, Layer, Lens, Shown, art::Figure, centre, sprites::Sprites};
use crate::board::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (lay_out, keep_in_proportion).chain().in_set(DrawBoard));
}

#[derive(Component)]
struct Prop(Figure);

fn lay_out(
    shown: Res<Shown>,
    mut laid: Local<Vec<(Cell, Figure)>>,
    old: Query<Entity, With<Prop>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let scene = shown.scene();
    let horses = scene.field.horses.iter().map(|&(cell, _)| (cell, Figure::Horse));
    let things = scene.field.lying.iter().map(|&(cell, id)| (cell, scene.thing(id).into()));
    let props: Vec<_> =
        horses.chain(things.map(|(cell, it)| (cell, Figure::Dropped(it)))).collect();
    if props == *laid {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &(cell, figure) in &props {
        // Askew, as things are left.
        let askew = Quat::from_rotation_z((cell.x * 7 + cell.y * 3) as f32);
        commands.spawn((
            Prop(figure),
            sprites.plain(figure),
            Layer::Props.at(centre(cell)).with_rotation(askew),
        ));
    }
    *laid = props;
}

fn keep_in_proportion(
    lens: Res<Lens>,
    mut props: Query<(&Prop, &mut Sprite, &mut Transform)>,
    mut sprites: Sprites,
) {
    for (prop, mut sprite, mut transform) in &mut props {
        sprite.image = sprites.image(prop.0);
        transform.scale = Vec2::splat(lens.token_size()).extend(1.0);
    }
}
