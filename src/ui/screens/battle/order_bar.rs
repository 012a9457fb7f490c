//! Under the board: a line that says what to do next, and the orders with their keys.

use egui::{
    Align, Align2, Label, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, WidgetType,
    text::LayoutJob, vec2,
};
use egui_phosphor::fill as icon;
use strum::IntoEnumIterator;

use super::{commands, incoming, more};
use crate::{
    language::{say, sentence},
    play::ClickMode,
    rules::{Condition, OrderKind},
    ui::{
        kit::{
            explain::rule_tooltip,
            theme::{self, BACKGROUND, FAINT, GOLD, MUTED, TEXT},
            widgets::{capitalised, muted, strong, tool_button, with_label},
        },
        services::{
            battle::{BattleView, DraftStep, Prompt},
            keys::UiCommand,
            order_button::OrderButton,
        },
    },
};

const GAP: f32 = 6.0;

fn icon_of(button: OrderButton) -> &'static str {
    match button {
        OrderButton::Power(_) => icon::SPARKLE,
        OrderButton::Attack => icon::SWORD,
        OrderButton::CalledShot => icon::TARGET,
        OrderButton::Disarm => icon::HAND_GRABBING,
        OrderButton::Shove => icon::HAND_FIST,
        OrderButton::Throw => icon::KNIFE,
        OrderButton::AllOut => icon::FIRE,
        OrderButton::TotalDefense => icon::SHIELD,
        OrderButton::Ready => icon::HAND_PALM,
        OrderButton::Aim => icon::CROSSHAIR,
        OrderButton::Move => icon::FOOTPRINTS,
        OrderButton::Wait => icon::HOURGLASS_MEDIUM,
        OrderButton::More => icon::DOTS_THREE_OUTLINE,
    }
}

#[derive(Default)]
pub struct OrderBarResponse {
    pub clicked: Option<UiCommand>,
    pub hovered: Option<OrderButton>,
}

pub fn show(ui: &mut Ui, battle: BattleView) -> OrderBarResponse {
    let (mut clicked, mut hovered) = (None, None);
    let whole = ui.max_rect();
    let (line, buttons) = whole.split_top_bottom_at_y(whole.top() + 34.0);
    let from_the_right =
        egui::UiBuilder::new().max_rect(line).layout(Layout::right_to_left(Align::Center));
    ui.scope_builder(from_the_right, |ui| {
        clicked = helper_buttons(ui, battle);
        let (hint, colour) = hint(battle);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(hint).size(12.5).color(colour)).wrap());
        });
    });
    let usual = OrderButton::iter()
        .filter(|it| !matches!(it, OrderButton::Power(_) | OrderButton::Aim | OrderButton::Throw));
    let shown =
        battle.order_draft().map_or_else(|| usual.collect(), |draft| draft.options.bar.clone());
    let width = (buttons.width() + GAP) / shown.len() as f32 - GAP;
    for (index, button) in shown.into_iter().enumerate() {
        let corner = buttons.min + vec2(index as f32 * (width + GAP), 4.0);
        let rect = Rect::from_min_size(corner, vec2(width, buttons.height() - 4.0));
        if order_button(ui, battle, button, rect) {
            clicked = Some(UiCommand::Order(button));
        }
        if ui.rect_contains_pointer(rect) {
            hovered = Some(button);
        }
    }
    OrderBarResponse { clicked, hovered }
}

/// The small buttons at the end of the hint's line.
fn helper_buttons(ui: &mut Ui, battle: BattleView) -> Option<UiCommand> {
    let l = battle.language();
    let drafting = battle.order_draft().is_some();
    let advised = battle.order_draft().is_some_and(|draft| draft.advice.is_some());
    let watching = battle.session.is_computer_only();
    let paused = battle.playback.is_paused();
    let by_hand = battle.session.asks_for_defenses;
    let defenses =
        if by_hand { say!(l, "defenses-by-hand") } else { say!(l, "defenses-automatic") };
    let may_pause = watching && !paused && battle.outcome().is_none();
    let calls_a_shot = battle.order_draft().is_some_and(|draft| {
        draft.options.click_mode(OrderButton::CalledShot) == Some(&draft.mode)
            && !draft.asks_for_part
    });
    let in_ambush = battle
        .order_draft()
        .is_some_and(|it| battle.shown.scene().fighter(it.actor).is(Condition::Hidden))
        && commands::is_enabled(battle, UiCommand::WaitAll);
    let buttons = [
        (
            calls_a_shot,
            icon::TARGET,
            say!(l, "choose-part"),
            UiCommand::Order(OrderButton::CalledShot),
        ),
        (in_ambush && !advised, icon::DETECTIVE, say!(l, "wait-all"), UiCommand::WaitAll),
        (
            !watching && !advised && !calls_a_shot && !in_ambush,
            icon::SHIELD_CHECK,
            defenses,
            UiCommand::Defenses,
        ),
        (drafting && !advised, icon::LIGHTBULB, say!(l, "ask-advice"), UiCommand::Advice),
        (advised, icon::CHECK_FAT, say!(l, "advice-follow"), UiCommand::Advice),
        (battle.prompt.is_none() && !paused, icon::FAST_FORWARD, say!(l, "skip"), UiCommand::Skip),
        (may_pause, icon::PAUSE, say!(l, "pause"), UiCommand::Pause),
        (paused, icon::PLAY, say!(l, "resume"), UiCommand::Pause),
    ];
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 7.0;
    let mut clicked = None;
    for (offered, symbol, label, command) in buttons {
        // An order's tip would name the order, and not what this button does.
        let tip =
            if matches!(command, UiCommand::Order(_)) { label.clone() } else { command.tip(l) };
        if offered && tool_button(ui, symbol, Some(&label), &tip, true) {
            clicked = Some(command);
        }
    }
    clicked
}

fn hint(battle: BattleView) -> (String, egui::Color32) {
    let (l, voice) = (battle.language(), battle.voice);
    let draft = match battle.prompt {
        Some(Prompt::Orders(draft)) => draft,
        Some(Prompt::Ending(outcome) | Prompt::Over(outcome)) => {
            return (voice.outcome(*outcome), GOLD);
        }
        Some(Prompt::Defenses(_)) => return (say!(l, "hint-defenses"), TEXT),
        Some(Prompt::Curtain(_) | Prompt::GoOn | Prompt::Die(..)) | None => {
            return (String::new(), TEXT);
        }
    };
    let who = voice.the_fighter(draft.actor);
    let fighter = battle.shown.scene().fighter(draft.actor);
    let text = match (&draft.step, &draft.mode) {
        (DraftStep::Facing(_), _) => return (say!(l, "hint-facing"), GOLD),
        (DraftStep::Part(..), _) => say!(l, "hint-part"),
        (DraftStep::More(_) | DraftStep::Form(_), _) => say!(l, "hint-more", who = who),
        (_, ClickMode::AllOut) if draft.options.charge_ends.is_empty() => {
            say!(l, "hint-target", order = l.term(OrderKind::AllOut))
        }
        (_, ClickMode::AllOut) => say!(l, "hint-charge"),
        (_, ClickMode::AtFighter(_)) if draft.asks_for_part => say!(l, "hint-target-then-part"),
        (_, ClickMode::AtFighter(order)) => {
            say!(l, "hint-target", order = l.term(order.kind()))
        }
        (_, ClickMode::AtCell(order)) => say!(l, "hint-cell", order = l.term(order.kind())),
        (_, ClickMode::Move) => say!(l, "hint-move"),
        (_, ClickMode::Obvious) => match &draft.advice {
            Some(advice) => return (voice.advice(draft.actor, advice), GOLD),
            None if draft.forcing && !draft.given.is_empty() => say!(l, "hint-forced"),
            None if !draft.given.is_empty() => say!(l, "hint-another", who = who),
            None if fighter.status.ritual.is_some() => say!(l, "hint-ritual", who = who),
            None if fighter.is(Condition::Prone) => {
                say!(l, "hint-prone", who = who)
            }
            None if !fighter.profile.powers.is_empty() => say!(l, "hint-caster", who = who),
            None => say!(l, "hint-obvious", who = who),
        },
    };
    (sentence(text), TEXT)
}

fn order_button(ui: &mut Ui, battle: BattleView, button: OrderButton, rect: Rect) -> bool {
    let (l, draft) = (battle.language(), battle.order_draft());
    let refusal = draft.and_then(|draft| draft.options.refusal(button));
    let enabled = draft.is_some() && refusal.is_none();
    let chosen = draft.is_some_and(|draft| match &draft.step {
        DraftStep::More(_) | DraftStep::Form(_) => button == OrderButton::More,
        DraftStep::Facing(order) => button == OrderButton::of(order).unwrap_or(OrderButton::Move),
        DraftStep::Pointing | DraftStep::Part(..) => {
            draft.options.click_mode(button) == Some(&draft.mode)
        }
    });
    let finishes =
        button == OrderButton::Wait && draft.is_some_and(|draft| !draft.given.is_empty());
    let power = draft.filter(|_| matches!(button, OrderButton::Power(_))).and_then(|draft| {
        battle
            .shown
            .scene()
            .fighter(draft.actor)
            .profile
            .power(draft.options.order(button)?.instrument()?)
    });
    let name = match power {
        Some(power) => battle.voice.name(&power.name),
        None if finishes => say!(l, "button-done"),
        None => button.label(l),
    };

    let response = ui.interact(rect, ui.id().with(button.key()), Sense::CLICK);
    let (fill, colour, key_colour) = match (chosen, enabled) {
        (true, _) => (GOLD, BACKGROUND, BACKGROUND),
        (false, true) if response.hovered() => (theme::HOVERED, TEXT, GOLD),
        (false, true) => (theme::RAISED, TEXT, MUTED),
        (false, false) => (theme::PANEL, FAINT, FAINT),
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        8,
        fill,
        Stroke::new(1.0, if enabled { theme::BORDER } else { fill }),
        StrokeKind::Inside,
    );
    let accent = if enabled && !chosen { GOLD } else { colour };
    painter.text(
        rect.center_top() + vec2(0.0, 16.0),
        Align2::CENTER_CENTER,
        icon_of(button),
        theme::plain(17.0),
        accent,
    );
    painter.text(
        rect.right_top() + vec2(-6.0, 4.0),
        Align2::RIGHT_TOP,
        button.key().name(),
        theme::plain(10.0),
        key_colour,
    );
    let room = rect.width() - 4.0;
    let width_of =
        |word: &str| painter.layout_no_wrap(word.to_owned(), theme::plain(12.0), colour).size().x;
    let longest_word = name.split(' ').map(width_of).fold(0.0, f32::max);
    let size = (24.0 * room / longest_word).floor().clamp(18.0, 24.0) / 2.0;
    let mut job = LayoutJob::simple(name.clone(), theme::plain(size), colour, room);
    job.wrap.max_rows = 2;
    let galley = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
    painter.galley(rect.center_bottom() - vec2(0.0, 17.0 + galley.size().y / 2.0), galley, colour);

    let response = with_label(response, WidgetType::Button, &name).on_hover_ui(|ui| {
        if let Some(power) = power {
            ui.label(strong(&name));
            ui.label(muted(capitalised(&more::power_in_brief(battle.voice, power))));
        } else if let Some(kind) = button.kind() {
            rule_tooltip(ui, battle.voice, kind);
        } else if button == OrderButton::Move {
            rule_tooltip(ui, battle.voice, OrderKind::Walk);
            rule_tooltip(ui, battle.voice, OrderKind::Run);
        } else {
            ui.label(muted(say!(l, "button-more-explained")));
        }
        if let Some(draft) = draft.filter(|draft| {
            enabled && draft.options.click_mode(button).is_none() && button != OrderButton::More
        }) {
            incoming::show(ui, battle.voice, draft.preview(), draft.actor);
        }
        if let Some(why) = refusal {
            ui.colored_label(theme::BAD, say!(l, "not-now", why = battle.voice.refusal(why)));
        }
    });
    enabled && response.clicked()
}
