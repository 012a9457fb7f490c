//! A read-only view of the open battle, for panels to draw from.

use super::{order_draft::OrderDraft, playback::Playback, prompt::Prompt};
use crate::{
    chronicle::Voice,
    combat::{LogEntry, Outcome, Phase, Purpose},
    language::Language,
    play::{Frame, Session},
    rules::{FighterId, Round},
    view::ShownScene,
};

#[derive(Clone, Copy)]
pub struct BattleView<'a> {
    pub session: &'a Session,
    pub playback: &'a Playback,
    pub prompt: Option<&'a Prompt>,
    /// The moment on the board, which may lag behind the session.
    pub shown: &'a ShownScene,
    pub voice: Voice<'a>,
}

impl<'a> BattleView<'a> {
    pub fn language(self) -> Language {
        self.voice.language
    }

    /// The fighter for whom the player is choosing or rolling.
    pub fn actor(self) -> Option<FighterId> {
        self.prompt?.actor()
    }

    pub fn order_draft(self) -> Option<&'a OrderDraft> {
        if let Some(Prompt::Orders(draft)) = self.prompt { Some(draft) } else { None }
    }

    /// How the battle ended, once the board has shown the end.
    pub fn outcome(self) -> Option<Outcome> {
        self.prompt?.outcome()
    }

    /// The round's number, as the player is told it.
    pub fn round(self) -> Round {
        self.round_being_rolled().unwrap_or(self.shown.scene().round).max(Round(1))
    }

    /// The round whose initiative is being typed in. The scene has not reached it yet.
    pub fn round_being_rolled(self) -> Option<Round> {
        let rolling =
            matches!(self.prompt, Some(Prompt::Die(it)) if it.purpose == Purpose::Initiative);
        rolling.then(|| self.session.scene().round + Round(1))
    }

    /// The frame that the board is showing, or that its animation starts from.
    pub fn frame_shown(self) -> &'a Frame {
        let animating = self.shown.animation.is_some();
        &self.session.frames()[self.playback.index() - usize::from(animating)]
    }

    /// The stage or beat that the board is showing.
    pub fn phase_shown(self) -> Phase {
        self.frame_shown().phase()
    }

    /// The events that the board has shown so far.
    pub fn events_shown(self) -> &'a [LogEntry] {
        let pending = self.shown.animation.as_ref().is_some_and(|it| it.landed().is_none());
        let frame = &self.session.frames()[self.playback.index() - usize::from(pending)];
        &self.session.events()[..frame.events()]
    }

    /// Whether the battle was started from the lab, whose set-ups have no file name.
    pub fn is_from_lab(self) -> bool {
        self.session.scenario.source.name.is_empty()
    }
}
