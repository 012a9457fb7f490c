//! Maps the board to the screen. Drawing and the pointer both use it, so they always agree.

use bevy::prelude::*;

use super::centre;
use crate::{
    board::{Cell, Map},
    rules::View,
};

/// A "position" is on the board, in metres. A "point" is on the screen, in egui's points from the
/// window's top-left corner.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct BoardCamera {
    /// The position at the middle of `area`.
    focus: Vec2,
    /// A cell's width in points.
    zoom: f32,
    /// The part of the window that no panel covers.
    area: Rect,
    window: Vec2,
    pixels_per_point: f32,
    board: Rect,
    /// The part of the board to keep in view. None once the player has moved the camera.
    framed: Option<Rect>,
}

impl Default for BoardCamera {
    fn default() -> Self {
        let area = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self {
            focus: Vec2::ZERO,
            zoom: 1.0,
            area,
            window: area.max,
            pixels_per_point: 1.0,
            board: area,
            framed: None,
        }
    }
}

impl BoardCamera {
    const MOST_ZOOM: f32 = 160.0;
    const ZOOM_STEP: f32 = 1.25;
    const CLOSEST_FRAMING: f32 = 84.0;
    /// If the whole map needs smaller cells than this, only the fighters are framed.
    const SMALLEST_WHOLE_MAP: f32 = 20.0;
    /// Tokens grow past their cells rather than be smaller than this.
    const SMALLEST_TOKEN: f32 = 24.0;
    /// The metres kept in view round the fighters.
    const FIGHT_MARGIN: f32 = 8.0;
    /// How fast the camera glides to the fight: a rate of exponential decay, per second.
    const GLIDE: f32 = 7.0;
    /// Room for the coordinates.
    const MARGIN: f32 = 22.0;

    /// Shows the whole fight, and keeps it in view.
    pub fn frame(&mut self, view: View) {
        self.set_board(view.map());
        self.framed = Some(self.fight(view));
        self.apply_framing();
    }

    pub fn frame_map(&mut self, map: &Map) {
        self.set_board(map);
        self.framed = Some(self.board);
        self.apply_framing();
    }

    /// Glides towards the fighters as they move, unless the player has moved the camera. Returns true
    /// if it moved.
    pub fn follow(&mut self, view: View, seconds: f32) -> bool {
        let fight = self.fight(view);
        let Some(framed) = self.framed.filter(|&framed| framed != fight) else { return false };
        let share = 1.0 - (-Self::GLIDE * seconds).exp();
        let (min, max) = (framed.min.lerp(fight.min, share), framed.max.lerp(fight.max, share));
        let arrived =
            self.shows_whole_map() || min.distance(fight.min) + max.distance(fight.max) < 0.1;
        self.framed = Some(if arrived { fight } else { Rect { min, max } });
        self.apply_framing();
        true
    }

    fn fight(&self, view: View) -> Rect {
        let standing = view.fighters().filter(|fighter| fighter.is_conscious());
        let fight = standing.fold(Rect::EMPTY, |all, it| all.union_point(centre(it.at())));
        let fight = fight.inflate(Self::FIGHT_MARGIN).intersect(self.board);
        if fight.is_empty() { self.board } else { fight }
    }

    fn shows_whole_map(&self) -> bool {
        self.zoom_to_fit(self.board) >= Self::SMALLEST_WHOLE_MAP
    }

    pub fn set_board(&mut self, map: &Map) {
        self.board = Rect::new(0.0, 0.0, map.width() as f32, map.height() as f32);
    }

    pub fn lay_out(&mut self, area: Rect, window: Vec2, pixels_per_point: f32) {
        self.area = area;
        self.window = window;
        self.pixels_per_point = pixels_per_point;
        self.apply_framing();
    }

    fn zoom_to_fit(&self, part: Rect) -> f32 {
        ((self.area.size() - 2.0 * Self::MARGIN).max(Vec2::ONE) / part.size()).min_element()
    }

    fn apply_framing(&mut self) {
        if let Some(fight) = self.framed {
            let roomy = self.shows_whole_map();
            let part = if roomy { self.board } else { fight };
            let closest =
                if roomy { Self::CLOSEST_FRAMING } else { 2.0 * Self::SMALLEST_WHOLE_MAP };
            self.focus = part.center();
            self.zoom = self.zoom_to_fit(part).min(closest);
        }
        self.focus = self.focus.clamp(self.board.min, self.board.max);
    }

    pub fn pan(&mut self, points: Vec2) {
        self.framed = None;
        self.focus -= points / self.zoom;
        self.apply_framing();
    }

    /// Zooms about the point `anchor`, which keeps the same position under it.
    pub fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let held = self.position_at(anchor);
        let farthest = (0.8 * self.zoom_to_fit(self.board)).min(Self::SMALLEST_TOKEN);
        self.zoom = (self.zoom * factor).clamp(farthest, Self::MOST_ZOOM);
        self.pan(anchor - self.point_of(held));
    }

    pub fn zoom_in(&mut self) {
        self.zoom_by(Self::ZOOM_STEP, self.area.center());
    }

    pub fn zoom_out(&mut self) {
        self.zoom_by(Self::ZOOM_STEP.recip(), self.area.center());
    }

    /// Pans just enough to bring a position well into view.
    pub fn reveal(&mut self, position: Vec2) {
        let (point, inside) = (self.point_of(position), self.area.inflate(-Self::MARGIN));
        if self.framed.is_none() && !inside.contains(point) && !inside.is_empty() {
            let well_inside = inside.inflate(-inside.size().min_element() / 5.0);
            self.pan(point.clamp(well_inside.min, well_inside.max) - point);
        }
    }

    pub fn point_of(&self, position: Vec2) -> Vec2 {
        self.area.center() + (position - self.focus) * self.zoom
    }

    pub fn position_at(&self, point: Vec2) -> Vec2 {
        self.focus + (point - self.area.center()) / self.zoom
    }

    /// None off the map.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let corner = self.position_at(point).floor();
        self.board.contains(corner + 0.5).then(|| Cell::new(corner.x as i32, corner.y as i32))
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The part of the board that the whole window covers.
    pub fn covered(&self) -> Rect {
        Rect::from_corners(self.position_at(Vec2::ZERO), self.position_at(self.window))
    }

    /// How many cells wide a token is drawn.
    pub fn token_size(&self) -> f32 {
        (Self::SMALLEST_TOKEN / self.zoom).max(1.08)
    }

    pub fn token_pixels(&self) -> f32 {
        self.token_size() * self.zoom * self.pixels_per_point
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_found_where_it_is_drawn_at_every_zoom() {
        let map = Map::open(60, 40);
        let mut camera = BoardCamera::default();
        camera.set_board(&map);
        camera.lay_out(Rect::new(250.0, 50.0, 1100.0, 700.0), Vec2::new(1440.0, 810.0), 1.0);
        for step in 0..30 {
            camera.zoom_by(1.2, Vec2::new(300.0 + step as f32 * 20.0, 400.0));
            for cell in map.cells() {
                for corner in [Vec2::splat(-0.49), Vec2::splat(0.49)] {
                    assert_eq!(camera.cell_at(camera.point_of(centre(cell) + corner)), Some(cell));
                }
            }
        }
        assert_eq!(camera.cell_at(camera.point_of(Vec2::new(-0.1, 3.0))), None);
    }
}
