//! A whole scene as one still picture.

use bevy::math::{IRect, Vec2};
use tiny_skia::Pixmap;

use super::{
    MapPainter, Miniature, SpriteKind, canvas::Canvas, land::square, sprite_kind::draw_miniature,
};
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
    const SMALLEST_TOKEN: f32 = 24.0;
    let mut canvas = Canvas::new(cells.as_rect(), pixels_per_cell);
    MapPainter(scene).paint_on(&mut canvas, cells);
    for &(cell, colour) in tint {
        canvas.block(square(cell), colour.opaque().faded(0.55));
    }
    let size = (SMALLEST_TOKEN / pixels_per_cell).max(1.08);
    let mut draw = |kind: SpriteKind, cell, direction: Vec2| {
        canvas.transformed(centre(cell), direction * size, |canvas| kind.draw(canvas));
    };
    for &(cell, _) in scene.seen_by(viewer).horses() {
        draw(SpriteKind::Horse, cell, Vec2::X);
    }
    for &(cell, thing) in scene.seen_by(viewer).lying() {
        draw(SpriteKind::Dropped(scene.thing(thing).into()), cell, Vec2::X);
    }
    let mut fighters: Vec<_> = scene.seen_by(viewer).fighters().collect();
    fighters.sort_by_key(|it| it.is_conscious());
    for fighter in fighters {
        let (miniature, direction) =
            (Miniature::of(fighter, &scene.setting.things), heading(fighter.stance.facing));
        canvas.transformed(centre(fighter.at()), Vec2::X * size, |canvas| {
            draw_miniature(canvas, miniature, direction)
        });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::{Scenario, bestiary};

    /// The whole bestiary in rows: standing, on another side, and fallen.
    fn contact_sheet(pixels: f32) -> (Pixmap, usize) {
        const COLUMNS: usize = 12;
        let fighter = |(index, stock): (usize, bestiary::Stock)| {
            let (kind, x, y) =
                (&stock.sheet().name, index % COLUMNS * 2 + 1, index / COLUMNS * 6 + 1);
            let ways = [("A", "facing: East"), ("B", "facing: SouthWest"), ("B", "wounds: 99")]
                .into_iter()
                .enumerate();
            ways.map(move |(row, (side, way))| format!(r#"(name: "{kind} {row}", like: "{kind}", side: "{side}", at: ({x}, {}), {way}),"#, y + 2 * row))
        };
        let fighters: String = bestiary::all().enumerate().flat_map(fighter).collect();
        let scene = Scenario::parse(
            "sheet",
            &format!("(version: 2, size: (25, 19), fighters: [{fighters}])"),
        )
        .expect("a scenario")
        .opening;
        let pictures = scene.fighters.iter().map(|it| {
            SpriteKind::Portrait(Miniature::of(it, &scene.setting.things)).paint(32).take()
        });
        let standing: std::collections::HashSet<_> = pictures.step_by(3).collect();
        (picture(&scene, None, IRect::new(0, 0, 25, 19), pixels), standing.len())
    }

    /// With `CONTACT_SHEET` set to a folder, it also writes the sheet there, small and large.
    #[test]
    fn no_two_of_the_bestiary_look_alike_at_the_smallest_size() {
        assert_eq!(contact_sheet(8.0).1, bestiary::all().count());
        for (folder, pixels) in
            std::env::var_os("CONTACT_SHEET").iter().flat_map(|it| [(it, 30.0), (it, 72.0)])
        {
            let path = std::path::Path::new(folder).join(format!("figures-{pixels}.png"));
            contact_sheet(pixels).0.save_png(path).expect("a folder to write in");
        }
    }
}
