//! Arrows, rings and cursors: what is said on the board, beside what stands on it.

use bevy::prelude::*;

use super::{
    DrawBoard, Ink, Layer, Lens,
    art::{Figure, Portrait},
    centre, heading,
    sprites::Sprites,
    turned,
};
use crate::board::{Cell, Facing};

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<Marks>.or_else(resource_changed::<Lens>);
    app.init_resource::<Marks>().add_systems(PostUpdate, redraw.run_if(moved).in_set(DrawBoard));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Marks(pub Vec<Mark>);

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// From the token on the first cell to the last cell.
    Arrow(Vec<Cell>, Line, Ink),
    Ring(Cell, Ink),
    Reticle(Cell, Ink),
    Tile(Cell, Ink),
    Cursor(Cell, Ink),
    /// A token where it would stand.
    Ghost(Portrait, Cell, Facing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A way to be walked, which ends in the middle of its cell.
    Dotted,
    /// A blow or a power, which ends at its target's edge; as does the next.
    Dashed,
    Solid,
}

#[derive(Component)]
struct Drawn;

fn redraw(
    marks: Res<Marks>,
    lens: Res<Lens>,
    old: Query<Entity, With<Drawn>>,
    sprites: Sprites,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut pen = Pen { sprites, commands, size: lens.token_size() };
    for mark in marks.iter() {
        let size = pen.size;
        let on = |layer: Layer, cell, size| layer.at(centre(cell)).with_scale(Vec3::splat(size));
        match *mark {
            Mark::Arrow(ref cells, line, ink) => pen.arrow(cells, line, ink),
            Mark::Ring(cell, ink) => pen.stamp(Figure::Ring, ink, on(Layer::Lines, cell, size)),
            Mark::Reticle(cell, ink) => pen.stamp(Figure::Reticle, ink, on(Layer::Air, cell, size)),
            Mark::Tile(cell, ink) => pen.stamp(Figure::Tile, ink, on(Layer::Tiles, cell, 1.0)),
            Mark::Cursor(cell, ink) => pen.stamp(Figure::Cursor, ink, on(Layer::Lines, cell, 1.0)),
            Mark::Ghost(portrait, cell, facing) => {
                let (faint, way) = (Ink::WHITE.faded(0.7), turned(heading(facing)));
                let over = on(Layer::Air, cell, size).with_rotation(way);
                pen.stamp(Figure::Pointer(portrait.side), faint, over);
                pen.stamp(Figure::Token(portrait), faint, on(Layer::Tokens, cell, size));
            }
        }
    }
}

struct Pen<'w, 's> {
    sprites: Sprites<'w>,
    commands: Commands<'w, 's>,
    /// Lines keep in proportion to the tokens.
    size: f32,
}

impl Pen<'_, '_> {
    fn stamp(&mut self, figure: Figure, ink: Ink, transform: Transform) {
        self.commands.spawn((Drawn, self.sprites.tinted(figure, ink), transform));
    }

    fn arrow(&mut self, cells: &[Cell], line: Line, ink: Ink) {
        let route = Route::through(cells);
        let size = self.size;
        let start = 0.45 * size;
        let end = route.length() - if line == Line::Dotted { 0.0 } else { 0.5 * size };
        let spaced = |gap: f32| {
            let steps = (0..).map(move |step| start + step as f32 * gap * size);
            steps.take_while(move |&along| along < end - 0.2 * size)
        };
        let mut stroke = |from: f32, to: f32| {
            let ends = [route.at(from).0, route.at(to.min(end)).0];
            self.commands.spawn((Drawn, self.sprites.stroke(Layer::Lines, ends, 0.07 * size, ink)));
        };
        match line {
            Line::Solid => spaced(f32::MAX.sqrt()).for_each(|along| stroke(along, end)),
            Line::Dashed => spaced(0.34).for_each(|along| stroke(along, along + 0.2 * size)),
            Line::Dotted => spaced(0.27).for_each(|along| {
                let dot = Layer::Lines.at(route.at(along).0).with_scale(Vec3::splat(0.13 * size));
                self.stamp(Figure::Disc, ink, dot);
            }),
        }
        // Between neighbours there is room only for the head, which then goes over the tokens.
        let layer = if line == Line::Dotted { Layer::Lines } else { Layer::Air };
        let (tip, way) = route.at(end);
        let head = layer.at(tip).with_rotation(turned(way)).with_scale(Vec3::splat(0.36 * size));
        self.stamp(Figure::Arrowhead, ink, head);
    }
}

/// A line through the centres of cells.
#[derive(Clone, Debug)]
pub(super) struct Route(Vec<Vec2>);

impl Route {
    pub fn through(cells: &[Cell]) -> Self {
        Self(cells.iter().copied().map(centre).collect())
    }

    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// The place so far along, and the direction there.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let mut reached = (self.0.first().copied().unwrap_or_default(), Vec2::X);
        let mut left = along.max(0.0);
        for leg in self.0.windows(2) {
            let (way, length) = (leg[1] - leg[0]).normalize_and_length();
            reached = (leg[0] + way * left.min(length), way);
            left -= length;
            if left <= 0.0 {
                break;
            }
        }
        reached
    }
}
