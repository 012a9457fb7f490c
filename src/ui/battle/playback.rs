//! Shows a session's frames one after another, and lets the computer play when they run out.

use bevy::tasks::{AsyncComputeTaskPool, TaskPool, futures::check_ready};

use super::Table;
use crate::{
    combat::{LogEntry, Phase},
    play::Turn,
    ui::settings::Speed,
    view::{Motion, Shown},
};

/// Time to take in the arrows of a round's orders before they are carried out.
const ORDERS_SHOWN: f32 = 0.4;
/// Skipping must leave the window time to draw.
const MOST_FRAMES_AT_ONCE: usize = 40;

enum Next {
    Frame,
    Thinking,
    Nothing,
}

impl Table {
    pub fn advance(&mut self, shown: &mut Shown, seconds: f32, speed: Speed) {
        let mut seconds = seconds;
        self.moving = true;
        for _ in 0..MOST_FRAMES_AT_ONCE {
            if let Some(motion) = &mut shown.motion {
                let instant = self.skipping || speed == Speed::Instant;
                motion.advance(if instant { f32::INFINITY } else { seconds * speed.factor() });
                if !motion.is_over() {
                    return self.unseat();
                }
                *shown = self.still();
                let round_over = self.frame().phase() == Phase::BetweenRounds;
                self.skipping &= !(round_over && (self.is_watched() || self.replaying));
            }
            match self.next(shown) {
                Next::Frame => self.begin_motion(shown),
                Next::Thinking => return,
                Next::Nothing => return (self.moving, self.skipping) = (false, false),
            }
            seconds = 0.0;
        }
    }

    fn next(&mut self, shown: &mut Shown) -> Next {
        if self.paused || self.prompt.is_some() {
            return Next::Nothing;
        }
        if !self.is_at_the_latest() {
            return Next::Frame;
        }
        if self.replaying {
            self.paused = true;
            return Next::Nothing;
        }
        if self.session.turn() != Turn::Computer {
            self.ask(shown);
            return Next::Nothing;
        }
        self.let_the_computer_play();
        if self.is_at_the_latest() { Next::Thinking } else { Next::Frame }
    }

    /// Orders are thought out on another thread, so that the window never waits for them.
    fn let_the_computer_play(&mut self) {
        if let Some(thought) = &mut self.thought {
            let Some(inputs) = check_ready(thought) else { return };
            self.thought = None;
            for input in inputs {
                let taken = self.session.submit(input);
                debug_assert_eq!(taken, Ok(()), "it was accepted by a copy of this battle");
            }
        } else if let Some(work) = self.session.computer_orders_job() {
            let pool = AsyncComputeTaskPool::get_or_init(TaskPool::default);
            self.thought = Some(pool.spawn(async move { work() }));
        } else {
            self.session.play_on();
            // Merely opening a battle leaves nothing worth continuing.
            self.unsaved |= self.session.is_narrated()
                || matches!(self.frame().phase(), Phase::Beat(_) | Phase::Upkeep);
        }
    }

    fn begin_motion(&mut self, shown: &mut Shown) {
        self.cursor += 1;
        let (before, after) = (&self.session.frames()[self.cursor - 1], self.frame());
        let events = &self.session.events()[before.events()..after.events()];
        let mut motion = Motion::new(before.scene(), after.scene().clone(), events, shown.viewer);
        let declared = matches!(before.phase(), Phase::Orders | Phase::Defenses);
        if declared && matches!(after.phase(), Phase::Beat(_)) {
            motion.last_until(ORDERS_SHOWN);
        }
        shown.motion = Some(motion);
    }

    /// The stage or beat that the board is showing.
    pub(super) fn phase_shown(&self, shown: &Shown) -> Phase {
        self.session.frames()[self.cursor - usize::from(shown.motion.is_some())].phase()
    }

    /// The events that the board has shown.
    pub(super) fn told(&self, shown: &Shown) -> &[LogEntry] {
        let pending = shown.motion.as_ref().is_some_and(|motion| motion.landed().is_none());
        &self.session.events()[..self.session.frames()[self.cursor - usize::from(pending)].events()]
    }
}
