//! Under the board: a line that says what to do next, and the orders with their keys.

use egui::{
    Align, Align2, Label, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, WidgetType,
    text::LayoutJob, vec2,
};
use egui_phosphor::fill as icon;
use strum::IntoEnumIterator;

use super::{
    choices::Button,
    draft::{Draft, Step, Tool},
    screen::BattleUi,
    table::Prompt,
};
use crate::{
    language::{Language, say, sentence},
    rules::OrderKind,
    ui::{
        explain,
        keys::Command,
        theme::{self, FAINT, GOLD, MUTED, TABLE, TEXT},
        widgets::{self, muted, tool},
    },
};

const GAP: f32 = 6.0;

/// The rule behind a button, and its icon.
fn meaning(button: Button) -> (Option<OrderKind>, &'static str) {
    match button {
        Button::Attack => (Some(OrderKind::Attack), icon::SWORD),
        Button::CalledShot => (Some(OrderKind::CalledShot), icon::TARGET),
        Button::Disarm => (Some(OrderKind::Disarm), icon::HAND_GRABBING),
        Button::AllOut => (Some(OrderKind::AllOut), icon::FIRE),
        Button::TotalDefense => (Some(OrderKind::TotalDefense), icon::SHIELD),
        Button::Aim => (Some(OrderKind::Aim), icon::CROSSHAIR),
        Button::Move => (None, icon::FOOTPRINTS),
        Button::Wait => (Some(OrderKind::Wait), icon::HOURGLASS_MEDIUM),
        Button::More => (None, icon::DOTS_THREE_OUTLINE),
    }
}

impl Button {
    pub fn label(self, l: Language) -> String {
        match meaning(self).0 {
            Some(kind) => l.term(kind),
            None if self == Self::Move => say!(l, "button-move"),
            None => say!(l, "button-more"),
        }
    }
}

fn draft<'a>(screen: &'a BattleUi) -> Option<&'a Draft> {
    match &screen.table.prompt {
        Some(Prompt::Orders(draft)) => Some(draft),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    let whole = ui.max_rect();
    let (line, buttons) = whole.split_top_bottom_at_y(whole.top() + 34.0);
    let from_the_right =
        egui::UiBuilder::new().max_rect(line).layout(Layout::right_to_left(Align::Center));
    ui.scope_builder(from_the_right, |ui| {
        helpers(ui, screen);
        let (hint, colour) = hint(screen);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(hint).size(12.5).color(colour)).wrap());
        });
    });
    let width = (buttons.width() + GAP) / Button::iter().len() as f32 - GAP;
    for (place, button) in Button::iter().enumerate() {
        let corner = buttons.min + vec2(place as f32 * (width + GAP), 4.0);
        let rect = Rect::from_min_size(corner, vec2(width, buttons.height() - 4.0));
        if order_button(ui, screen, button, rect) {
            screen.table.pointing.by_keys = false;
            screen.obey(Command::Order(button));
        }
    }
}

fn helpers(ui: &mut Ui, screen: &mut BattleUi) {
    let (l, table) = (screen.language(), &screen.table);
    let advised = draft(screen).is_some_and(|draft| draft.advice.is_some());
    let by_hand = table.session.asks_for_defenses;
    let defenses =
        if by_hand { say!(l, "defenses-by-hand") } else { say!(l, "defenses-automatic") };
    let offers = [
        (!table.is_watched() && !advised, icon::SHIELD_CHECK, defenses, Command::Defenses),
        (
            draft(screen).is_some() && !advised,
            icon::LIGHTBULB,
            say!(l, "ask-advice"),
            Command::Advice,
        ),
        (advised, icon::CHECK_FAT, say!(l, "advice-follow"), Command::Advice),
        (
            table.prompt.is_none() && !table.paused,
            icon::FAST_FORWARD,
            say!(l, "skip"),
            Command::Skip,
        ),
        (
            table.is_watched() && !table.paused && !table.is_over(),
            icon::PAUSE,
            say!(l, "pause"),
            Command::Pause,
        ),
        (table.paused, icon::PLAY, say!(l, "resume"), Command::Pause),
    ];
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 7.0;
    for (_, mark, label, command) in offers.into_iter().filter(|(offered, ..)| *offered) {
        if tool(ui, mark, Some(&label), &command.tip(l), true) {
            screen.obey(command);
        }
    }
}

fn hint(screen: &BattleUi) -> (String, egui::Color32) {
    let (l, voice) = (screen.language(), screen.voice());
    let draft = match &screen.table.prompt {
        Some(Prompt::Orders(draft)) => draft,
        Some(Prompt::Over { outcome, .. }) => return (voice.outcome(*outcome), GOLD),
        Some(Prompt::Defenses(_)) => return (say!(l, "hint-defenses"), TEXT),
        Some(Prompt::Curtain(_) | Prompt::GoOn | Prompt::Die(..)) | None => {
            return (String::new(), TEXT);
        }
    };
    let (who, fighter) =
        (voice.the_fighter(draft.actor), screen.shown.scene().fighter(draft.actor));
    let text = match (&draft.step, &draft.tool) {
        (Step::Facing(_), _) => return (say!(l, "hint-facing"), GOLD),
        (Step::Part(..), _) => say!(l, "hint-part"),
        (Step::More(_) | Step::Form(_), _) => say!(l, "hint-more", who = who),
        (_, Tool::Aimed(order)) if order.target().is_some() => {
            say!(l, "hint-target", order = l.term(order.kind()))
        }
        (_, Tool::Aimed(order)) => say!(l, "hint-cell", order = l.term(order.kind())),
        (_, Tool::Move) => say!(l, "hint-move"),
        (_, Tool::Obvious) => match &draft.advice {
            Some(advice) => return (voice.advice(draft.actor, advice), GOLD),
            None if draft.forcing && !draft.given.is_empty() => say!(l, "hint-forced"),
            None if !draft.given.is_empty() => say!(l, "hint-another", who = who),
            None if fighter.status.ritual.is_some() => say!(l, "hint-ritual", who = who),
            None if draft.declarer(screen.shown.scene()).is_prone() => {
                say!(l, "hint-prone", who = who)
            }
            None if !fighter.profile.powers.is_empty() => say!(l, "hint-caster", who = who),
            None => say!(l, "hint-obvious", who = who),
        },
    };
    (sentence(text), TEXT)
}

fn order_button(ui: &mut Ui, screen: &BattleUi, button: Button, rect: Rect) -> bool {
    let (l, draft, (rule, mark)) = (screen.language(), draft(screen), meaning(button));
    let refusal = draft.and_then(|draft| draft.choices.refusal(button));
    let enabled = draft.is_some() && refusal.is_none();
    let chosen = draft.is_some_and(|draft| match &draft.step {
        Step::More(_) | Step::Form(_) => button == Button::More,
        Step::Facing(order) if order.kind() == OrderKind::Wait => button == Button::Wait,
        Step::Facing(_) => button == Button::Move,
        Step::Pointing | Step::Part(..) => button.tool().as_ref() == Some(&draft.tool),
    });
    let finishes = button == Button::Wait && draft.is_some_and(|draft| !draft.given.is_empty());
    let name = if finishes { say!(l, "button-done") } else { button.label(l) };

    let response = ui.interact(rect, ui.id().with(button as u8), Sense::CLICK);
    let (fill, ink, key_ink) = match (chosen, enabled) {
        (true, _) => (GOLD, TABLE, TABLE),
        (false, true) if response.hovered() => (theme::HOVERED, TEXT, GOLD),
        (false, true) => (theme::RAISED, TEXT, MUTED),
        (false, false) => (theme::PANEL, FAINT, FAINT),
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        8,
        fill,
        Stroke::new(1.0, if enabled { theme::RULE } else { fill }),
        StrokeKind::Inside,
    );
    let accent = if enabled && !chosen { GOLD } else { ink };
    painter.text(
        rect.center_top() + vec2(0.0, 16.0),
        Align2::CENTER_CENTER,
        mark,
        theme::plain(17.0),
        accent,
    );
    painter.text(
        rect.right_top() + vec2(-6.0, 4.0),
        Align2::RIGHT_TOP,
        button.key().name(),
        theme::plain(10.0),
        key_ink,
    );
    let job = LayoutJob::simple(name.clone(), theme::plain(12.0), ink, rect.width() - 6.0);
    let galley = painter.layout_job(LayoutJob { halign: Align::Center, ..job });
    painter.galley(rect.center_bottom() - vec2(0.0, 17.0 + galley.size().y / 2.0), galley, ink);

    let response = widgets::named(response, WidgetType::Button, &name).on_hover_ui(|ui| {
        match (rule, button) {
            (Some(rule), _) => explain::tooltip(ui, l, rule),
            (None, Button::Move) => [OrderKind::Walk, OrderKind::Run]
                .into_iter()
                .for_each(|it| explain::tooltip(ui, l, it)),
            (None, _) => _ = ui.label(muted(say!(l, "button-more-explained"))),
        }
        if let Some(why) = refusal {
            ui.colored_label(theme::BAD, say!(l, "not-now", why = screen.voice().refusal(why)));
        }
    });
    enabled && response.clicked()
}
