//! Paints any part of a map, so that parts painted apart fit together.

use bevy::math::{IRect, Rect, Vec2, vec2};
use tiny_skia::Pixmap;

use super::canvas::{Canvas, Contour};
use crate::{
    board::{Cell, Facing, Terrain},
    rules::Scene,
    view::{Rgba8, centre},
};

/// Paints a scene's ground, and what is built or grows on it.
#[derive(Clone, Copy)]
pub struct MapPainter<'a>(pub &'a Scene);

/// Paints one region of the map. `cells` are all those whose art can reach into it.
pub(super) struct RegionPainter<'a> {
    pub scene: &'a Scene,
    cells: Vec<Cell>,
}

pub(super) fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::ONE)
}

/// The shadow of something this high. The light comes from the north-west.
pub(super) fn in_shadow(rect: Rect, height: f32) -> Rect {
    let cast = vec2(0.6, 1.0) * height;
    Rect { min: rect.min + cast, max: rect.max + cast }
}

pub(super) const SHADOW: Rgba8 = Rgba8([8, 6, 4, 92]);

impl MapPainter<'_> {
    /// How many cells away one cell can change the picture.
    pub const INFLUENCE: i32 = RegionPainter::FLOOR_SEARCH + 4;

    /// `cells` leaves out its `max` row and column.
    pub fn paint(self, cells: IRect, pixels_per_cell: f32) -> Pixmap {
        let mut canvas = Canvas::new(cells.as_rect(), pixels_per_cell);
        self.paint_on(&mut canvas, cells);
        canvas.finish()
    }

    pub(super) fn paint_on(self, canvas: &mut Canvas, cells: IRect) {
        let IRect { min, max } = cells.inflate(1);
        let around = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| Cell::new(x, y)));
        let cells = around.filter(|&cell| self.0.field.map.contains(cell)).collect();
        let painter = RegionPainter { scene: self.0, cells };
        painter.ground(canvas);
        painter.grid(canvas);
        painter.clutter(canvas);
        painter.buildings(canvas);
        painter.brush(canvas);
        painter.light(canvas, IRect { min, max });
    }
}

impl RegionPainter<'_> {
    const FLOOR_SEARCH: i32 = 3;
    const FLOORS: [Terrain; 4] =
        [Terrain::Ground, Terrain::Road, Terrain::Planks, Terrain::Flagstones];

    /// Beyond its edge the map goes on as it was, so that rivers and roads run off it.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        let map = &self.scene.field.map;
        map.terrain(Cell::new(cell.x.clamp(0, map.width() - 1), cell.y.clamp(0, map.height() - 1)))
    }

    pub fn cells_where(&self, wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(move |&cell| wanted(cell))
    }

    pub fn cells_of(&self, terrain: Terrain) -> impl Iterator<Item = Cell> {
        self.cells_where(move |cell| self.terrain(cell) == terrain)
    }

    /// What a cell stands on: for a barrel or a door, whatever is commonest around it.
    pub fn floor(&self, cell: Cell) -> Terrain {
        let own = self.terrain(cell);
        if Self::FLOORS.contains(&own) {
            return own;
        }
        if matches!(own, Terrain::Water | Terrain::Brush) {
            return Terrain::Ground;
        }
        let commonest_within = |radius| {
            let count = |floor| cell.square(radius).filter(|&it| self.terrain(it) == floor).count();
            let counted = Self::FLOORS.into_iter().map(|floor| (count(floor), floor));
            // A tie goes to the later floor, unless a fence runs between grass and a road.
            let counted = counted.filter(|&(_, floor)| {
                floor != Terrain::Road
                    || own != Terrain::Clutter
                    || count(floor) > count(Terrain::Ground)
            });
            counted.filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count)
        };
        let found = (1..=Self::FLOOR_SEARCH).find_map(commonest_within);
        found.map_or(Terrain::Flagstones, |(_, floor)| floor)
    }

    /// The shape of all `member` cells, grown at its edges and rounded at its outer corners.
    pub fn patch(&self, member: impl Fn(Cell) -> bool, grow: f32, radius: f32) -> Contour {
        let mut outline = Contour::default();
        for cell in self.cells_where(&member) {
            let open = |facing| !member(cell.step(facing));
            let [north, east, south, west] = Facing::CARDINAL.map(open);
            // Members overlap a little, so that no seam shows between them.
            let reach = |open| if open { grow } else { 0.02 };
            let Rect { min, max } = square(cell);
            let min = min - vec2(reach(west), reach(north));
            let max = max + vec2(reach(east), reach(south));
            let corners = [north && west, north && east, south && east, south && west];
            outline.rounded(Rect { min, max }, corners.map(|it| if it { radius } else { 0.0 }));
        }
        outline
    }

    fn grid(&self, canvas: &mut Canvas) {
        let mut lines = Contour::default();
        for Rect { min, max } in self.cells.iter().copied().map(square) {
            lines.through([vec2(max.x, min.y), min, vec2(min.x, max.y)]);
        }
        canvas.stroke(&lines, 0.025, Rgba8::BLACK.faded(0.17));
    }
}
