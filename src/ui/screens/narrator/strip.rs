//! The strip over the board: the Narrator's tools, and what the battle is waiting for.

use egui::{Align, Button, Key, Label, Layout, Panel, Sense, TextEdit, Ui};
use egui_phosphor::fill as icon;

use crate::{
    chronicle::Voice,
    combat::DieRequest,
    language::{Language, say},
    play::Turn,
    rules::Round,
    ui::{
        kit::{
            theme,
            widgets::{fixed_panel, gold_button, muted, strong, toggle_button, tool_button},
        },
        services::{
            battle::{BattleRequest, BattleView, NarratorRequest, Prompt},
            keys::{UiCommand, die_field_id},
        },
    },
};

pub enum StripAction {
    Request(BattleRequest),
    OpenRuling,
    OpenPost,
    CopyPost,
}

impl From<NarratorRequest> for StripAction {
    fn from(request: NarratorRequest) -> Self {
        Self::Request(BattleRequest::Narrator(request))
    }
}

pub fn show(
    ui: &mut Ui,
    battle: BattleView,
    post_summary: &str,
    typed_die: &mut String,
) -> Option<StripAction> {
    let crowded = battle.session.asks_for_dice() && ui.available_width() < 960.0;
    let panel = fixed_panel(Panel::top("narrator"), if crowded { 122.0 } else { 90.0 });
    let card = theme::panel(8).corner_radius(8).outer_margin(6);
    let mut from_tools = None;
    let mut from_prompt = None;
    panel.frame(theme::panel(0).fill(theme::BACKGROUND)).show(ui, |ui| {
        card.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 6.0;
            if battle.session.is_narrated() {
                from_tools = ui.horizontal(|ui| tools(ui, battle, post_summary)).inner;
            }
            from_prompt = ui.horizontal_wrapped(|ui| prompt(ui, battle, typed_die)).inner;
        });
    });
    from_tools.or(from_prompt)
}

fn tools(ui: &mut Ui, battle: BattleView, post_summary: &str) -> Option<StripAction> {
    let l = battle.language();
    let enabled = battle.prompt.is_some();
    let mut action = None;
    ui.spacing_mut().item_spacing.x = 0.0;
    let (label, tip) = (say!(l, "ruling-open"), say!(l, "ruling-open-explained"));
    if tool_button(ui, icon::GAVEL, Some(&label), &tip, enabled) {
        action = Some(StripAction::OpenRuling);
    }
    let typed = battle.session.asks_for_dice();
    let label = if typed { say!(l, "dice-typed") } else { say!(l, "dice-rolled") };
    if toggle_button(ui, icon::DICE_FIVE, Some(&label), &say!(l, "dice-explained"), true, typed) {
        action = Some(NarratorRequest::TypeDice(!typed).into());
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

fn prompt(ui: &mut Ui, battle: BattleView, typed_die: &mut String) -> Option<StripAction> {
    let l = battle.language();
    match (battle.prompt?, battle.session.turn()) {
        (&Prompt::Die(request), _) => die_prompt(ui, battle.voice, request, typed_die),
        (_, Turn::Declaring) => declarations(ui, battle),
        (_, Turn::RoundOver) => {
            let round = battle.session.scene().round + Round(1);
            go_on_button(ui, l, say!(l, "narrator-begin", round = round))
        }
        (_, Turn::Over(outcome)) => {
            ui.label(strong(battle.voice.outcome(outcome)));
            None
        }
        _ => None,
    }
}

fn go_on_button(ui: &mut Ui, l: Language, label: String) -> Option<StripAction> {
    let button = Button::new(strong(label).color(theme::BACKGROUND)).fill(theme::GOLD);
    let response = ui.add(button.sense(Sense::CLICK)).on_hover_text(UiCommand::GoOn.tip(l));
    response.clicked().then(|| NarratorRequest::GoOn.into())
}

fn declarations(ui: &mut Ui, battle: BattleView) -> Option<StripAction> {
    let (l, session) = (battle.language(), battle.session);
    let mut action = go_on_button(ui, l, say!(l, "narrator-resolve"));
    if let Some(draft) = battle.order_draft() {
        let mut toggle = |on, label, tip| {
            let button = Button::new(label).selected(on).sense(Sense::CLICK);
            ui.add(button).on_hover_text(tip).clicked()
        };
        let left = session.is_left_to_computer(draft.actor);
        if toggle(left, say!(l, "narrator-leave"), say!(l, "narrator-leave-explained")) {
            action = Some(NarratorRequest::LeaveToComputer(draft.actor, !left).into());
        }
        if toggle(draft.forcing, say!(l, "narrator-force"), say!(l, "narrator-force-explained")) {
            action = Some(StripAction::Request(BattleRequest::SetForcing(!draft.forcing)));
        }
    }
    let absent = session.orders_wanted().filter(|&id| !session.is_left_to_computer(id)).count();
    let text = muted(say!(l, "narrator-absent", count = absent)).size(12.0);
    ui.add(Label::new(text).extend()).on_hover_text(say!(l, "narrator-absent-explained"));
    action
}

fn die_prompt(
    ui: &mut Ui,
    voice: Voice,
    request: DieRequest,
    typed: &mut String,
) -> Option<StripAction> {
    let l = voice.language;
    ui.label(strong(voice.die_request(&request)));
    if let Some(chance) = request.needs {
        ui.colored_label(theme::GOLD, say!(l, "dice-needs", chance = chance));
    }
    let face = request.die.face_written(typed);
    let colour = if face.is_some() { theme::TEXT } else { theme::BAD };
    let field =
        TextEdit::singleline(typed).id(die_field_id()).hint_text(format!("1–{}", request.die.0));
    let field = ui.add(field.desired_width(52.0).char_limit(4).text_color(colour).margin(4));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
        field.request_focus();
    }

    let mut action = None;
    // An empty field leaves the die to the program.
    let blank = typed.trim().is_empty();
    let valid = blank || face.is_some();
    let label = if blank { say!(l, "dice-roll") } else { say!(l, "confirm") };
    let clicked = gold_button(ui, label, valid);
    if valid && (clicked || entered) {
        action = Some(StripAction::Request(BattleRequest::Submit(request.answered(face))));
    }
    let tip = say!(l, "dice-leave-round-explained");
    if ui.button(say!(l, "dice-leave-round")).on_hover_text(tip).clicked() {
        action = Some(NarratorRequest::LeaveDiceOfRound.into());
    }
    let tip = say!(l, "dice-leave-fighter-explained", who = voice.the_fighter(request.fighter));
    if ui.button(say!(l, "dice-leave-fighter")).on_hover_text(tip).clicked() {
        action = Some(NarratorRequest::LeaveDiceOf(request.fighter, true).into());
    }
    action
}
