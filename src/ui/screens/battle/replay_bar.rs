//! A replay's controls, which replace the order bar and step by round and by beat.

use egui::{Align, Align2, Layout, Sense, Ui, WidgetType, pos2, vec2};
use egui_phosphor::fill as icon;

use crate::{
    board::Facing,
    chronicle::dotted,
    combat::{Perception, Phase},
    language::say,
    play::Frame,
    ui::{
        kit::{
            theme::{self, GOLD, MUTED},
            widgets::{tool_button, with_label},
        },
        services::battle::{BattleRequest, BattleView},
    },
};

/// The frames at which a replay can stop: those where the viewer saw something happen, and the
/// first beat of each round, which shows its orders. A hidden enemy's beat is not among them.
fn stops(battle: BattleView) -> Vec<usize> {
    let (frames, viewer) = (battle.session.frames(), battle.shown.viewer);
    let worth_a_stop = |&at: &usize| {
        let (before, frame) = (&frames[at - 1], &frames[at]);
        let mut events = battle.session.events()[before.events()..frame.events()].iter();
        let orders_are_in = matches!(
            (before.phase(), frame.phase()),
            (Phase::Orders | Phase::Defenses, Phase::Beat(_))
        );
        orders_are_in
            || at + 1 == frames.len()
            || events.any(|it| it.perception(viewer) != Perception::Nothing)
    };
    [0].into_iter().chain((1..frames.len()).filter(worth_a_stop)).collect()
}

fn begins_a_round(frames: &[Frame], at: usize) -> bool {
    at == 0 || frames[at].scene().round != frames[at - 1].scene().round
}

/// West and east step by a beat, and north and south by a round.
pub fn next_stop(battle: BattleView, direction: Facing) -> usize {
    let (frames, by_round) =
        (battle.session.frames(), matches!(direction, Facing::North | Facing::South));
    let mut stops = stops(battle).into_iter().filter(|&at| !by_round || begins_a_round(frames, at));
    match direction {
        Facing::West | Facing::North => {
            stops.rfind(|&at| at < battle.playback.index()).unwrap_or(0)
        }
        _ => stops.find(|&at| at > battle.playback.index()).unwrap_or(frames.len() - 1),
    }
}

pub fn show(ui: &mut Ui, battle: BattleView) -> Option<BattleRequest> {
    let l = battle.language();
    let mut request = scrubber(ui, battle).map(BattleRequest::Seek);
    ui.horizontal(|ui| {
        let paused = battle.playback.is_paused();
        let (symbol, name) =
            if paused { (icon::PLAY, say!(l, "resume")) } else { (icon::PAUSE, say!(l, "pause")) };
        ui.spacing_mut().item_spacing.x = 0.0;
        for (symbol, tip, direction) in [
            (icon::REWIND, say!(l, "replay-round-back"), Some(Facing::North)),
            (icon::SKIP_BACK, say!(l, "replay-beat-back"), Some(Facing::West)),
            (symbol, name, None),
            (icon::SKIP_FORWARD, say!(l, "replay-beat-on"), Some(Facing::East)),
            (icon::FAST_FORWARD, say!(l, "replay-round-on"), Some(Facing::South)),
        ] {
            if tool_button(ui, symbol, None, &tip, true) {
                request = Some(match direction {
                    Some(direction) => BattleRequest::Seek(next_stop(battle, direction)),
                    None => BattleRequest::TogglePause,
                });
            }
        }
        ui.add_space(10.0);
        ui.label(moment(battle));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if tool_button(
                ui,
                icon::SIGN_OUT,
                Some(&say!(l, "replay-leave")),
                &say!(l, "replay-leave-explained"),
                true,
            ) {
                request = Some(BattleRequest::LeaveReplay);
            }
            let (label, tip) = (say!(l, "replay-play-on"), say!(l, "replay-play-on-explained"));
            if tool_button(
                ui,
                icon::SWORD,
                Some(&label),
                &tip,
                !battle.playback.is_at_latest(battle.session)
                    && battle.session.can_rewind_to(battle.playback.index()),
            ) {
                request = Some(BattleRequest::PlayFromHere);
            }
        });
    });
    request
}

fn moment(battle: BattleView) -> String {
    let l = battle.language();
    let frames = battle.session.frames();
    let at = battle.playback.index();
    let round = frames[at].scene().round;
    let seen = |beat| battle.shown.view().fighters().any(|it| it.initiative_total() == Some(beat));
    match at.checked_sub(1).map(|before| frames[before].phase()) {
        None if round.0 == 0 => say!(l, "replay-set-up"),
        Some(Phase::Beat(beat)) if seen(beat.initiative) => dotted([
            say!(l, "round", number = round),
            say!(l, "replay-beat", beat = beat.initiative),
        ]),
        _ => say!(l, "round", number = round),
    }
}

/// Returns the frame that it was dragged to.
fn scrubber(ui: &mut Ui, battle: BattleView) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::CLICK | Sense::DRAG);
    let painter = ui.painter();
    let (stops, frames) = (stops(battle), battle.session.frames());
    let track = egui::Rect::from_center_size(
        rect.center() + vec2(0.0, 8.0),
        vec2(rect.width() - 28.0, 6.0),
    );
    let last = (stops.len() - 1).max(1) as f32;
    let x_of = |stop: usize| track.left() + track.width() * stop as f32 / last;
    let here = x_of(stops.partition_point(|&at| at <= battle.playback.index()) - 1);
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
    painter.circle(pos2(here, track.center().y), 8.0, GOLD, (2.0, theme::BACKGROUND));
    let response = with_label(response, WidgetType::Slider, &say!(battle.language(), "replay"));
    let pointer = response.interact_pointer_pos()?;
    let stop = ((pointer.x - track.left()) / track.width() * last).round().max(0.0) as usize;
    let frame = stops[stop.min(stops.len() - 1)];
    (frame != battle.playback.index()).then_some(frame)
}
