//! The words and numbers that rise over tokens.

use egui::{Color32, Painter, Pos2, Rect, vec2};

use super::geometry::{point_of, token_points};
use crate::{
    chronicle::Voice,
    language::{capitalised, say},
    ui::kit::theme,
    view::{BoardCamera, Callout, Rgba8, ShownScene, centre},
};

const RISE: f32 = 10.0;

/// The nearest place round a token that is on the board and covers nothing, or else the one above it.
fn free_room(token: Pos2, size: egui::Vec2, width: f32, taken: &[Rect], board: Rect) -> Rect {
    let ways = [
        (0.0, -1.0),
        (0.0, 1.0),
        (1.0, 0.0),
        (-1.0, 0.0),
        (1.0, -1.0),
        (-1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
    ];
    let place = |gap: f32, (x, y)| {
        Rect::from_center_size(
            token + vec2(x, y) * (size / 2.0 + egui::Vec2::splat(gap * width)),
            size,
        )
    };
    let mut places = [0.42, 1.35, 2.3].into_iter().flat_map(|gap| ways.map(|way| place(gap, way)));
    places
        .find(|it| board.contains_rect(*it) && taken.iter().all(|other| !other.intersects(*it)))
        .unwrap_or(place(0.42, ways[0]))
}

pub fn callouts(painter: &Painter, camera: &BoardCamera, shown: &ShownScene, voice: Voice) {
    let (l, token) = (voice.language, token_points(camera));
    let standing = shown.view().fighters().filter(|it| it.is_conscious());
    let mut taken: Vec<_> = standing
        .map(|it| {
            Rect::from_center_size(
                point_of(camera, centre(it.at())),
                egui::Vec2::splat(token * 0.7),
            )
        })
        .collect();
    for (over, callout, risen) in shown.animation.iter().flat_map(|animation| animation.callouts())
    {
        let Some(fighter) = shown.view().fighter(over) else { continue };
        let (text, size, colour) = match callout {
            Callout::Wound(lost) => (format!("−{lost}"), 22.0, theme::BAD),
            Callout::Critical(lost) => {
                (say!(l, "callout-critical", lost = lost), 24.0, theme::GOLD)
            }
            Callout::Healing(gained) => (format!("+{gained}"), 22.0, theme::GOOD),
            Callout::Miss => (say!(l, "callout-miss"), 15.0, theme::TEXT),
            Callout::Stopped(kind) => (capitalised(&l.term(*kind)), 15.0, theme::TEXT),
            Callout::Armor(lost) => {
                (say!(l, "callout-armor", lost = lost), 15.0, Color32::from_rgb(0xcf, 0xd8, 0xe0))
            }
            Callout::FromBehind => (say!(l, "callout-from-behind"), 15.0, theme::GOLD),
            Callout::Arrived => (say!(l, "callout-arrived"), 15.0, theme::GOLD),
            Callout::Yielded => (say!(l, "callout-yielded"), 15.0, theme::TEXT),
            Callout::LostHold => (say!(l, "callout-lost-hold"), 15.0, theme::GOLD),
            Callout::OrderLost => (say!(l, "callout-order-lost"), 14.0, theme::MUTED),
            Callout::Revealed => (say!(l, "callout-revealed"), 15.0, theme::GOLD),
            Callout::Effect(source, effect) => {
                (voice.effect_name(source, effect), 15.0, Rgba8::MAGIC.into())
            }
            Callout::Unaffected => (say!(l, "callout-unaffected"), 15.0, theme::TEXT),
            Callout::KnockedDown => (say!(l, "callout-knocked-down"), 15.0, theme::GOLD),
        };
        let mut painter = painter.clone();
        painter.multiply_opacity(((1.0 - risen) * 4.0).min(1.0));
        let galley = painter.layout_no_wrap(text, theme::bold(size), Color32::PLACEHOLDER);
        let room = free_room(
            point_of(camera, centre(fighter.at())),
            galley.size() + vec2(4.0, RISE),
            token,
            &taken,
            painter.clip_rect(),
        );
        taken.push(room);
        let corner = room.left_top()
            + vec2(2.0, if shown.is_calm { RISE } else { RISE * (1.0 - risen.sqrt()) });
        for turn in 0..8 {
            let outward = egui::Vec2::angled(turn as f32 * std::f32::consts::FRAC_PI_4) * 1.6;
            painter.galley(corner + outward, galley.clone(), theme::BACKGROUND);
        }
        painter.galley(corner, galley, colour);
    }
}
