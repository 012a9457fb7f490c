//! Horses without a rider, and things on the ground.

use bevy::prelude::*;

use super::{DrawBoard, Layer, Lens, Shown, art::Figure, centre, sprites::Sprites};

const UNDERFOOT: Vec2 = Vec2::new(-0.42, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (lay_out, keep_in_proportion).chain().in_set(DrawBoard));
}

#[derive(Component)]
struct Prop(Figure);

fn lay_out(
    shown: Res<Shown>,
    mut laid: Local<Vec<(Vec2, Figure)>>,
    old: Query<Entity, With<Prop>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    let scene = shown.scene();
    // A thing under someone's feet shows at the corner of the cell.
    let spot = |cell| centre(cell) + shown.view().living_at(cell).map_or(Vec2::ZERO, |_| UNDERFOOT);
    let horses = scene.field.horses.iter().map(|&(cell, _)| (centre(cell), Figure::Horse));
    let things = scene.field.lying.iter();
    let things = things.map(|&(cell, id)| (spot(cell), Figure::Dropped(scene.thing(id).into())));
    let props: Vec<_> = horses.chain(things).collect();
    if props == *laid {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &(place, figure) in &props {
        // Askew, as things are left.
        let askew = Quat::from_rotation_z(place.floor().dot(Vec2::new(7.0, 3.0)));
        commands.spawn((
            Prop(figure),
            sprites.plain(figure),
            Layer::Props.at(place).with_rotation(askew),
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
