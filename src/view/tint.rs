//! A colour over each of many cells: ranges of movement, and the lab's overlays.

use std::sync::Arc;

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    BoardCamera, DrawBoard, DrawLayer, Rgba8, centre,
    crop::{CropSprites, Cropped},
    sprites::{Sprites, blank},
};
use crate::board::{Cell, Facing};

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<CellTint>.or_else(resource_changed::<BoardCamera>);
    app.init_resource::<CellTint>().add_systems(
        PostUpdate,
        (fill.run_if(resource_changed::<CellTint>).before(CropSprites), outline.run_if(moved))
            .in_set(DrawBoard),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct CellTint {
    pub cells: Arc<[(Cell, Rgba8)]>,
    pub edges: Arc<[([Vec2; 2], Rgba8)]>,
}

impl CellTint {
    /// Tints regions of one colour each, and outlines each where it meets a fainter one or none. No
    /// line is drawn against a cell that is not `open`, since the obstacle shows the edge.
    pub fn of_regions(
        cells: impl IntoIterator<Item = (Cell, Rgba8)>,
        open: impl Fn(Cell) -> bool,
    ) -> Self {
        let cells: Arc<[_]> = cells.into_iter().collect();
        let opacity: HashMap<_, _> =
            cells.iter().map(|&(cell, colour)| (cell, colour.0[3])).collect();
        let mut edges = Vec::new();
        for &(cell, Rgba8([red, green, blue, alpha])) in cells.iter() {
            for direction in Facing::CARDINAL {
                let next = cell.step(direction);
                if opacity.get(&next).is_none_or(|&other| other < alpha) && open(next) {
                    let out = super::heading(direction) / 2.0;
                    let middle = centre(cell) + out;
                    let colour = Rgba8([red, green, blue, 200]);
                    edges.push(([middle - out.perp(), middle + out.perp()], colour));
                }
            }
        }
        Self { cells, edges: edges.into() }
    }
}

#[derive(Component)]
struct TintSprite;

#[derive(Component)]
struct TintEdge;

/// One sprite with a texel to each cell, however many there are.
fn fill(
    tint: Res<CellTint>,
    old: Query<Entity, With<TintSprite>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if tint.cells.is_empty() {
        return;
    }
    let position = |cell: Cell| IVec2::new(cell.x, cell.y);
    let bounds =
        tint.cells.iter().fold(IRect::EMPTY, |all, &(it, _)| all.union_point(position(it)));
    let size = bounds.size() + 1;
    let mut texels = vec![[0; 4]; size.element_product() as usize];
    for &(cell, colour) in tint.cells.iter() {
        let at = position(cell) - bounds.min;
        texels[(at.y * size.x + at.x) as usize] = colour.0;
    }
    let (data, sampler) = (Some(texels.into_flattened()), ImageSampler::nearest());
    let image = images.add(Image { data, sampler, ..blank(size.as_uvec2()) });
    let area = IRect { min: bounds.min, max: bounds.min + size }.as_rect();
    let cropped = Cropped { area, texels: area.size(), layer: DrawLayer::CellTint };
    commands.spawn((TintSprite, cropped, Sprite::from_image(image)));
}

fn outline(
    tint: Res<CellTint>,
    camera: Res<BoardCamera>,
    old: Query<Entity, With<TintEdge>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for &(ends, colour) in tint.edges.iter() {
        commands
            .spawn((TintEdge, sprites.stroke(DrawLayer::Tiles, ends, 2.0 / camera.zoom(), colour)));
    }
}
