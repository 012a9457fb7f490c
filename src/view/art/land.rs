//! Paints any part of a map, so that parts painted apart fit together.

use bevy::math::{IRect, Rect, Vec2, vec2};
use tiny_skia::Pixmap;

use super::canvas::{Canvas, Outline};
use crate::{
    board::{Cell, Facing, Terrain},
    rules::Scene,
    view::{Ink, centre},
};

/// A scene's ground and what is built or grows on it.
#[derive(Clone, Copy)]
pub struct Land<'a>(pub &'a Scene);

/// The cells that can leave a stroke in the part being painted.
pub(super) struct Plot<'a> {
    scene: &'a Scene,
    cells: Vec<Cell>,
}

pub(super) fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::ONE)
}

/// The lamp hangs to the north-west.
pub(super) fn in_shadow(rect: Rect, height: f32) -> Rect {
    let cast = vec2(0.6, 1.0) * height;
    Rect { min: rect.min + cast, max: rect.max + cast }
}

pub(super) const SHADOW: Ink = Ink([8, 6, 4, 92]);

impl Land<'_> {
    /// How many cells away one cell can change the picture.
    pub const INFLUENCE: i32 = Plot::FLOOR_SEARCH + 2;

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
        let plot = Plot { scene: self.0, cells };
        plot.ground(canvas);
        plot.grid(canvas);
        plot.clutter(canvas);
        plot.buildings(canvas);
        plot.brush(canvas);
        plot.light(canvas);
    }
}

impl Plot<'_> {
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
    pub fn patch(&self, member: impl Fn(Cell) -> bool, grow: f32, radius: f32) -> Outline {
        let mut outline = Outline::default();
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
        let mut lines = Outline::default();
        for Rect { min, max } in self.cells.iter().copied().map(square) {
            lines.through([vec2(max.x, min.y), min, vec2(min.x, max.y)]);
        }
        canvas.stroke(&lines, 0.025, Ink::BLACK.faded(0.17));
    }

    fn light(&self, canvas: &mut Canvas) {
        let map = &self.scene.field.map;
        let dark = |cell| map.contains(cell) && self.scene.is_dark(cell);
        for grow in [0.1, 0.03, -0.04, -0.11] {
            canvas.fill(&self.patch(dark, grow, 0.3), Ink::hex(0x06060e).faded(0.24));
        }
        let middle = vec2(map.width() as f32, map.height() as f32) / 2.0;
        let lamp = [
            (0.0, Ink::hex(0xffd9a0).faded(0.08)),
            (0.45, Ink::hex(0x40280c).faded(0.03)),
            (1.0, Ink::hex(0x0c0804).faded(0.42)),
        ];
        canvas.glow(middle, middle * 1.5, &lamp);
    }
}
