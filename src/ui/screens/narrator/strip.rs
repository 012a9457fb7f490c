//! The strip over the board: the Narrator's tools, and what the battle is waiting for.

use egui::{Align, Button, Label, Layout, Panel, Sense, Ui};
use egui_phosphor::fill as icon;

use super::{board_tool::BoardTool, dice_entry::DiceEntry};
use crate::{
    language::{Language, say},
    play::Turn,
    rules::Round,
    scenario::Interval,
    ui::{
        kit::{
            theme,
            widgets::{fixed_panel, muted, strong, toggle_button, tool_button},
        },
        services::{
            battle::{BattleRequest, BattleView, NarratorRequest, Prompt},
            keys::UiCommand,
        },
    },
};

/// In a narrower strip most tools have no names.
const ROOMY: f32 = 780.0;

pub enum StripAction {
    Request(BattleRequest),
    OpenRuling,
    OpenRoll,
    OpenRecruits,
    Paint,
    OpenPost,
    CopyPost,
    NextFight(Interval),
}

impl From<NarratorRequest> for StripAction {
    fn from(request: NarratorRequest) -> Self {
        Self::Request(BattleRequest::Narrator(request))
    }
}

pub struct Strip<'a> {
    pub battle: BattleView<'a>,
    pub dice: &'a mut DiceEntry,
    pub tool: &'a mut Option<BoardTool>,
}

impl Strip<'_> {
    pub fn show(mut self, ui: &mut Ui, post_summary: &str) -> Option<StripAction> {
        let (session, width) = (self.battle.session, ui.available_width());
        let one_row_needs = match (session.asks_for_dice(), session.turn()) {
            (true, _) => 1080.0,
            (_, Turn::Over(_)) => 760.0,
            _ if self.tool.is_some() => 640.0,
            _ => 520.0,
        };
        let has_two_rows = width < one_row_needs;
        let panel = fixed_panel(Panel::top("narrator"), if has_two_rows { 122.0 } else { 90.0 });
        let card = theme::panel(8).corner_radius(8).outer_margin(6);
        let mut from_tools = None;
        let mut from_prompt = None;
        panel.frame(theme::panel(0).fill(theme::BACKGROUND)).show(ui, |ui| {
            card.show(ui, |ui| {
                ui.set_min_size(ui.available_size());
                ui.spacing_mut().button_padding.x = 8.0;
                ui.spacing_mut().item_spacing.x = 6.0;
                if session.is_narrated() {
                    from_tools = ui.horizontal(|ui| tools(ui, self.battle, post_summary)).inner;
                }
                from_prompt = ui.horizontal_wrapped(|ui| self.prompt(ui)).inner;
            });
        });
        from_tools.or(from_prompt)
    }

    fn prompt(&mut self, ui: &mut Ui) -> Option<StripAction> {
        let (battle, l) = (self.battle, self.battle.language());
        if let Some(tool) = self.tool {
            if !tool.show_controls(ui, battle.voice) {
                *self.tool = None;
            }
            return None;
        }
        match (battle.prompt?, battle.session.turn()) {
            (&Prompt::Die(request), _) => {
                self.dice.show(ui, battle, request).map(StripAction::Request)
            }
            (_, Turn::Declaring) => declarations(ui, battle),
            (_, Turn::BeforeBeat) => {
                let action = go_on_button(ui, l, say!(l, "narrator-next-beat"));
                let forcing = forcing(ui, battle);
                ui.add(Label::new(muted(say!(l, "narrator-change")).size(12.0)).extend());
                action.or(forcing)
            }
            (_, Turn::RoundOver) => {
                let round = battle.session.scene().round + Round(1);
                let action = go_on_button(ui, l, say!(l, "narrator-begin", round = round));
                action.or(whose_dice(ui, battle))
            }
            (_, Turn::Over(outcome)) => {
                ui.label(strong(battle.voice.outcome(outcome)));
                let intervals = [
                    (Interval::NoRest, say!(l, "next-fight")),
                    (Interval::Rest, say!(l, "next-fight-rested")),
                ];
                let clicked = intervals.map(|(interval, label)| {
                    let button = ui.button(label).on_hover_text(say!(l, "next-fight-explained"));
                    button.clicked().then_some(StripAction::NextFight(interval))
                });
                clicked.into_iter().flatten().next()
            }
            _ => None,
        }
    }
}

fn tools(ui: &mut Ui, battle: BattleView, post_summary: &str) -> Option<StripAction> {
    let (l, session) = (battle.language(), battle.session);
    let (enabled, named) = (battle.prompt.is_some(), ui.available_width() >= ROOMY);
    let mut action = None;
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for (symbol, label, tip, clicked) in [
        (
            icon::GAVEL,
            say!(l, "ruling-open"),
            say!(l, "ruling-open-explained"),
            StripAction::OpenRuling,
        ),
        (icon::DICE_TWO, say!(l, "roll-open"), say!(l, "roll-explained"), StripAction::OpenRoll),
        (
            icon::USER_PLUS,
            say!(l, "ruling-newcomer"),
            say!(l, "newcomer-explained"),
            StripAction::OpenRecruits,
        ),
        (icon::PAINT_BRUSH, say!(l, "lab-map"), say!(l, "paint-explained"), StripAction::Paint),
    ] {
        if tool_button(ui, symbol, named.then_some(&label), &tip, enabled) {
            action = Some(clicked);
        }
    }
    ui.separator();
    let (typed, label) = (session.asks_for_dice(), say!(l, "dice-typed"));
    if toggle_button(ui, icon::KEYBOARD, Some(&label), &say!(l, "dice-explained"), true, typed) {
        action = Some(NarratorRequest::TypeDice(!typed).into());
    }
    let (by_beats, label) = (session.goes_by_beats(), say!(l, "narrator-by-beats"));
    let tip = say!(l, "narrator-by-beats-explained");
    if toggle_button(ui, icon::STEPS, named.then_some(&label), &tip, true, by_beats) {
        action = Some(NarratorRequest::GoByBeats(!by_beats).into());
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if tool_button(ui, icon::SLIDERS_HORIZONTAL, None, &say!(l, "post-open"), enabled) {
            action = Some(StripAction::OpenPost);
        }
        if tool_button(ui, icon::COPY, Some(&say!(l, "post-copy")), post_summary, enabled) {
            action = Some(StripAction::CopyPost);
        }
    });
    action
}

fn go_on_button(ui: &mut Ui, l: Language, label: String) -> Option<StripAction> {
    let button = Button::new(strong(label).color(theme::BACKGROUND)).fill(theme::GOLD);
    let response = ui.add(button.sense(Sense::CLICK)).on_hover_text(UiCommand::GoOn.tip(l));
    response.clicked().then(|| NarratorRequest::GoOn.into())
}

fn toggle(ui: &mut Ui, on: bool, label: String, tip: String) -> bool {
    ui.add(Button::new(label).selected(on).sense(Sense::CLICK)).on_hover_text(tip).clicked()
}

fn forcing(ui: &mut Ui, battle: BattleView) -> Option<StripAction> {
    let (l, on) = (battle.language(), battle.order_draft()?.forcing);
    let clicked = toggle(ui, on, say!(l, "narrator-force"), say!(l, "narrator-force-explained"));
    clicked.then_some(StripAction::Request(BattleRequest::SetForcing(!on)))
}

fn whose_dice(ui: &mut Ui, battle: BattleView) -> Option<StripAction> {
    let (l, on) = (battle.language(), battle.session.are_dice_of_computer_left());
    let clicked = battle.session.asks_for_dice()
        && toggle(ui, on, say!(l, "dice-players-only"), say!(l, "dice-players-only-explained"));
    clicked.then(|| NarratorRequest::LeaveDiceOfComputer(!on).into())
}

fn declarations(ui: &mut Ui, battle: BattleView) -> Option<StripAction> {
    let (l, session) = (battle.language(), battle.session);
    let mut action = go_on_button(ui, l, say!(l, "narrator-resolve"));
    if let Some(draft) = battle.order_draft() {
        let left = session.is_left_to_computer(draft.actor);
        if toggle(ui, left, say!(l, "narrator-leave"), say!(l, "narrator-leave-explained")) {
            action = Some(NarratorRequest::LeaveToComputer(draft.actor, !left).into());
        }
    }
    let forcing = forcing(ui, battle).or(whose_dice(ui, battle));
    let absent = session.orders_wanted().filter(|&id| !session.is_left_to_computer(id)).count();
    let text = muted(say!(l, "narrator-absent", count = absent)).size(12.0);
    ui.add(Label::new(text).extend()).on_hover_text(say!(l, "narrator-absent-explained"));
    action.or(forcing)
}
