//! A battle on the table: its session, the frame that is showing, and what the player is asked.

use std::path::PathBuf;

use bevy::{prelude::*, tasks::Task};

use super::{
    defenses::Allotment,
    draft::{Draft, Step},
    narrator::Narration,
    post::PostOptions,
    rulings::RulingForm,
    story::Story,
};
use crate::{
    board::Cell,
    combat::{DieRequest, Input, Outcome, Phase, Purpose},
    play::{Frame, Session, Turn},
    rules::{Condition, DeclarationRule, FighterId, Round, SideId},
    scenario::Controller,
    view::Shown,
};

/// What the player wants done to the battle.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Intent {
    Submit(Input),
    Undo,
    Redo,
    Skip,
    TogglePause,
    ToggleDefenses,
    Seat(SideId, Controller),
    LiftCurtain(SideId),
    Replay,
    /// Shows a frame of the replay.
    Seek(usize),
    PlayFromHere,
    LeaveReplay,
    Narrator(Narration),
}

/// What the table is waiting for.
pub enum Prompt {
    Orders(Box<Draft>),
    Defenses(Allotment),
    /// This side has secrets, and its player must be alone with the screen.
    Curtain(SideId),
    /// The Narrator may close the declarations, or begin the next round.
    GoOn,
    /// With what has been typed so far.
    Die(DieRequest, String),
    Over {
        outcome: Outcome,
        dismissed: bool,
    },
}

/// The cell that the player means, by pointer or by keys.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointing {
    pub cell: Option<Cell>,
    pub by_keys: bool,
}

#[derive(Resource)]
pub struct Table {
    pub session: Session,
    pub(super) prompt: Option<Prompt>,
    /// The frame that is showing, or that the motion leads to.
    pub(super) cursor: usize,
    pub(super) replaying: bool,
    pub paused: bool,
    /// Motions are passed over, until a person is needed or the round ends.
    pub(super) skipping: bool,
    pub(super) moving: bool,
    pub(super) thought: Option<Task<Vec<Input>>>,
    /// In hot seat, the side whose player is at the screen.
    seated: Option<SideId>,
    pub(super) pointing: Pointing,
    /// The fighter whose sheet stays up when none is pointed at.
    pub(super) inspected: Option<FighterId>,
    pub(super) story: Story,
    pub(super) guided: bool,
    /// The fighter for whom the Narrator has asked to choose.
    pub(super) called: Option<FighterId>,
    pub(super) ruling: Option<RulingForm>,
    pub(super) post: PostOptions,
    pub autosave: Option<PathBuf>,
    pub unsaved: bool,
    pub autosave_failed: bool,
}

impl Table {
    pub fn new(session: Session, autosave: Option<PathBuf>) -> Self {
        Self {
            cursor: session.frames().len() - 1,
            guided: super::guide::is_for(&session.scenario),
            post: PostOptions::for_the_players(&session),
            session,
            prompt: None,
            replaying: false,
            paused: false,
            skipping: false,
            moving: true,
            thought: None,
            seated: None,
            pointing: default(),
            inspected: None,
            story: default(),
            called: None,
            ruling: None,
            autosave,
            unsaved: false,
            autosave_failed: false,
        }
    }

    pub(super) fn frame(&self) -> &Frame {
        &self.session.frames()[self.cursor]
    }

    pub(super) fn is_at_the_latest(&self) -> bool {
        self.cursor + 1 == self.session.frames().len()
    }

    /// Nothing will change until the player does something.
    pub fn is_at_rest(&self) -> bool {
        !self.moving
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.frame().phase(), Phase::BetweenRounds | Phase::Upkeep)
    }

    /// It then has no file, and its set-up is waiting there.
    pub(super) fn is_from_the_lab(&self) -> bool {
        self.session.scenario.source.name.is_empty()
    }

    /// The computer plays every side.
    pub fn is_watched(&self) -> bool {
        !self.session.is_narrated() && self.session.human_sides().next().is_none()
    }

    /// Whose knowledge the screen shows. Once the battle is over nothing is secret.
    pub(super) fn viewer(&self) -> Option<SideId> {
        let mut people = self.session.human_sides();
        match (self.session.turn(), people.next(), people.next()) {
            _ if self.session.is_narrated() => None,
            (Turn::Over(_), ..) => None,
            (_, only, None) => only,
            _ => self.seated.or(Some(SideId::PUBLIC)),
        }
    }

    pub fn still(&self) -> Shown {
        Shown::still(self.frame().scene().clone(), self.viewer())
    }

    pub fn apply(&mut self, intent: Intent, shown: &mut Shown) {
        if let Some(part_given) = self.interrupted_by(&intent) {
            self.apply(part_given, shown);
        }
        self.moving = true;
        match intent {
            Intent::Skip => return self.skipping = self.prompt.is_none(),
            Intent::TogglePause if self.replaying && self.is_at_the_latest() => self.replay_from(0),
            Intent::TogglePause => return self.paused = !self.paused,
            Intent::Submit(input) => {
                // The draft has asked the same judge, so only a second click is ever refused.
                if self.session.submit(input).is_ok() {
                    (self.prompt, self.unsaved, self.inspected, self.called) =
                        (None, true, None, None);
                }
                return;
            }
            Intent::ToggleDefenses => {
                self.session.asks_for_defenses ^= true;
                if !matches!(self.prompt, Some(Prompt::Defenses(_))) {
                    return;
                }
            }
            Intent::Undo => self.change(Session::undo),
            Intent::Redo => self.change(Session::redo),
            Intent::Seat(side, player) => self.change(|session| session.seat(side, player)),
            Intent::LiftCurtain(side) => self.seated = Some(side),
            Intent::Replay if self.is_over() => self.replay_from(0),
            Intent::Replay => (self.replaying, self.paused, self.seated) = (true, true, None),
            Intent::Seek(frame) => {
                (self.cursor, self.paused) = (frame.min(self.session.frames().len() - 1), true);
            }
            Intent::PlayFromHere => {
                let here = self.cursor;
                // The later rounds stay in the old autosave, and this branch gets its own.
                if !self.is_at_the_latest() {
                    self.autosave = None;
                }
                self.change(|session| session.rewind_to(here));
            }
            Intent::LeaveReplay => self.return_to_play(),
            Intent::Narrator(Narration::Call(id)) => self.called = Some(id),
            Intent::Narrator(narration) => self.change(|session| narration.apply(session)),
        }
        (self.prompt, self.thought, self.skipping) = (None, None, false);
        *shown = self.still();
    }

    /// A Narrator who turns to something else keeps the orders given so far.
    fn interrupted_by(&mut self, intent: &Intent) -> Option<Intent> {
        let (Intent::Narrator(_), Some(Prompt::Orders(draft))) = (intent, &mut self.prompt) else {
            return None;
        };
        if draft.finished().is_some() {
            return None;
        }
        if matches!(draft.step, Step::Facing(_)) {
            draft.choose(self.session.scene(), None);
        }
        let given = (!draft.given.is_empty()).then(|| draft.as_it_stands())?;
        self.prompt = None;
        Some(given)
    }

    /// The round whose initiative is being typed in, which the scene has yet to reach.
    pub(super) fn round_being_rolled(&self) -> Option<Round> {
        let rolling =
            matches!(&self.prompt, Some(Prompt::Die(it, _)) if it.purpose == Purpose::Initiative);
        rolling.then(|| self.session.scene().round + Round(1))
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Over { .. }))
    }

    fn replay_from(&mut self, frame: usize) {
        (self.replaying, self.paused, self.cursor) = (true, false, frame);
    }

    fn return_to_play(&mut self) {
        (self.replaying, self.paused) = (false, false);
        self.cursor = self.session.frames().len() - 1;
    }

    fn change(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        (self.unsaved, self.story) = (true, default());
        self.return_to_play();
    }

    /// While the battle plays, both players of a hot seat may watch.
    pub(super) fn unseat(&mut self) {
        self.seated = None;
    }

    pub(super) fn ask(&mut self, shown: &mut Shown) {
        let scene = self.session.scene();
        let id = match self.session.turn() {
            Turn::Orders(id) | Turn::Defenses(id) => id,
            Turn::Over(outcome) => {
                shown.viewer = None;
                // The Narrator has a post to write first.
                let dismissed = self.session.is_narrated();
                return self.prompt = Some(Prompt::Over { outcome, dismissed });
            }
            Turn::Declaring => match self.next_to_declare() {
                Some(id) => id,
                None => return self.prompt = Some(Prompt::GoOn),
            },
            Turn::RoundOver => return self.prompt = Some(Prompt::GoOn),
            Turn::Die(request) => return self.prompt = Some(Prompt::Die(request, String::new())),
            Turn::Computer => return,
        };
        let side = scene.fighter(id).side();
        let has_secrets = scene.setting.rules.declaration == DeclarationRule::Blind
            || scene.fighters.iter().any(|it| it.side() == side && it.is(Condition::Hidden));
        let curtained = has_secrets && self.viewer().is_some_and(|viewer| viewer != side);
        self.seated = (!curtained).then_some(side);
        self.prompt = Some(match self.session.turn() {
            _ if curtained => Prompt::Curtain(side),
            Turn::Defenses(_) => Prompt::Defenses(Allotment::new(&self.session, id)),
            _ => Prompt::Orders(Box::new(Draft::new(scene, id))),
        });
        self.pointing.cell = None;
        shown.viewer = self.viewer();
    }

    /// Whoever the Narrator has called on, or else the slowest whom nobody will choose for.
    fn next_to_declare(&self) -> Option<FighterId> {
        let session = &self.session;
        let called = self.called.and_then(|id| session.scene().whole().fighter(id));
        let called =
            called.filter(|it| it.is_conscious() && it.initiative.is_some()).map(|it| it.id);
        called.or_else(|| session.orders_wanted().find(|&id| !session.is_left_to_computer(id)))
    }

    /// The fighter for whom the player is choosing.
    pub(super) fn actor(&self) -> Option<FighterId> {
        match self.prompt.as_ref()? {
            Prompt::Orders(draft) => Some(draft.actor),
            Prompt::Defenses(allotment) => Some(allotment.fighter),
            Prompt::Die(request, _) => Some(request.fighter),
            Prompt::Curtain(_) | Prompt::GoOn | Prompt::Over { .. } => None,
        }
    }
}
