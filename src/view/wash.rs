//! A colour over each of many cells: ranges of movement, and the lab's overlays.

use std::sync::Arc;

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    DrawBoard, Ink, Layer, Lens, centre,
    sprites::{Sprites, blank},
};
use crate::board::{Cell, Facing};

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<Wash>.or_else(resource_changed::<Lens>);
    app.init_resource::<Wash>().add_systems(
        PostUpdate,
        (tint.run_if(resource_changed::<Wash>), outline.run_if(moved)).in_set(DrawBoard),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Wash {
    pub cells: Arc<[(Cell, Ink)]>,
    pub edges: Arc<[([Vec2; 2], Ink)]>,
}

impl Wash {
    /// Regions that each have one ink, with a line where each gives way to a fainter one or none.
    /// Where the next cell is not `open`, the obstacle is line enough.
    pub fn of_regions(
        cells: impl IntoIterator<Item = (Cell, Ink)>,
        open: impl Fn(Cell) -> bool,
    ) -> Self {
        let cells: Arc<[_]> = cells.into_iter().collect();
        let opacity: HashMap<_, _> = cells.iter().map(|&(cell, ink)| (cell, ink.0[3])).collect();
        let mut edges = Vec::new();
        for &(cell, Ink([red, green, blue, alpha])) in cells.iter() {
            for way in Facing::CARDINAL {
                let next = cell.step(way);
                if opacity.get(&next).is_none_or(|&other| other < alpha) && open(next) {
                    let out = super::heading(way) / 2.0;
                    let middle = centre(cell) + out;
                    let ink = Ink([red, green, blue, 200]);
                    edges.push(([middle - out.perp(), middle + out.perp()], ink));
                }
            }
        }
        Self { cells, edges: edges.into() }
    }
}

#[derive(Component)]
struct Tint;

#[derive(Component)]
struct Edge;

/// One sprite with a texel to each cell, however many there are.
fn tint(
    wash: Res<Wash>,
    old: Query<Entity, With<Tint>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if wash.cells.is_empty() {
        return;
    }
    let place = |cell: Cell| IVec2::new(cell.x, cell.y);
    let bounds = wash.cells.iter().fold(IRect::EMPTY, |all, &(it, _)| all.union_point(place(it)));
    let size = bounds.size() + 1;
    let mut texels = vec![[0; 4]; size.element_product() as usize];
    for &(cell, ink) in wash.cells.iter() {
        let at = place(cell) - bounds.min;
        texels[(at.y * size.x + at.x) as usize] = ink.0;
    }
    let (data, sampler) = (Some(texels.into_flattened()), ImageSampler::nearest());
    let image = images.add(Image { data, sampler, ..blank(size.as_uvec2()) });
    let sprite = Sprite { custom_size: Some(size.as_vec2()), ..image.into() };
    commands.spawn((Tint, sprite, Layer::Wash.at(bounds.as_rect().center() + 0.5)));
}

fn outline(
    wash: Res<Wash>,
    lens: Res<Lens>,
    old: Query<Entity, With<Edge>>,
    mut sprites: Sprites,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &(ends, ink) in wash.edges.iter() {
        commands.spawn((Edge, sprites.stroke(Layer::Tiles, ends, 2.0 / lens.zoom(), ink)));
    }
}
