//! The map as a patchwork of painted sprites, each repainted only when its ground changes.

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    DrawBoard, DrawLayer, Rgba8, ShownScene,
    art::MapPainter,
    crop::{CropSprites, Cropped},
    sprites::{MIP_LEVELS, texture},
};
use crate::{
    board::{Cell, Map},
    rules::Scene,
};

const PATCH_PIXELS: i32 = 512;
const MOST_PIXELS: i32 = 12_000_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, repaint.before(CropSprites).in_set(DrawBoard));
}

/// The cells that a sprite covers, without the `max` row and column.
#[derive(Component)]
struct Patch(IRect);

fn size(map: &Map) -> IVec2 {
    IVec2::new(map.width(), map.height())
}

fn pixels_per_cell(map: &Map) -> i32 {
    let cells = size(map).element_product();
    [128, 64, 32, 16].into_iter().find(|fine| cells <= MOST_PIXELS / (fine * fine)).unwrap_or(8)
}

fn patches(map: &Map) -> impl Iterator<Item = IRect> {
    let (side, size) = (PATCH_PIXELS / pixels_per_cell(map), size(map));
    let starts = move |length| (0..length).step_by(side as usize);
    let corners = starts(size.y).flat_map(move |y| starts(size.x).map(move |x| IVec2::new(x, y)));
    corners.map(move |min| IRect { min, max: (min + side).min(size) })
}

fn same_ground(old: &Scene, new: &Scene) -> bool {
    old.field.map == new.field.map
        && old.field.dark_areas == new.field.dark_areas
        && old.setting.dark == new.setting.dark
}

fn looks_the_same(old: &Scene, new: &Scene, patch: IRect) -> bool {
    let IRect { min, max } = patch.inflate(MapPainter::INFLUENCE);
    let look = |scene: &Scene, cell| (scene.field.map.terrain(cell), scene.is_dark(cell));
    let mut cells = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| Cell::new(x, y)));
    size(&old.field.map) == size(&new.field.map)
        && cells.all(|cell| look(old, cell) == look(new, cell))
}

fn repaint(
    shown: Res<ShownScene>,
    mut painted: Local<Option<Scene>>,
    old_patches: Query<(Entity, &Patch)>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let scene = shown.scene();
    if painted.as_ref().is_some_and(|old| same_ground(old, scene)) {
        return;
    }
    let old = painted.replace(scene.clone());
    let stale = |patch| old.as_ref().is_none_or(|old| !looks_the_same(old, scene, patch));
    for (entity, _) in old_patches.iter().filter(|(_, patch)| stale(patch.0)) {
        commands.entity(entity).despawn();
    }

    let resolution = pixels_per_cell(&scene.field.map) as f32;
    let wanted: Vec<_> = patches(&scene.field.map).filter(|&patch| stale(patch)).collect();
    let paint = |patch| {
        (patch, texture(MapPainter(scene).paint(patch, resolution), Rgba8::BLACK, MIP_LEVELS))
    };
    for (patch, image) in wanted.into_par_iter().map(paint).collect::<Vec<_>>() {
        // Patches overlap slightly, so that rounding opens no crack between them.
        let area = patch.as_rect().inflate(0.001);
        let cropped = Cropped { area, texels: image.size_f32(), layer: DrawLayer::Terrain };
        commands.spawn((Patch(patch), cropped, Sprite::from_image(images.add(image))));
    }
}
