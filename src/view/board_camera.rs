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
    framing: Framing,
}

/// What the camera keeps in view.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Framing {
    /// The player has moved the camera.
    Nothing,
    Map,
    Fight(Fight),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Fight {
    /// Round all who are standing.
    bounds: Rect,
    /// Where they do not all fit: what must be in view, and what should be too.
    action: [Vec2; 2],
}

impl Fight {
    fn points(self) -> [Vec2; 4] {
        [self.bounds.min, self.bounds.max, self.action[0], self.action[1]]
    }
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
            framing: Framing::Nothing,
        }
    }
}

impl BoardCamera {
    const MOST_ZOOM: f32 = 160.0;
    const ZOOM_STEP: f32 = 1.25;
    const CLOSEST_FRAMING: f32 = 84.0;
    /// The camera frames no more than fits with cells of this size.
    const SMALLEST_FRAMED_CELL: f32 = 30.0;
    const TOKEN_IN_CELLS: f32 = 1.08;
    const SMALLEST_ACTING_TOKEN: f32 = 32.0;
    /// Tokens grow past their cells rather than be smaller than this.
    const SMALLEST_TOKEN: f32 = 24.0;
    /// The metres kept in view round the fighters if there is room, and at the least.
    const FIGHT_MARGIN: f32 = 6.0;
    const LEAST_MARGIN: f32 = 1.5;
    /// How fast the camera glides to the fight: a rate of exponential decay, per second.
    const GLIDE: f32 = 7.0;
    /// Room for the coordinates.
    const MARGIN: f32 = 22.0;

    /// Keeps the fight in view: all of it if it fits, and otherwise the action.
    pub fn frame(&mut self, view: View) {
        self.set_board(view.map());
        let first = view.fighters().next().map_or(self.board.center(), |it| centre(it.at()));
        self.framing = Framing::Fight(Fight { bounds: self.bounds_of(view), action: [first; 2] });
        self.apply_framing();
    }

    pub fn frame_map(&mut self, map: &Map) {
        self.set_board(map);
        self.framing = Framing::Map;
        self.apply_framing();
    }

    /// Glides after the fight, unless the player has moved the camera. Returns true if it moved.
    pub fn follow(&mut self, view: View, action: Option<[Vec2; 2]>, seconds: f32) -> bool {
        let Framing::Fight(framed) = self.framing else { return false };
        let wanted =
            Fight { bounds: self.bounds_of(view), action: action.unwrap_or(framed.action) };
        let share = 1.0 - (-Self::GLIDE * seconds).exp();
        let [min, max, first, second] =
            std::array::from_fn(|it| framed.points()[it].lerp(wanted.points()[it], share));
        let ((focus, zoom), before) = (self.view_of(wanted), (self.focus, self.zoom));
        let has_arrived = focus.distance(self.focus) < 0.03 && (zoom - self.zoom).abs() < 0.1;
        self.framing = Framing::Fight(if has_arrived {
            wanted
        } else {
            Fight { bounds: Rect { min, max }, action: [first, second] }
        });
        self.apply_framing();
        !has_arrived || before != (self.focus, self.zoom)
    }

    fn bounds_of(&self, view: View) -> Rect {
        let standing = view
            .fighters()
            .filter(|fighter| fighter.is_conscious())
            .map(|it| Rect::from_center_size(centre(it.at()), Vec2::ONE));
        standing.reduce(|all, it| all.union(it)).unwrap_or(self.board)
    }

    /// The focus and the zoom that show a fight.
    fn view_of(&self, Fight { bounds, action: [first, second] }: Fight) -> (Vec2, f32) {
        let whole = self.zoom_to_fit(self.board);
        if whole >= Self::SMALLEST_FRAMED_CELL {
            return (self.board.center(), whole.min(Self::CLOSEST_FRAMING));
        }
        let zoom = self.zoom_to_fit(bounds.inflate(Self::FIGHT_MARGIN).intersect(self.board));
        let zoom = zoom.clamp(Self::SMALLEST_FRAMED_CELL, 1.5 * Self::SMALLEST_FRAMED_CELL);
        let half = self.room() / zoom / 2.0;
        let within = |at: Vec2, part: Rect| {
            let slack = (part.half_size() - half).max(Vec2::ZERO);
            at.clamp(part.center() - slack, part.center() + slack)
        };
        let leeway = half * 0.7;
        let on_the_action = first.midpoint(second).clamp(first - leeway, first + leeway);
        (within(within(on_the_action, bounds.inflate(Self::LEAST_MARGIN)), self.board), zoom)
    }

    /// Whether some of the map is out of view.
    pub fn crops_the_map(&self) -> bool {
        let seen = self.seen().inflate(0.5);
        !(seen.contains(self.board.min) && seen.contains(self.board.max))
    }

    /// The part of the board that no panel covers.
    pub fn seen(&self) -> Rect {
        Rect::from_corners(self.position_at(self.area.min), self.position_at(self.area.max))
    }

    pub fn look_at(&mut self, position: Vec2) {
        self.pan((self.focus - position) * self.zoom);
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

    fn room(&self) -> Vec2 {
        (self.area.size() - 2.0 * Self::MARGIN).max(Vec2::ONE)
    }

    fn zoom_to_fit(&self, part: Rect) -> f32 {
        (self.room() / part.size()).min_element()
    }

    fn apply_framing(&mut self) {
        let (focus, zoom) = match self.framing {
            Framing::Nothing => (self.focus, self.zoom),
            Framing::Map => {
                (self.board.center(), self.zoom_to_fit(self.board).min(Self::CLOSEST_FRAMING))
            }
            Framing::Fight(fight) => self.view_of(fight),
        };
        self.zoom = zoom;
        self.focus = focus.clamp(self.board.min, self.board.max);
    }

    pub fn pan(&mut self, points: Vec2) {
        self.framing = Framing::Nothing;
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

    /// Whether the player has moved it, so that it follows nothing.
    pub fn is_free(&self) -> bool {
        self.framing == Framing::Nothing
    }

    /// Brings a position into view, if it is not.
    pub fn reveal(&mut self, position: Vec2) {
        if !self.seen().inflate(-0.5).contains(position) {
            self.look_at(position);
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
        (Self::SMALLEST_TOKEN / self.zoom).max(Self::TOKEN_IN_CELLS)
    }

    pub fn acting_token_size(&self) -> f32 {
        (Self::SMALLEST_ACTING_TOKEN / self.zoom).max(Self::TOKEN_IN_CELLS)
    }

    pub fn token_pixels(&self) -> f32 {
        self.token_size() * self.zoom * self.pixels_per_point
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_acts_is_in_view_and_large_enough_in_the_smallest_window() {
        for (name, text) in crate::scenario::bundled::all() {
            let scene = crate::Scenario::parse(name, text).expect("a battle").opening;
            let mut camera = BoardCamera::default();
            camera.frame(scene.whole());
            camera.lay_out(Rect::new(216.0, 48.0, 774.0, 528.0), Vec2::new(1024.0, 640.0), 1.0);
            for (actor, other) in
                scene.present().flat_map(|actor| scene.present().map(move |other| (actor, other)))
            {
                camera.follow(
                    scene.whole(),
                    Some([actor, other].map(|it| centre(it.at()))),
                    f32::INFINITY,
                );
                assert!(
                    camera.seen().inflate(-0.5).contains(centre(actor.at())),
                    "{name}: {}",
                    actor.name()
                );
                assert!(camera.zoom() * camera.token_size() >= 32.0, "{name}");
            }
        }
    }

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
