//! The Narrator's strip over the board: what the battle is waiting for, and the Narrator's tools.

use egui::{Align, Button, Key, Label, Layout, Panel, TextEdit, Ui};
use egui_phosphor::fill as icon;

use super::{Intent, post, rulings::RulingForm, screen::BattleUi, table::Prompt};
use crate::{
    chronicle::Voice,
    combat::DieRequest,
    language::say,
    play::{RulingRequest, Session, Turn},
    rules::{FighterId, Round},
    ui::{
        keys::Command,
        theme,
        widgets::{fixed, gold, muted, strong, switch, tool},
    },
};

/// What only a Narrator asks of a session.
#[derive(Clone, Debug, PartialEq)]
pub enum Narration {
    Seated(bool),
    /// Chooses for this fighter next.
    Call(FighterId),
    /// Closes the declarations, or begins the next round.
    GoOn,
    LeaveToComputer(FighterId, bool),
    TypeDice(bool),
    LeaveDiceOfRound,
    LeaveDiceOf(FighterId, bool),
    Rule(RulingRequest),
}

impl Narration {
    pub(super) fn apply(self, session: &mut Session) {
        match self {
            Self::Seated(seated) => {
                session.narrate(seated);
                session.ask_for_dice(seated && session.asks_for_dice());
            }
            Self::GoOn if session.turn() == Turn::Declaring => session.close_declarations(),
            Self::GoOn => session.next_round(),
            Self::LeaveToComputer(id, left) => session.leave_to_computer(id, left),
            Self::TypeDice(typed) => session.ask_for_dice(typed),
            Self::LeaveDiceOfRound => session.leave_dice_of_round(),
            Self::LeaveDiceOf(id, left) => session.leave_dice_of(id, left),
            // Its form has asked the same checker, so only a second click is ever refused.
            Self::Rule(ruling) => _ = session.rule(ruling),
            Self::Call(_) => {}
        }
    }
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    // A file may ask for dice with no Narrator.
    let narrated = screen.table.session.is_narrated();
    if !(narrated || screen.table.session.asks_for_dice()) || screen.table.replaying {
        return;
    }
    let crowded = screen.table.session.asks_for_dice() && ui.available_width() < 960.0;
    let frame = theme::panel(8).corner_radius(8).outer_margin(6);
    fixed(Panel::top("narrator"), if crowded { 122.0 } else { 90.0 })
        .frame(theme::panel(0).fill(theme::TABLE))
        .show(ui, |ui| {
            frame.show(ui, |ui| {
                ui.set_min_size(ui.available_size());
                ui.spacing_mut().button_padding.x = 8.0;
                ui.spacing_mut().item_spacing.x = 6.0;
                if narrated {
                    ui.horizontal(|ui| tools(ui, screen));
                }
                ui.horizontal_wrapped(|ui| waiting(ui, screen));
            });
        });
}

fn tools(ui: &mut Ui, screen: &mut BattleUi) {
    let (l, asked) = (screen.language(), screen.table.prompt.is_some());
    ui.spacing_mut().item_spacing.x = 0.0;
    if tool(
        ui,
        icon::GAVEL,
        Some(&say!(l, "ruling-open")),
        &say!(l, "ruling-open-explained"),
        asked,
    ) {
        let about = screen.table.inspected.or(screen.table.actor());
        screen.table.ruling = Some(RulingForm::new(&screen.table.session, about));
    }
    let (typed, mark) = (screen.table.session.asks_for_dice(), icon::DICE_FIVE);
    let label = if typed { say!(l, "dice-typed") } else { say!(l, "dice-rolled") };
    if switch(ui, mark, Some(&label), &say!(l, "dice-explained"), true, typed) {
        screen.intents.push(Intent::Narrator(Narration::TypeDice(!typed)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        screen.table.post.open |=
            tool(ui, icon::SLIDERS_HORIZONTAL, None, &say!(l, "post-open"), asked);
        if tool(ui, icon::COPY, Some(&say!(l, "post-copy")), &post::summary(screen), asked) {
            post::copy(ui, screen);
        }
    });
}

fn waiting(ui: &mut Ui, screen: &mut BattleUi) {
    let (l, session) = (screen.language(), &screen.table.session);
    let go_on = match (session.turn(), &screen.table.prompt) {
        (_, None) => return,
        (Turn::RoundOver, _) => say!(l, "narrator-begin", round = session.scene().round + Round(1)),
        (Turn::Declaring, _) => say!(l, "narrator-resolve"),
        (Turn::Die(request), _) => return die(ui, screen, request),
        (Turn::Over(outcome), _) => {
            ui.label(strong(screen.voice().outcome(outcome)));
            return;
        }
        _ => return,
    };
    let button =
        Button::new(strong(go_on).color(theme::TABLE)).fill(theme::GOLD).sense(egui::Sense::CLICK);
    if ui.add(button).on_hover_text(Command::GoOn.tip(l)).clicked() {
        screen.obey(Command::GoOn);
    }
    let (scene, session) = (screen.shown.scene(), &screen.table.session);
    if let Some(Prompt::Orders(draft)) = &mut screen.table.prompt {
        let toggle = |ui: &mut Ui, on, label, tip| {
            ui.add(Button::new(label).selected(on).sense(egui::Sense::CLICK))
                .on_hover_text(tip)
                .clicked()
        };
        let left = session.is_left_to_computer(draft.actor);
        if toggle(ui, left, say!(l, "narrator-leave"), say!(l, "narrator-leave-explained")) {
            screen.intents.push(Intent::Narrator(Narration::LeaveToComputer(draft.actor, !left)));
        }
        if toggle(ui, draft.forcing, say!(l, "narrator-force"), say!(l, "narrator-force-explained"))
        {
            draft.force(scene, !draft.forcing);
        }
    }
    if session.turn() == Turn::Declaring {
        let absent = session.orders_wanted().filter(|&id| !session.is_left_to_computer(id)).count();
        ui.add(Label::new(muted(say!(l, "narrator-absent", count = absent)).size(12.0)).extend())
            .on_hover_text(say!(l, "narrator-absent-explained"));
    }
}

pub fn die_field() -> egui::Id {
    "die".into()
}

fn die(ui: &mut Ui, screen: &mut BattleUi, request: DieRequest) {
    let (table, l) = (&mut *screen.table, screen.desk.language());
    let voice = Voice::new(&table.session.scenario, l);
    let Some(Prompt::Die(_, typed)) = &mut table.prompt else { return };
    ui.label(strong(voice.die_request(&request)));
    if let Some(chance) = request.needs {
        ui.colored_label(theme::GOLD, say!(l, "dice-needs", chance = chance));
    }
    let face = request.die.face_written(typed);
    let colour = if face.is_some() { theme::TEXT } else { theme::BAD };
    let field =
        TextEdit::singleline(typed).id(die_field()).hint_text(format!("1–{}", request.die.0));
    let field = ui.add(field.desired_width(52.0).char_limit(4).text_color(colour).margin(4));
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
        field.request_focus();
    }
    let blank = typed.trim().is_empty();
    let label = if blank { say!(l, "dice-roll") } else { say!(l, "confirm") };
    if (gold(ui, label, blank || face.is_some()) || entered) && (blank || face.is_some()) {
        screen.intents.push(Intent::Submit(request.answered(face)));
    }
    if ui
        .button(say!(l, "dice-leave-round"))
        .on_hover_text(say!(l, "dice-leave-round-explained"))
        .clicked()
    {
        screen.intents.push(Intent::Narrator(Narration::LeaveDiceOfRound));
    }
    let explained =
        say!(l, "dice-leave-fighter-explained", who = voice.the_fighter(request.fighter));
    if ui.button(say!(l, "dice-leave-fighter")).on_hover_text(explained).clicked() {
        screen.intents.push(Intent::Narrator(Narration::LeaveDiceOf(request.fighter, true)));
    }
}
