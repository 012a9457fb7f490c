//! Marks on the board: arrows, rings and cursors.

use bevy::prelude::*;

use super::{
    BoardCamera, DrawBoard, DrawLayer, Rgba8,
    art::{Miniature, SpriteKind},
    centre, heading,
    sprites::Sprites,
    turned,
};
use crate::board::{Area, Cell, Facing};

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<BoardMarks>.or_else(resource_changed::<BoardCamera>);
    app.init_resource::<BoardMarks>()
        .add_systems(PostUpdate, redraw.run_if(moved).in_set(DrawBoard));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct BoardMarks(pub Vec<BoardMark>);

#[derive(Clone, Debug, PartialEq)]
pub enum BoardMark {
    /// From the token on the first cell to the last cell.
    Arrow(Vec<Cell>, ArrowStyle, Rgba8),
    Ring(Cell, Rgba8),
    Reticle(Cell, Rgba8),
    Tile(Cell, Rgba8),
    Cursor(Cell, Rgba8),
    /// Ground that a goal names, or where a side deploys.
    Area(Area, Rgba8),
    /// A token where it would stand.
    Ghost(Miniature, Cell, Facing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowStyle {
    /// A path to be walked. It ends in the middle of its last cell.
    Dotted,
    /// A declared blow or power. It ends at its target's edge.
    Dashed,
    /// A proposed blow or power, or an aim. It also ends at its target's edge.
    Solid,
}

#[derive(Component)]
struct MarkSprite;

fn redraw(
    marks: Res<BoardMarks>,
    camera: Res<BoardCamera>,
    old: Query<Entity, With<MarkSprite>>,
    sprites: Sprites,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let mut spawner = MarkSpawner { sprites, commands, size: camera.token_size() };
    for mark in marks.iter() {
        let size = spawner.size;
        let on =
            |layer: DrawLayer, cell, size| layer.at(centre(cell)).with_scale(Vec3::splat(size));
        match *mark {
            BoardMark::Arrow(ref cells, style, colour) => spawner.arrow(cells, style, colour),
            BoardMark::Area(area, colour) => spawner.area(area, colour),
            BoardMark::Ring(cell, colour) => {
                spawner.stamp(SpriteKind::Ring, colour, on(DrawLayer::Lines, cell, size))
            }
            BoardMark::Reticle(cell, colour) => {
                spawner.stamp(SpriteKind::Reticle, colour, on(DrawLayer::Air, cell, size))
            }
            BoardMark::Tile(cell, colour) => {
                spawner.stamp(SpriteKind::Tile, colour, on(DrawLayer::Tiles, cell, 1.0))
            }
            BoardMark::Cursor(cell, colour) => {
                spawner.stamp(SpriteKind::Cursor, colour, on(DrawLayer::Lines, cell, 1.0))
            }
            BoardMark::Ghost(miniature, cell, facing) => {
                let (faint, direction) = (Rgba8::WHITE.faded(0.6), turned(heading(facing)));
                let pointer = on(DrawLayer::Lines, cell, size).with_rotation(direction);
                spawner.stamp(SpriteKind::Pointer(miniature.side), faint, pointer);
                spawner.stamp(
                    SpriteKind::Base(miniature.side),
                    faint,
                    on(DrawLayer::Tokens, cell, size),
                );
                spawner.stamp(
                    SpriteKind::Body(miniature),
                    faint,
                    on(DrawLayer::Air, cell, size).with_rotation(direction),
                );
            }
        }
    }
}

struct MarkSpawner<'w, 's> {
    sprites: Sprites<'w>,
    commands: Commands<'w, 's>,
    /// Lines keep in proportion to the tokens.
    size: f32,
}

impl MarkSpawner<'_, '_> {
    fn stamp(&mut self, kind: SpriteKind, colour: Rgba8, transform: Transform) {
        self.commands.spawn((MarkSprite, self.sprites.tinted(kind, colour), transform));
    }

    /// A faint wash, with a bracket at each corner and a dash along each cell between.
    fn area(&mut self, area: Area, colour: Rgba8) {
        let (first, last) = area.corners();
        let bounds = Rect::from_corners(centre(first), centre(last)).inflate(0.45);
        let wash = Sprite::from_color(colour.faded(0.09), bounds.size());
        self.commands.spawn((MarkSprite, wash, DrawLayer::Tiles.at(bounds.center())));
        let corners = [
            bounds.min,
            bounds.min.with_x(bounds.max.x),
            bounds.max,
            bounds.max.with_x(bounds.min.x),
        ];
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (along, length) = (to - from).normalize_and_length();
            for joint in (0..=length.round() as u32).map(|it| it as f32 - 0.05) {
                let ends =
                    [joint - 0.3, joint + 0.3].map(|it| from + along * it.clamp(0.0, length));
                self.commands.spawn((
                    MarkSprite,
                    self.sprites.stroke(DrawLayer::Lines, ends, 0.07 * self.size, colour),
                ));
            }
        }
    }

    fn arrow(&mut self, cells: &[Cell], style: ArrowStyle, colour: Rgba8) {
        let route = CellLine::through(cells);
        let size = self.size;
        let start = 0.45 * size;
        let end = route.length() - if style == ArrowStyle::Dotted { 0.0 } else { 0.5 * size };
        let spaced = |gap: f32| {
            let steps = (0..).map(move |step| start + step as f32 * gap * size);
            steps.take_while(move |&along| along < end - 0.2 * size)
        };
        let mut stroke = |from: f32, to: f32| {
            let ends = [route.at(from).0, route.at(to.min(end)).0];
            self.commands.spawn((
                MarkSprite,
                self.sprites.stroke(DrawLayer::Lines, ends, 0.07 * size, colour),
            ));
        };
        match style {
            ArrowStyle::Solid if start < end - 0.2 * size => stroke(start, end),
            ArrowStyle::Solid => {}
            ArrowStyle::Dashed => {
                for along in spaced(0.34) {
                    stroke(along, along + 0.2 * size);
                }
            }
            ArrowStyle::Dotted => {
                for along in spaced(0.27) {
                    let dot =
                        DrawLayer::Lines.at(route.at(along).0).with_scale(Vec3::splat(0.13 * size));
                    self.stamp(SpriteKind::Disc, colour, dot);
                }
            }
        }
        // Between neighbours there is room only for the head, which then goes over the tokens.
        let layer = if style == ArrowStyle::Dotted { DrawLayer::Lines } else { DrawLayer::Air };
        let (tip, direction) = route.at(end);
        let head =
            layer.at(tip).with_rotation(turned(direction)).with_scale(Vec3::splat(0.36 * size));
        self.stamp(SpriteKind::Arrowhead, colour, head);
    }
}

/// A line through the centres of cells.
#[derive(Clone, Debug)]
pub(super) struct CellLine(Vec<Vec2>);

impl CellLine {
    pub fn through(cells: &[Cell]) -> Self {
        Self(cells.iter().copied().map(centre).collect())
    }

    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }

    /// The position at a distance along the line, and the line's direction there.
    pub fn at(&self, along: f32) -> (Vec2, Vec2) {
        let mut reached = (self.0.first().copied().unwrap_or_default(), Vec2::X);
        let mut left = along.max(0.0);
        for leg in self.0.windows(2) {
            let (direction, length) = (leg[1] - leg[0]).normalize_and_length();
            reached = (leg[0] + direction * left.min(length), direction);
            left -= length;
            if left <= 0.0 {
                break;
            }
        }
        reached
    }
}
