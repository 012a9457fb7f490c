//! The text on the board: coordinates, marks, states and names.

use egui::{Align2, Color32, Painter, Pos2, Rect, vec2};
use egui_phosphor::fill as icon;

use super::geometry::{area_of, point_of, token_points};
use crate::{
    board::{Cell, Map},
    chronicle::{Voice, post},
    rules::{Effect, Fighter, FighterState, OrderKind, SideId},
    ui::kit::{
        theme,
        widgets::{paint_pill, pill_size},
    },
    view::{BoardCamera, Rgba8, ShownScene, centre},
};

/// How many cells apart coordinates must be, to leave room between them.
pub fn numbered_every(cell_width: f32) -> usize {
    [1, 2, 5, 10, 20, 50].into_iter().find(|&it| it as f32 * cell_width >= 26.0).unwrap_or(100)
}

/// Numbers the map's edges, or the board area's edges where the map's are out of sight.
pub fn coordinates(painter: &Painter, camera: &BoardCamera, map: &Map) {
    let area = area_of(camera);
    let corner = point_of(camera, bevy::math::Vec2::ZERO);
    let every = numbered_every(camera.zoom());
    let top = (corner.y - 9.0).max(area.top() + 9.0);
    let left = (corner.x - 12.0).max(area.left() + 11.0);
    if corner.y < area.top() + 18.0 {
        painter.rect_filled(
            area.with_max_y(area.top() + 18.0),
            0,
            theme::BACKGROUND.gamma_multiply(0.8),
        );
    }
    if corner.x < area.left() + 21.0 {
        painter.rect_filled(
            area.with_max_x(area.left() + 22.0),
            0,
            theme::BACKGROUND.gamma_multiply(0.8),
        );
    }
    let along = |index: i32| (index as f32 + 0.5) * camera.zoom();
    let columns = (0..map.width()).step_by(every).map(|x| (x, Pos2::new(corner.x + along(x), top)));
    let rows = (0..map.height()).step_by(every).map(|y| (y, Pos2::new(left, corner.y + along(y))));
    let clear_of_the_corner = |at: Pos2| at.x > area.left() + 26.0 || at.y > area.top() + 22.0;
    for (index, at) in columns
        .chain(rows)
        .filter(|&(_, at)| area.shrink(8.0).contains(at) && clear_of_the_corner(at))
    {
        painter.text(at, Align2::CENTER_CENTER, index, theme::plain(10.0), theme::MUTED);
    }
}

pub fn state_icon(state: FighterState) -> &'static str {
    match state {
        FighterState::Prone => icon::ARROW_FAT_DOWN,
        FighterState::Blind => icon::EYE_SLASH,
        FighterState::Deaf => icon::EAR_SLASH,
        FighterState::Distracted => icon::QUESTION,
        FighterState::Hidden => icon::DETECTIVE,
        FighterState::Alert => icon::BELL,
        FighterState::Aiming => icon::CROSSHAIR,
        FighterState::Unconscious => icon::MOON,
        FighterState::Dead => icon::SKULL,
        FighterState::Bleeding => icon::DROP,
        FighterState::Mounted => icon::HORSE,
        FighterState::Hasted => icon::LIGHTNING,
        FighterState::Casting => icon::FLAME,
        FighterState::Poisoned => icon::FLASK,
        FighterState::Yielded => icon::FLAG,
    }
}

/// Paints each fighter's mark and states at the corners of its base.
pub fn badges(painter: &Painter, camera: &BoardCamera, shown: &ShownScene, voice: Voice) {
    let token = token_points(camera);
    let in_view = |it: &Fighter| painter.clip_rect().contains(point_of(camera, centre(it.at())));
    for (mark, fighter) in post::marks(voice, shown.view())
        .into_iter()
        .filter(|(_, it)| it.is_conscious() && in_view(it))
    {
        let corner = point_of(camera, shown.pose(fighter).position) + vec2(0.34, 0.34) * token;
        paint_mark(painter, corner, (token * 0.15).clamp(6.0, 10.0), mark, fighter.side());
    }
    states(painter, camera, shown);
}

/// The letter or digit that stands for a fighter on the board, in the list and in the post.
pub fn paint_mark(painter: &Painter, at: Pos2, radius: f32, mark: char, side: SideId) {
    painter.circle(at, radius, Rgba8::of_side(side), (1.0, theme::BACKGROUND));
    painter.text(
        at,
        Align2::CENTER_CENTER,
        mark,
        theme::bold((radius * 1.5).round()),
        theme::BACKGROUND,
    );
}

/// The icons differ by shape alone.
fn states(painter: &Painter, camera: &BoardCamera, shown: &ShownScene) {
    let (view, token) = (shown.view(), token_points(camera));
    let radius = (token * 0.14).clamp(5.5, 10.0);
    for fighter in view.fighters() {
        let at = point_of(camera, shown.pose(fighter).position);
        // The miniature shows these itself.
        let states = FighterState::shown_for(fighter).filter(|&it| {
            !matches!(
                it,
                FighterState::Mounted
                    | FighterState::Prone
                    | FighterState::Dead
                    | FighterState::Alert
            ) && (it != FighterState::Unconscious || !fighter.health.is_bleeding())
        });
        let declared = |kind| view.orders_of(fighter).any(|it| it.order.kind() == kind);
        let (guarding, ready) = (declared(OrderKind::TotalDefense), declared(OrderKind::Ready));
        let effects = fighter
            .status
            .effects
            .iter()
            .filter(|it| fighter.health.is_alive() && !matches!(it.effect, Effect::Poison { .. }))
            .map(|active| {
                (
                    icon::SPARKLE,
                    if active.effect.is_hostile() { theme::BAD } else { Rgba8::MAGIC.into() },
                )
            });
        let badges = states
            .map(|it| {
                (
                    state_icon(it),
                    if matches!(it, FighterState::Bleeding | FighterState::Poisoned) {
                        theme::BAD
                    } else {
                        theme::TEXT
                    },
                )
            })
            .chain((guarding && fighter.is_conscious()).then_some((icon::SHIELD, theme::GOLD)))
            .chain((ready && fighter.is_conscious()).then_some((icon::HAND_PALM, theme::GOLD)))
            .chain(effects.take(1));
        for ((symbol, colour), corner) in
            badges.zip([vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0)])
        {
            let at = at + corner * 0.35 * token;
            painter.circle_filled(at, radius, theme::BACKGROUND.gamma_multiply(0.92));
            painter.text(at, Align2::CENTER_CENTER, symbol, theme::plain(radius * 1.45), colour);
        }
    }
}

/// Short texts beside tokens, each where it covers no token and no other.
pub struct TokenTags<'a> {
    painter: &'a Painter,
    camera: &'a BoardCamera,
    shown: &'a ShownScene,
    taken: Vec<Rect>,
}

impl<'a> TokenTags<'a> {
    const SIZE: f32 = 11.0;

    pub fn new(painter: &'a Painter, camera: &'a BoardCamera, shown: &'a ShownScene) -> Self {
        let standing = shown.view().fighters().filter(|it| it.is_conscious());
        let size = egui::Vec2::splat(token_points(camera) * 0.84);
        let taken = standing
            .map(|it| Rect::from_center_size(point_of(camera, shown.pose(it).position), size));
        Self { painter, camera, shown, taken: taken.collect() }
    }

    /// A tag in the middle of an empty cell. It shrinks to fit, and other tags keep off it.
    pub fn add_on_cell(&mut self, cell: Cell, text: &str, colours: [Color32; 2]) {
        let size = (self.camera.zoom() * 0.36).clamp(8.0, 13.0);
        let at = point_of(self.camera, centre(cell));
        self.taken.push(paint_pill(self.painter, at, text, size, colours));
    }

    /// A tag that finds no room is left out, since the fighter's card says the same.
    pub fn add(&mut self, beside: &Fighter, text: &str, colours: [Color32; 2]) {
        let at = point_of(self.camera, self.shown.pose(beside).position);
        if !self.painter.clip_rect().shrink(6.0).contains(at) {
            return;
        }
        let size = pill_size(self.painter, text, Self::SIZE);
        let reach = size / 2.0 + egui::Vec2::splat(token_points(self.camera) * 0.46);
        let spots = [
            vec2(0.0, -reach.y),
            vec2(0.0, reach.y + 3.0),
            vec2(reach.x, 0.0),
            vec2(-reach.x, 0.0),
        ];
        let mut rects = spots.into_iter().map(|offset| Rect::from_center_size(at + offset, size));
        let free = |rect: &Rect| {
            self.painter.clip_rect().contains_rect(*rect)
                && self.taken.iter().all(|it| !it.intersects(*rect))
        };
        if let Some(rect) = rects.find(free) {
            self.taken.push(paint_pill(self.painter, rect.center(), text, Self::SIZE, colours));
        }
    }
}
