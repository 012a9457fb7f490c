//! A whole scene as one still picture.

use bevy::math::{IRect, Vec2};
use tiny_skia::Pixmap;

use super::{MapPainter, Portrait, SpriteKind, canvas::Canvas, land::square};
use crate::{
    board::{Cell, Map, Terrain},
    rules::{Battlefield, Scene, SideId},
    view::{Rgba8, centre, heading},
};

/// Paints the part of the map in `cells`, with the fighters that `viewer` knows of.
pub fn picture(
    scene: &Scene,
    viewer: Option<SideId>,
    cells: IRect,
    pixels_per_cell: f32,
) -> Pixmap {
    tinted_picture(scene, viewer, cells, pixels_per_cell, &[])
}

/// As `picture`, with colours over the ground.
pub fn tinted_picture(
    scene: &Scene,
    viewer: Option<SideId>,
    cells: IRect,
    pixels_per_cell: f32,
    tint: &[(Cell, Rgba8)],
) -> Pixmap {
    /// Tokens grow past their cells rather than be lost.
    const SMALLEST_TOKEN: f32 = 20.0;
    let mut canvas = Canvas::new(cells.as_rect(), pixels_per_cell);
    MapPainter(scene).paint_on(&mut canvas, cells);
    for &(cell, colour) in tint {
        canvas.block(square(cell), colour.opaque().faded(0.55));
    }
    let size = (SMALLEST_TOKEN / pixels_per_cell).max(1.0);
    let mut draw = |kind: SpriteKind, cell, direction: Vec2| {
        canvas.transformed(centre(cell), direction * size, |canvas| kind.draw(canvas));
    };
    for &(cell, _) in &scene.field.horses {
        draw(SpriteKind::Horse, cell, Vec2::X);
    }
    for &(cell, thing) in &scene.field.lying {
        draw(SpriteKind::Dropped(scene.thing(thing).into()), cell, Vec2::X);
    }
    for fighter in scene.seen_by(viewer).fighters() {
        let (cell, direction) = (fighter.at(), heading(fighter.stance.facing));
        if fighter.status.horse.is_some() {
            draw(SpriteKind::Horse, cell, direction);
        }
        draw(SpriteKind::Token(Portrait::of(fighter, &scene.setting.things)), cell, Vec2::X);
        if fighter.is_conscious() {
            draw(SpriteKind::Pointer(fighter.side()), cell, direction);
        }
    }
    canvas.finish()
}

/// Paints one cell of a terrain, in surroundings that show it well. `any` can be any scene.
pub fn swatch(terrain: Terrain, any: &Scene, pixels: f32) -> Pixmap {
    let mut map = Map::open(9, 9);
    let middle = Cell::new(4, 4);
    let built = terrain.opened().or(terrain.closed()).is_some() || terrain == Terrain::Darkness;
    if built {
        for cell in map.cells() {
            map.set(cell, Terrain::Flagstones);
        }
    }
    map.set(middle, terrain);
    let field = Battlefield::bare(map.into());
    let mut scene = Scene { field, ..any.clone() };
    std::sync::Arc::make_mut(&mut scene.setting).dark = false;
    MapPainter(&scene).paint(IRect::new(middle.x, middle.y, middle.x + 1, middle.y + 1), pixels)
}
