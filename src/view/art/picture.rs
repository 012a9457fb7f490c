//! A whole scene as one still picture.

use bevy::math::{IRect, Vec2};
use tiny_skia::Pixmap;

use super::{Figure, Land, Portrait, canvas::Canvas};
use crate::{
    rules::{Scene, SideId},
    view::{centre, heading},
};

/// The part of the map in `cells`, with those on it whom `viewer` knows of.
pub fn picture(
    scene: &Scene,
    viewer: Option<SideId>,
    cells: IRect,
    pixels_per_cell: f32,
) -> Pixmap {
    /// Tokens grow past their cells rather than be lost.
    const SMALLEST_TOKEN: f32 = 20.0;
    let mut canvas = Canvas::new(cells.as_rect(), pixels_per_cell);
    Land(scene).paint_on(&mut canvas, cells);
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
        if fighter.is_conscious() {
            draw(Figure::Pointer(fighter.side()), cell, way);
        }
        draw(Figure::Token(Portrait::of(fighter, &scene.setting.things)), cell, Vec2::X);
    }
    canvas.finish()
}
