//! The battle screen's own state and layout. It hands each panel what that shows, and acts on what
//! the panel returns.

use bevy::prelude::Resource;
use egui::{Panel, Ui};

use super::{
    board,
    commands::CommandRunner,
    cursor::BoardCursor,
    curtain::{self, CurtainAction},
    ending::{self, EndingAction},
    folding::Folding,
    guide, initiative,
    marks::Highlights,
    order_bar,
    overlay::BattleOverlay,
    overview::Overview,
    replay_bar,
    story::StoryPanel,
    top_bar,
};
use crate::{
    chronicle::dotted,
    language::say,
    play::{Session, Turn},
    rules::{Fighter, FighterId, Round},
    scenario::{Scenario, bundled},
    ui::{
        kit::{theme, widgets::fixed_panel},
        panels::goals,
        services::{
            battle::{
                ActiveBattle, BattleRequest, BattleUpdate, BattleView, NarratorRequest, Prompt,
            },
            context::UiContext,
            keys::UiCommand,
            navigation::{OpenBattle, OpenDialog},
            order_button::OrderButton,
        },
    },
    view::{ShownScene, centre},
};

/// In a narrower window the orders run on under the story, so that their names still fit.
const WIDE: f32 = 1380.0;

#[derive(Resource)]
pub struct BattleScreen {
    cursor: BoardCursor,
    /// The fighter whose card in the initiative list is under the pointer.
    hovered_card: Option<FighterId>,
    /// The fighter whose sheet stays up when none is pointed at.
    inspected: Option<FighterId>,
    hovered_button: Option<OrderButton>,
    overlay: BattleOverlay,
    overview: Overview,
    folding: Folding,
    story: StoryPanel,
    guide_open: bool,
}

impl BattleScreen {
    pub fn new(session: &Session) -> Self {
        Self {
            cursor: BoardCursor::default(),
            hovered_card: None,
            inspected: None,
            hovered_button: None,
            overlay: BattleOverlay::default(),
            overview: Overview::default(),
            folding: Folding::default(),
            story: StoryPanel::default(),
            guide_open: bundled::position_of(&session.scenario) == Some(0),
        }
    }

    pub fn inspected(&self) -> Option<FighterId> {
        self.inspected
    }

    pub fn on_update(&mut self, update: BattleUpdate) {
        match update {
            BattleUpdate::InputAccepted => self.inspected = None,
            BattleUpdate::Edited => {
                self.story = StoryPanel::default();
                self.overlay.forget_paint();
            }
            BattleUpdate::ChoiceWanted => self.cursor.cell = None,
            BattleUpdate::PlayedOn
            | BattleUpdate::Branched
            | BattleUpdate::DieWanted
            | BattleUpdate::Ended
            | BattleUpdate::Heard(_) => {}
        }
    }

    /// Handles the keys, and draws everything round the board.
    pub fn show_panels(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        battle: &mut ActiveBattle,
        shown: &ShownScene,
    ) {
        let l = cx.language();
        self.runner(cx, battle, shown).run_keys(ui);

        let wide = ui.available_width() >= WIDE;
        let view = battle.view(shown, l);
        let top = fixed_panel(Panel::top("top"), 48.0).frame(theme::top_bar());
        let from_top_bar = top.show(ui, |ui| top_bar::show(ui, view)).inner;
        self.hovered_card.take_if(|_| self.folding.list);
        if !self.folding.list {
            self.show_initiative(ui, cx, view, if wide { 244.0 } else { 216.0 });
        }
        if wide && !self.folding.story {
            self.show_story(ui, view, 316.0);
        }
        let from_order_bar = self.show_bottom_bar(ui, cx, view);
        if !wide && !self.folding.story {
            self.show_story(ui, view, 250.0);
        }
        show_goals(ui, view);
        if self.guide_open && guide::applies_now(view) {
            let dismissed = guide::show(ui, l, view.round());
            self.guide_open = !dismissed;
        }

        if let Some(command) = from_top_bar.or(from_order_bar) {
            self.runner(cx, battle, shown).run(command);
        }
    }

    /// Draws the board in the room that is left, and whatever the prompt puts over it.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        battle: &mut ActiveBattle,
        shown: &ShownScene,
    ) {
        let highlights = Highlights {
            hovered_card: self.hovered_card,
            inspected: self.inspected,
            hovered_button: self.hovered_button,
        };
        board::show(ui, cx, battle, shown, &mut self.cursor, highlights, &mut self.overlay);
        let l = cx.language();
        self.overview.show(ui, &mut cx.camera, shown, l);
        let from_tabs = self.folding.show_tabs(ui, &cx.camera, l);
        if let Some(command) =
            self.overlay.show_controls(ui, &cx.camera, battle.view(shown, l)).or(from_tabs)
        {
            self.runner(cx, battle, shown).run(command);
        }

        let view = battle.view(shown, cx.language());
        cx.caption = Some(caption(view));
        match view.prompt {
            Some(Prompt::Orders(draft)) if draft.is_complete() => {
                cx.send(draft.to_request(battle.session().scene()))
            }
            Some(&Prompt::Curtain(side)) => match curtain::show(ui, view.voice, side) {
                Some(CurtainAction::Lift) => cx.send(BattleRequest::LiftCurtain(side)),
                Some(CurtainAction::OpenMenu) => cx.send(OpenDialog::Menu),
                None => {}
            },
            Some(&Prompt::Ending(outcome)) => match ending::show(ui, view, outcome) {
                Some(EndingAction::PlayAgain) => {
                    cx.send(OpenBattle::Play(rematch(view.session).into()))
                }
                Some(EndingAction::Leave(screen)) => cx.send(screen),
                Some(EndingAction::Offer(offer)) => cx.send(offer),
                Some(EndingAction::Replay) => cx.send(BattleRequest::Replay),
                Some(EndingAction::Close) => battle.close_ending(),
                None => {}
            },
            _ => {}
        }
    }

    fn runner<'a>(
        &'a mut self,
        cx: &'a mut UiContext,
        battle: &'a mut ActiveBattle,
        shown: &'a ShownScene,
    ) -> CommandRunner<'a> {
        CommandRunner {
            cx,
            battle,
            shown,
            cursor: &mut self.cursor,
            overlay: &mut self.overlay,
            folding: &mut self.folding,
        }
    }

    fn show_initiative(&mut self, ui: &mut Ui, cx: &mut UiContext, battle: BattleView, width: f32) {
        let pointed = self.cursor.cell.and_then(|cell| battle.shown.view().living_at(cell));
        let sheet = self.hovered_card.or(pointed.map(Fighter::id)).or(self.inspected);
        let panel = fixed_panel(Panel::left("initiative"), width).frame(theme::panel(10));
        let response = panel.show(ui, |ui| initiative::show(ui, battle, sheet)).inner;
        self.hovered_card = response.hovered;
        let Some(id) = response.clicked else { return };
        if matches!(battle.session.turn(), Turn::Declaring | Turn::BeforeBeat)
            && !battle.playback.is_replay()
        {
            cx.send(BattleRequest::Narrator(NarratorRequest::Select(id)));
        }
        self.inspected = Some(id);
        cx.camera.reveal(centre(battle.shown.scene().fighter(id).at()));
    }

    fn show_story(&mut self, ui: &mut Ui, battle: BattleView, width: f32) {
        let panel = fixed_panel(Panel::right("story"), width).frame(theme::panel(12));
        panel.show(ui, |ui| {
            self.story.show(ui, battle.voice, battle.events_shown(), battle.shown.viewer)
        });
    }

    /// The order bar, or in a replay the replay's controls.
    fn show_bottom_bar(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        battle: BattleView,
    ) -> Option<UiCommand> {
        let panel = fixed_panel(Panel::bottom("orders"), 112.0)
            .frame(theme::panel(8).fill(theme::BACKGROUND));
        if battle.playback.is_replay() {
            if let Some(request) = panel.show(ui, |ui| replay_bar::show(ui, battle)).inner {
                cx.send(request);
            }
            return None;
        }
        let response = panel.show(ui, |ui| order_bar::show(ui, battle)).inner;
        self.hovered_button = response.hovered.filter(|_| !self.cursor.by_keys);
        let command = response.clicked;
        if matches!(command, Some(UiCommand::Order(_))) {
            self.cursor.by_keys = false;
        }
        command
    }
}

fn show_goals(ui: &mut Ui, battle: BattleView) {
    let view = battle.shown.view();
    // By the set-up, so that the board does not jump when the last of a wave has come.
    if !goals::has_any(battle.session.scenario.opening.seen_by(battle.shown.viewer)) {
        return;
    }
    let round = battle.shown.scene().round;
    let played = if battle.phase_shown().is_in_a_round() { round - Round(1) } else { round };
    let frame =
        theme::panel(0).inner_margin(egui::Margin::symmetric(12, 6)).fill(theme::BACKGROUND);
    Panel::top("goals").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        goals::show(ui, battle.voice, view, Some(played), goals::MOST_IN_BATTLE);
    });
}

/// The same set-up and controllers, with no rounds played and no seed.
fn rematch(session: &Session) -> Scenario {
    let mut scenario = session.scenario.set_up();
    scenario.file.seed = None;
    scenario
}

/// The window's title, which the task bar also shows while the player is elsewhere.
fn caption(battle: BattleView) -> String {
    let (l, voice) = (battle.language(), battle.voice);
    let status = match (battle.outcome(), battle.actor()) {
        (Some(outcome), _) => voice.outcome(outcome),
        (None, Some(actor)) => say!(l, "caption-turn", who = voice.the_fighter(actor)),
        (None, None) if battle.playback.is_replay() => say!(l, "replay"),
        (None, None) => String::new(),
    };
    dotted([voice.title(), say!(l, "round", number = battle.round()), status])
}
