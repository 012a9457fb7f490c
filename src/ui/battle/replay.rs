//! The bar that takes the orders' place in a replay, to scrub by round and by beat.

use egui::{Align, Align2, Layout, Sense, Ui, WidgetType, pos2, vec2};
use egui_phosphor::fill as icon;

use super::{Intent, Table, screen::BattleUi};
use crate::{
    board::Facing,
    chronicle::dotted,
    combat::{Perception, Phase},
    language::say,
    play::Frame,
    ui::{
        theme::{self, GOLD, MUTED},
        widgets::{self, tool},
    },
};

/// The frames at which a replay can stop: those that something the viewer saw led to, and the
/// first beat of each round, where its orders show. So a hidden enemy's beat is not among them.
fn stops(table: &Table) -> Vec<usize> {
    let (frames, viewer) = (table.session.frames(), table.viewer());
    let worth_a_stop = |&at: &usize| {
        let (before, frame) = (&frames[at - 1], &frames[at]);
        let mut events = table.session.events()[before.events()..frame.events()].iter();
        let orders_are_in = matches!(
            (before.phase(), frame.phase()),
            (Phase::Orders | Phase::Defenses, Phase::Beat(_))
        );
        orders_are_in
            || at + 1 == frames.len()
            || events.any(|it| it.sight(viewer) != Perception::Nothing)
    };
    [0].into_iter().chain((1..frames.len()).filter(worth_a_stop)).collect()
}

fn begins_a_round(frames: &[Frame], at: usize) -> bool {
    at == 0 || frames[at].scene().round != frames[at - 1].scene().round
}

/// West and east step by a beat, and north and south by a round.
pub fn step(table: &Table, way: Facing) -> usize {
    let (frames, by_round) = (table.session.frames(), matches!(way, Facing::North | Facing::South));
    let mut stops = stops(table).into_iter().filter(|&at| !by_round || begins_a_round(frames, at));
    match way {
        Facing::West | Facing::North => stops.rfind(|&at| at < table.cursor).unwrap_or(0),
        _ => stops.find(|&at| at > table.cursor).unwrap_or(frames.len() - 1),
    }
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    let l = screen.language();
    scrubber(ui, screen);
    ui.horizontal(|ui| {
        let paused = screen.table.paused;
        let (mark, name) =
            if paused { (icon::PLAY, say!(l, "resume")) } else { (icon::PAUSE, say!(l, "pause")) };
        ui.spacing_mut().item_spacing.x = 0.0;
        for (mark, tip, way) in [
            (icon::REWIND, say!(l, "replay-round-back"), Some(Facing::North)),
            (icon::SKIP_BACK, say!(l, "replay-beat-back"), Some(Facing::West)),
            (mark, name, None),
            (icon::SKIP_FORWARD, say!(l, "replay-beat-on"), Some(Facing::East)),
            (icon::FAST_FORWARD, say!(l, "replay-round-on"), Some(Facing::South)),
        ] {
            if tool(ui, mark, None, &tip, true) {
                screen.intents.push(
                    way.map_or(Intent::TogglePause, |way| Intent::Seek(step(screen.table, way))),
                );
            }
        }
        ui.add_space(10.0);
        ui.label(moment(screen));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if tool(
                ui,
                icon::SIGN_OUT,
                Some(&say!(l, "replay-leave")),
                &say!(l, "replay-leave-explained"),
                true,
            ) {
                screen.intents.push(Intent::LeaveReplay);
            }
            let (label, tip) = (say!(l, "replay-play-on"), say!(l, "replay-play-on-explained"));
            if tool(ui, icon::SWORD, Some(&label), &tip, !screen.table.is_at_the_latest()) {
                screen.intents.push(Intent::PlayFromHere);
            }
        });
    });
}

fn moment(screen: &BattleUi) -> String {
    let (l, frames, at) = (screen.language(), screen.table.session.frames(), screen.table.cursor);
    let round = frames[at].scene().round;
    let seen = |beat| screen.shown.view().fighters().any(|it| it.initiative_total() == Some(beat));
    match at.checked_sub(1).map(|before| frames[before].phase()) {
        None if round.0 == 0 => say!(l, "replay-set-up"),
        Some(Phase::Beat(beat)) if seen(beat) => {
            dotted([say!(l, "round", number = round), say!(l, "replay-beat", beat = beat)])
        }
        _ => say!(l, "round", number = round),
    }
}

fn scrubber(ui: &mut Ui, screen: &mut BattleUi) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::CLICK | Sense::DRAG);
    let (table, painter) = (&*screen.table, ui.painter());
    let (stops, frames) = (stops(table), table.session.frames());
    let track = egui::Rect::from_center_size(
        rect.center() + vec2(0.0, 8.0),
        vec2(rect.width() - 28.0, 6.0),
    );
    let last = (stops.len() - 1).max(1) as f32;
    let x_of = |stop: usize| track.left() + track.width() * stop as f32 / last;
    let here = x_of(stops.partition_point(|&at| at <= table.cursor) - 1);
    painter.rect_filled(track, 3, theme::HOVERED);
    painter.rect_filled(track.with_max_x(here), 3, GOLD);
    let mut labelled = f32::NEG_INFINITY;
    for (stop, &at) in
        stops.iter().enumerate().filter(|&(_, &at)| at > 0 && begins_a_round(frames, at))
    {
        if x_of(stop) - labelled > 26.0 {
            labelled = x_of(stop);
            painter.vline(labelled, track.top() - 6.0..=track.top() - 1.0, (1.0, MUTED));
            let above = pos2(labelled, track.top() - 8.0);
            painter.text(
                above,
                Align2::CENTER_BOTTOM,
                frames[at].scene().round,
                theme::plain(11.0),
                MUTED,
            );
        }
    }
    painter.circle(pos2(here, track.center().y), 8.0, GOLD, (2.0, theme::TABLE));
    if let Some(pointer) = response.interact_pointer_pos() {
        let stop = ((pointer.x - track.left()) / track.width() * last).round().max(0.0) as usize;
        let frame = stops[stop.min(stops.len() - 1)];
        screen.intents.extend((frame != table.cursor).then_some(Intent::Seek(frame)));
    }
    widgets::named(response, WidgetType::Slider, &say!(screen.language(), "replay"));
}
