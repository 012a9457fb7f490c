//! A whole scene as one still picture.

use bevy::math::{IRect, Vec2};
use tiny_skia::Pixmap;

use super::{Figure, Land, Portrait, canvas::Canvas, land::square};
use crate::{
    board::{Cell, Map, Terrain},
    rules::{Battlefield, Scene, SideId},
    view::{Ink, centre, heading},
};

/// The part of the map in `cells`, with those on it whom `viewer` knows of.
pub fn picture(
    scene: &Scene,
    viewer: Option<SideId>,
    cells: IRect,
    pixels_per_cell: f32,
) -> Pixmap {
    washed_picture(scene, viewer, cells, pixels_per_cell, &[])
}

/// As `picture`, with colours over the ground.
pub fn washed_picture(
    scene: &Scene,
    viewer: Option<SideId>,
    cells: IRect,
    pixels_per_cell: f32,
    wash: &[(Cell, Ink)],
) -> Pixmap {
    /// Tokens grow past their cells rather than be lost.
    const SMALLEST_TOKEN: f32 = 20.0;
    let mut canvas = Canvas::new(cells.as_rect(), pixels_per_cell);
    Land(scene).paint_on(&mut canvas, cells);
    for &(cell, ink) in wash {
        canvas.block(square(cell), ink.solid().faded(0.55));
    }
    let size = (SMALLEST_TOKEN / pixels_per_cell).max(1.0);
    let mut draw = |figure: Figure, cell, way: Vec2| {
        canvas.placed(centre(cell), way * size, |canvas| figure.draw(canvas));
    };
    for &(cell, _) in &scene.field.horses {
        draw(Figure::Horse, cell, Vec2::X);
    }
    for &(cell, thing) in &scene.field.lying {
        draw(Figure::Dropped(scene.thing(thing).into()), cell, Vec2::X);
    }
    for fighter in scene.seen_by(viewer).fighters() {
        let (cell, way) = (fighter.at(), heading(fighter.stance.facing));
        if fighter.status.horse.is_some() {
            draw(Figure::Horse, cell, way);
        }
        draw(Figure::Token(Portrait::of(fighter, &scene.setting.things)), cell, Vec2::X);
        if fighter.is_conscious() {
            draw(Figure::Pointer(fighter.side()), cell, way);
        }
    }
    canvas.finish()
}

/// One cell of a terrain, in the surroundings that show it best. `any` scene will do to start from.
pub fn swatch(terrain: Terrain, any: &Scene, pixels: f32) -> Pixmap {
    let (mut map, middle) = (Map::open(9, 9), Cell::new(4, 4));
    let built = terrain.opened().or(terrain.closed()).is_some() || terrain == Terrain::Darkness;
    map.cells().filter(|_| built).for_each(|cell| map.set(cell, Terrain::Flagstones));
    map.set(middle, terrain);
    let field =
        Battlefield { map: map.into(), lying: Vec::new(), horses: Vec::new(), shadows: Vec::new() };
    let mut scene = Scene { field, ..any.clone() };
    std::sync::Arc::make_mut(&mut scene.setting).dark = false;
    Land(&scene).paint(IRect::new(middle.x, middle.y, middle.x + 1, middle.y + 1), pixels)
}
