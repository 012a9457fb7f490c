//! Which of a session's frames is on the board, and how the next are played.

use crate::{
    combat::Phase,
    play::{Frame, Session},
    rules::SideId,
    view::{
        BeatAnimation,
        litter::{self, Litter, MOST_LITTER},
    },
};

/// How long a round's orders stay on the board before they are carried out, in seconds.
const ORDERS_SHOWN: f32 = 0.4;

pub struct Playback {
    /// The frame that is shown, or that the running animation leads to.
    index: usize,
    timeline: Timeline,
    paused: bool,
    activity: Activity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Timeline {
    /// After the last frame, the battle goes on.
    Live,
    /// After the last frame, playback pauses.
    Replay,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    /// Nothing changes until a person does something.
    AtRest,
    Playing,
    /// Playing with no animations.
    Skipping,
}

impl Playback {
    /// Live, at the session's latest frame.
    pub(super) fn new(session: &Session) -> Self {
        Self {
            index: last_index(session),
            timeline: Timeline::Live,
            paused: false,
            activity: Activity::Playing,
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn frame<'a>(&self, session: &'a Session) -> &'a Frame {
        &session.frames()[self.index]
    }

    pub fn is_at_latest(&self, session: &Session) -> bool {
        self.index == last_index(session)
    }

    pub fn is_replay(&self) -> bool {
        self.timeline == Timeline::Replay
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_at_rest(&self) -> bool {
        self.activity == Activity::AtRest
    }

    pub(super) fn is_skipping(&self) -> bool {
        self.activity == Activity::Skipping
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    pub(super) fn set_skipping(&mut self, skipping: bool) {
        self.activity = if skipping { Activity::Skipping } else { Activity::Playing };
    }

    pub(super) fn wake(&mut self) {
        if self.is_at_rest() {
            self.activity = Activity::Playing;
        }
    }

    pub(super) fn rest(&mut self) {
        self.activity = Activity::AtRest;
    }

    pub(super) fn replay_from_start(&mut self) {
        self.timeline = Timeline::Replay;
        self.index = 0;
        self.paused = false;
    }

    /// Opens a replay that is paused at the current frame.
    pub(super) fn replay_from_here(&mut self) {
        self.timeline = Timeline::Replay;
        self.paused = true;
    }

    /// Pauses at a frame, or at the last one if there are fewer.
    pub(super) fn seek(&mut self, session: &Session, index: usize) {
        self.index = index.min(last_index(session));
        self.paused = true;
    }

    /// What the last few rounds up to this frame have left on the board.
    pub(super) fn litter(&self, session: &Session, viewer: Option<SideId>) -> Vec<Litter> {
        const MOST_FRAMES: usize = 200;
        let latest_first = session.frames()[..=self.index].windows(2).rev().take(MOST_FRAMES);
        let left = latest_first.flat_map(|pair| {
            litter::left_by(
                pair[0].scene(),
                &session.events()[pair[0].events()..pair[1].events()],
                viewer,
            )
        });
        left.take(MOST_LITTER).collect()
    }

    /// Moves on by one frame, and returns the animation that leads there.
    pub(super) fn step(&mut self, session: &Session, viewer: Option<SideId>) -> BeatAnimation {
        let before = self.frame(session);
        self.index += 1;
        let after = self.frame(session);
        let events = &session.events()[before.events()..after.events()];
        let mut animation =
            BeatAnimation::new(before.scene(), after.scene().clone(), events, viewer);
        let was_declaring = matches!(before.phase(), Phase::Orders | Phase::Defenses);
        if was_declaring && matches!(after.phase(), Phase::Beat(_)) {
            animation.last_until(ORDERS_SHOWN);
        }
        animation
    }
}

fn last_index(session: &Session) -> usize {
    session.frames().len() - 1
}
