//! The text on the board: coordinates, states, names and rising numbers.

use egui::{Align2, Color32, Painter, Pos2, vec2};
use egui_phosphor::fill as icon;

use super::{area_of, point_of, token_points};
use crate::{
    board::Map,
    chronicle::Voice,
    language::say,
    rules::{Fighter, FighterState, OrderKind},
    ui::{theme, widgets},
    view::{Callout, Ink, Lens, Shown},
};

/// Along the map's edges, or the board's where those are out of sight.
pub fn coordinates(painter: &Painter, lens: &Lens, map: &Map) {
    let area = area_of(lens);
    let corner = point_of(lens, bevy::math::Vec2::ZERO);
    let every = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|&it| it as f32 * lens.zoom() >= 26.0)
        .unwrap_or(100);
    let (top, left) =
        ((corner.y - 9.0).max(area.top() + 9.0), (corner.x - 12.0).max(area.left() + 11.0));
    if corner.y < area.top() + 18.0 {
        painter.rect_filled(
            area.with_max_y(area.top() + 18.0),
            0,
            theme::TABLE.gamma_multiply(0.8),
        );
    }
    if corner.x < area.left() + 21.0 {
        painter.rect_filled(
            area.with_max_x(area.left() + 22.0),
            0,
            theme::TABLE.gamma_multiply(0.8),
        );
    }
    let along = |index: i32| (index as f32 + 0.5) * lens.zoom();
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
    }
}

/// Each state as a little icon on its token, told apart by shape alone.
pub fn states(painter: &Painter, lens: &Lens, shown: &Shown) {
    let (view, token) = (shown.view(), token_points(lens));
    let radius = (token * 0.16).clamp(6.0, 13.0);
    for fighter in view.fighters() {
        let at = point_of(lens, shown.pose(fighter).place);
        // The horse is plain to see, and so is a fall.
        let states = FighterState::shown_for(fighter).filter(|&it| {
            it != FighterState::Mounted
                && (it != FighterState::Unconscious || !fighter.health.is_bleeding())
        });
        let guarding = view.orders_of(fighter).any(|it| it.order.kind() == OrderKind::TotalDefense);
        let effects =
            fighter.status.effects.iter().filter(|_| fighter.health.is_alive()).map(|lasting| {
                (
                    icon::SPARKLE,
                    if lasting.effect.is_hostile() { theme::BAD } else { Ink::MAGIC.into() },
                )
            });
        let badges = states
            .map(|it| {
                (
                    state_icon(it),
                    if it == FighterState::Bleeding { theme::BAD } else { theme::TEXT },
                )
            })
            .chain((guarding && fighter.is_conscious()).then_some((icon::SHIELD, theme::GOLD)))
            .chain(effects.take(1));
        for (index, (mark, colour)) in badges.take(4).enumerate() {
            let at = at + vec2(-0.34 * token + index as f32 * radius * 1.8, -0.36 * token);
            painter.circle_filled(at, radius, theme::TABLE.gamma_multiply(0.92));
            painter.text(at, Align2::CENTER_CENTER, mark, theme::plain(radius * 1.45), colour);
        }
    }
}

/// A short text just over a token.
pub fn tag(
    painter: &Painter,
    lens: &Lens,
    shown: &Shown,
    over: &Fighter,
    text: &str,
    colours: [Color32; 2],
) {
    let at = point_of(lens, shown.pose(over).place) - vec2(0.0, token_points(lens) * 0.5 + 9.0);
    widgets::pill(painter, at, text, 11.0, colours);
}

pub fn callouts(painter: &Painter, lens: &Lens, shown: &Shown, voice: Voice) {
    let (l, token) = (voice.language, token_points(lens));
    for (over, callout, risen) in shown.motion.iter().flat_map(|motion| motion.callouts()) {
        let Some(fighter) = shown.view().fighter(over) else { continue };
        let (text, size, colour) = match callout {
            Callout::Wound(lost) => (format!("−{lost}"), 22.0, theme::BAD),
            Callout::Critical(lost) => {
                (say!(l, "callout-critical", lost = lost), 24.0, theme::GOLD)
            }
            Callout::Healing(gained) => (format!("+{gained}"), 22.0, theme::GOOD),
            Callout::Miss => (say!(l, "callout-miss"), 15.0, theme::TEXT),
            Callout::Stopped(means) => (l.term(*means), 15.0, theme::TEXT),
            Callout::LostHold => (say!(l, "callout-lost-hold"), 15.0, theme::GOLD),
            Callout::OrderLost => (say!(l, "callout-order-lost"), 14.0, theme::MUTED),
            Callout::Revealed => (say!(l, "callout-revealed"), 15.0, theme::GOLD),
            Callout::Effect(source) => (voice.name(source), 15.0, Ink::MAGIC.into()),
        };
        let height = token * 0.5 + 6.0 + 44.0 * risen.sqrt();
        let at = point_of(lens, shown.pose(fighter).place) - vec2(0.0, height);
        let mut painter = painter.clone();
        painter.multiply_opacity(((1.0 - risen) * 4.0).min(1.0));
        let galley = painter.layout_no_wrap(text, theme::bold(size), Color32::PLACEHOLDER);
        let corner = at - galley.size() / 2.0;
        for turn in 0..8 {
            let outward = egui::Vec2::angled(turn as f32 * std::f32::consts::FRAC_PI_4) * 1.6;
            painter.galley(corner + outward, galley.clone(), theme::TABLE);
        }
        painter.galley(corner, galley, colour);
    }
}
