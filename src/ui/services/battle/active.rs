//! The open battle: applies requests to its session, lets the computer play, and prompts people.

use bevy::{
    prelude::Resource,
    tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready},
};

use super::{
    messages::{BattleRequest, BattleUpdate, NarratorRequest},
    order_draft::{DraftStep, OrderDraft},
    playback::Playback,
    prompt::Prompt,
    prompting::next_prompt,
    view::BattleView,
};
use crate::{
    chronicle::Voice,
    combat::{Input, Phase},
    language::Language,
    play::{HotSeat, Session, Turn},
    rules::{FighterId, Order, Round, SideId},
    ui::services::settings::AnimationSpeed,
    view::{Cue, ShownScene},
};

/// The most frames that one update skips, so that the window still has time to draw.
const MOST_FRAMES_AT_ONCE: usize = 40;

#[derive(Resource)]
pub struct ActiveBattle {
    session: Session,
    playback: Playback,
    hot_seat: HotSeat,
    prompt: Option<Prompt>,
    /// The computer's orders, while a background task works them out.
    computer_orders: Option<Task<Vec<Input>>>,
    /// The fighter whose orders the Narrator has asked to give next.
    selected_by_narrator: Option<FighterId>,
    /// The side whose player has told all of it to wait, and in which round.
    waiting: Option<(SideId, Round)>,
    /// Not yet published.
    updates: Vec<BattleUpdate>,
}

/// What playback can do when no animation is running.
enum NextUp {
    Frame,
    WaitForComputer,
    WaitForPerson,
}

impl ActiveBattle {
    pub fn new(session: Session) -> Self {
        Self {
            playback: Playback::new(&session),
            session,
            hot_seat: HotSeat::default(),
            prompt: None,
            computer_orders: None,
            selected_by_narrator: None,
            waiting: None,
            updates: Vec::new(),
        }
    }

    /// Opens as a replay, paused at the start of a round.
    pub fn replay(session: Session, round: Round) -> Self {
        let start = session.frames().iter().position(|frame| frame.scene().round >= round);
        let mut battle = Self::new(session);
        battle.playback.replay_from_here();
        battle.playback.seek(&battle.session, start.unwrap_or(usize::MAX));
        battle
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn view<'a>(&'a self, shown: &'a ShownScene, language: Language) -> BattleView<'a> {
        BattleView {
            session: &self.session,
            playback: &self.playback,
            prompt: self.prompt.as_ref(),
            shown,
            voice: Voice::new(&self.session.scenario, language),
        }
    }

    /// The prompt, for the player to fill in, and the session to judge the answer by.
    pub fn edit_prompt(&mut self) -> (Option<&mut Prompt>, &Session) {
        (self.prompt.as_mut(), &self.session)
    }

    /// The orders that the player is putting together, unless they are complete.
    pub fn unfinished_orders(&mut self) -> Option<&mut OrderDraft> {
        match &mut self.prompt {
            Some(Prompt::Orders(draft)) if !draft.is_complete() => Some(draft),
            _ => None,
        }
    }

    /// The fighter for whom a person is choosing or rolling.
    pub fn actor(&self) -> Option<FighterId> {
        self.prompt.as_ref()?.actor()
    }

    pub fn close_ending(&mut self) {
        if let Some(Prompt::Ending(outcome)) = self.prompt {
            self.prompt = Some(Prompt::Over(outcome));
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.playback.set_paused(paused);
    }

    /// The side whose knowledge the screen is limited to. None shows everything.
    pub fn viewer(&self) -> Option<SideId> {
        self.hot_seat.viewer(&self.session)
    }

    /// The current frame with no animation.
    pub fn still(&self) -> ShownScene {
        let mut still =
            ShownScene::still(self.playback.frame(&self.session).scene().clone(), self.viewer());
        still.litter = self.playback.litter(&self.session, still.viewer);
        still
    }

    pub fn take_updates(&mut self) -> Vec<BattleUpdate> {
        std::mem::take(&mut self.updates)
    }

    pub fn apply(&mut self, request: BattleRequest, shown: &mut ShownScene) {
        if matches!(request, BattleRequest::Narrator(_)) {
            self.submit_partial_orders(shown);
        }
        self.playback.wake();
        // The requests that return early leave the board, and any animation on it, as they are.
        match request {
            BattleRequest::Submit(input) => return self.submit(input),
            BattleRequest::Skip => return self.playback.set_skipping(self.prompt.is_none()),
            BattleRequest::SetForcing(forcing) => return self.set_forcing(forcing),
            BattleRequest::TogglePause => {
                if !(self.playback.is_replay() && self.playback.is_at_latest(&self.session)) {
                    return self.set_paused(!self.playback.is_paused());
                }
                self.playback.replay_from_start();
            }
            BattleRequest::ToggleDefenses => {
                self.session.asks_for_defenses = !self.session.asks_for_defenses;
                if !matches!(self.prompt, Some(Prompt::Defenses(_))) {
                    return;
                }
            }
            BattleRequest::WaitAll(side) => self.waiting = Some((side, self.session.scene().round)),
            BattleRequest::Undo => self.edit(Session::undo),
            BattleRequest::Redo => self.edit(Session::redo),
            BattleRequest::SetController(side, player) => {
                self.edit(|it| it.set_controller(side, player))
            }
            BattleRequest::LiftCurtain(side) => self.hot_seat.lift_curtain(side),
            BattleRequest::Replay => self.start_replay(),
            BattleRequest::Seek(index) => self.playback.seek(&self.session, index),
            BattleRequest::PlayFromHere if !self.session.can_rewind_to(self.playback.index()) => {
                return;
            }
            BattleRequest::PlayFromHere => self.play_from_here(),
            BattleRequest::LeaveReplay => self.playback = Playback::new(&self.session),
            BattleRequest::Narrator(request) => self.apply_narrator(request),
        }
        self.prompt = None;
        self.computer_orders = None;
        self.playback.set_skipping(false);
        *shown = self.still();
    }

    fn apply_narrator(&mut self, request: NarratorRequest) {
        match request {
            NarratorRequest::Select(id) => self.selected_by_narrator = Some(id),
            NarratorRequest::Narrate(narrated) => self.edit(|session| {
                session.narrate(narrated);
                session.ask_for_dice(narrated && session.asks_for_dice());
            }),
            NarratorRequest::GoOn => {
                self.selected_by_narrator = None;
                self.edit(Session::go_on);
            }
            NarratorRequest::GoByBeats(by_beats) => self.edit(|it| it.go_by_beats(by_beats)),
            NarratorRequest::LeaveToComputer(id, left) => {
                self.edit(|it| it.leave_to_computer(id, left))
            }
            NarratorRequest::TypeDice(typed) => self.edit(|session| {
                session.ask_for_dice(typed);
                if typed {
                    session.leave_dice_of_computer(true);
                }
            }),
            NarratorRequest::LeaveDiceOfComputer(left) => {
                self.edit(|it| it.leave_dice_of_computer(left))
            }
            NarratorRequest::LeaveDiceOfRound => self.edit(Session::leave_dice_of_round),
            NarratorRequest::LeaveDiceOf(id, left) => self.edit(|it| it.leave_dice_of(id, left)),
            // The form has checked the ruling, so only a repeated click can be refused.
            NarratorRequest::Rule(ruling) => self.edit(|it| drop(it.rule(ruling))),
        }
    }

    fn submit(&mut self, input: Input) {
        // The draft has checked the input, so only a repeated click can be refused.
        if self.session.submit(input).is_ok() {
            self.prompt = None;
            self.selected_by_narrator = None;
            self.updates.push(BattleUpdate::InputAccepted);
        }
    }

    /// Keeps the orders given so far, when the Narrator turns to something else.
    fn submit_partial_orders(&mut self, shown: &mut ShownScene) {
        let Some(Prompt::Orders(draft)) = &mut self.prompt else { return };
        if draft.is_complete() {
            return;
        }
        if matches!(draft.step, DraftStep::Facing(_)) {
            draft.choose(self.session.scene(), None);
        }
        if !draft.given.is_empty() {
            let request = draft.to_request(self.session.scene());
            self.prompt = None;
            self.apply(request, shown);
        }
    }

    fn set_forcing(&mut self, forcing: bool) {
        if let Some(Prompt::Orders(draft)) = &mut self.prompt {
            draft.set_forcing(self.session.scene(), forcing);
        }
    }

    fn start_replay(&mut self) {
        if self.prompt.as_ref().and_then(Prompt::outcome).is_some() {
            self.playback.replay_from_start();
        } else {
            self.playback.replay_from_here();
            self.hot_seat.vacate();
        }
    }

    fn play_from_here(&mut self) {
        if !self.playback.is_at_latest(&self.session) {
            self.updates.push(BattleUpdate::Branched);
        }
        let index = self.playback.index();
        self.edit(|session| session.rewind_to(index));
    }

    /// Changes the session, and jumps to its latest frame.
    fn edit(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.waiting = None;
        self.playback = Playback::new(&self.session);
        self.updates.push(BattleUpdate::Edited);
    }

    /// Runs the animation on by `seconds`. When it ends, plays the next frames until one takes time,
    /// the computer has to think, or a person is needed.
    pub fn advance(&mut self, shown: &mut ShownScene, mut seconds: f32, speed: AnimationSpeed) {
        self.playback.wake();
        for _ in 0..MOST_FRAMES_AT_ONCE {
            if let Some(animation) = &mut shown.animation {
                let instant = self.playback.is_skipping() || speed == AnimationSpeed::Instant;
                let cues = animation.advance(if instant {
                    f32::INFINITY
                } else {
                    seconds * speed.factor()
                });
                self.updates.extend(cues.into_iter().filter(|_| !instant).map(BattleUpdate::Heard));
                if !animation.is_over() {
                    // Both players of a hot seat may watch the round being played.
                    self.hot_seat.vacate();
                    return;
                }
                *shown = self.still();
                self.stop_skipping_at_end_of_round();
            }
            match self.next_up(shown) {
                NextUp::Frame => {
                    shown.animation = Some(self.playback.step(&self.session, shown.viewer))
                }
                NextUp::WaitForComputer => return,
                NextUp::WaitForPerson => return self.playback.rest(),
            }
            seconds = 0.0;
        }
    }

    /// With no prompt to stop at, skipping would otherwise run to the end of the battle.
    fn stop_skipping_at_end_of_round(&mut self) {
        let round_over = self.playback.frame(&self.session).phase() == Phase::BetweenRounds;
        if round_over && (self.session.is_computer_only() || self.playback.is_replay()) {
            self.playback.set_skipping(false);
        }
    }

    fn next_up(&mut self, shown: &mut ShownScene) -> NextUp {
        if self.playback.is_paused() || self.prompt.is_some() {
            return NextUp::WaitForPerson;
        }
        if !self.playback.is_at_latest(&self.session) {
            return NextUp::Frame;
        }
        if self.playback.is_replay() {
            self.playback.set_paused(true);
            return NextUp::WaitForPerson;
        }
        let scene = self.session.scene();
        if let Turn::Orders(id) = self.session.turn()
            && self.waiting == Some((scene.fighter(id).side(), scene.round))
        {
            self.submit(Input::Orders(id, vec![Order::WAIT]));
            return NextUp::Frame;
        }
        if self.session.turn() != Turn::Computer {
            self.ask(shown);
            return NextUp::WaitForPerson;
        }
        self.play_computer_turn();
        if self.playback.is_at_latest(&self.session) {
            NextUp::WaitForComputer
        } else {
            NextUp::Frame
        }
    }

    fn ask(&mut self, shown: &mut ShownScene) {
        self.prompt = next_prompt(&self.session, &mut self.hot_seat, self.selected_by_narrator);
        match self.prompt {
            Some(Prompt::Orders(_) | Prompt::Defenses(_) | Prompt::Curtain(_)) => {
                shown.viewer = self.viewer();
                self.updates.push(BattleUpdate::ChoiceWanted);
            }
            Some(Prompt::Ending(_) | Prompt::Over(_)) => {
                shown.viewer = None;
                self.updates.push(BattleUpdate::Ended);
                let is_lost = self
                    .prompt
                    .as_ref()
                    .and_then(Prompt::outcome)
                    .is_some_and(|it| self.session.is_a_defeat(it));
                self.updates.push(BattleUpdate::Heard(if is_lost {
                    Cue::Defeat
                } else {
                    Cue::Victory
                }));
            }
            Some(Prompt::Die(_)) => self.updates.push(BattleUpdate::DieWanted),
            Some(Prompt::GoOn) | None => {}
        }
    }

    /// The computer's orders are worked out in a task, so that the window never waits for them.
    fn play_computer_turn(&mut self) {
        if let Some(task) = &mut self.computer_orders {
            let Some(inputs) = check_ready(task) else { return };
            self.computer_orders = None;
            for input in inputs {
                let accepted = self.session.submit(input);
                debug_assert_eq!(accepted, Ok(()), "it was accepted by a copy of this battle");
            }
        } else if let Some(work) = self.session.computer_orders_job() {
            let pool = AsyncComputeTaskPool::get_or_init(TaskPool::default);
            self.computer_orders = Some(pool.spawn(async move { work() }));
        } else {
            self.session.play_on();
            // A battle that has only been opened is not worth continuing.
            let phase = self.playback.frame(&self.session).phase();
            if self.session.is_narrated() || matches!(phase, Phase::Beat(_) | Phase::Upkeep) {
                self.updates.push(BattleUpdate::PlayedOn);
            }
        }
    }
}

#[cfg(test)]
impl ActiveBattle {
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
