//! Cuts large sprites to the part that no panel covers. With no graphics card, drawing the rest
//! would take most of a frame.

use bevy::prelude::*;

use super::{BoardCamera, DrawBoard, DrawLayer};

/// The metres kept round the part that is seen, for when the camera shakes.
const MARGIN: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, crop.in_set(CropSprites).in_set(DrawBoard));
}

/// Whatever spawns a [`Cropped`] sprite runs before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CropSprites;

/// A sprite whose image is stretched over an area of the board.
#[derive(Component)]
#[require(Sprite)]
pub(super) struct Cropped {
    pub area: Rect,
    pub texels: Vec2,
    pub layer: DrawLayer,
}

impl Cropped {
    fn texels_of(&self, part: Rect) -> Rect {
        let texel = |position| (position - self.area.min) / self.area.size() * self.texels;
        Rect { min: texel(part.min), max: texel(part.max) }
    }
}

fn crop(
    camera: Res<BoardCamera>,
    mut sprites: Query<(&Cropped, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let seen = camera.seen().inflate(MARGIN);
    for (cropped, mut sprite, mut transform, mut visibility) in &mut sprites {
        let part = cropped.area.intersect(seen);
        if part.is_empty() {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        let texels = Some(cropped.texels_of(part));
        if sprite.rect != texels {
            sprite.rect = texels;
            sprite.custom_size = Some(part.size());
            *transform = cropped.layer.at(part.center());
        }
    }
}
