//! The field in which one die is typed, or several are pasted.

use egui::{Key, TextEdit, Ui};

use crate::{
    combat::DieRequest,
    language::say,
    play::PastedDice,
    ui::{
        kit::{
            theme,
            widgets::{gold_button, strong},
        },
        services::{
            battle::{BattleRequest, BattleUpdate, BattleView, NarratorRequest, Prompt},
            context::UiContext,
            keys::die_field_id,
            notices::Notify,
        },
    },
};

#[derive(Default)]
pub struct DiceEntry {
    typed: String,
    /// What is left of the last text that had several dice.
    waiting: PastedDice,
    /// Whether a die has been asked for that `waiting` has yet to be tried on.
    is_due: bool,
}

impl DiceEntry {
    pub fn on_update(&mut self, update: BattleUpdate) {
        match update {
            BattleUpdate::DieWanted => {
                self.typed.clear();
                self.is_due = true;
            }
            BattleUpdate::Edited => self.waiting = PastedDice::default(),
            _ => {}
        }
    }

    /// Answers with the next pasted face. Those that fit no roll are dropped, with a notice.
    pub fn use_pasted(&mut self, cx: &mut UiContext, battle: BattleView) {
        let face = match battle.prompt {
            Some(&Prompt::Die(request)) if std::mem::take(&mut self.is_due) => {
                self.waiting.take(request.die).map(|face| request.answered(Some(face)))
            }
            Some(Prompt::Die(_)) | None => return,
            Some(_) => None,
        };
        match (face, self.waiting.count()) {
            (Some(input), _) => cx.send(BattleRequest::Submit(input)),
            (None, 0) => {}
            (None, count) => {
                self.waiting = PastedDice::default();
                cx.send(Notify::Info(say!(battle.language(), "dice-left-over", count = count)));
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        battle: BattleView,
        request: DieRequest,
    ) -> Option<BattleRequest> {
        let (l, voice) = (battle.language(), battle.voice);
        ui.label(strong(voice.die_request(&request)));
        if let Some(chance) = request.needs {
            ui.colored_label(theme::GOLD, say!(l, "dice-needs", chance = chance));
        }
        let read = |typed: &str| {
            let mut pasted = PastedDice::parse(typed).unwrap_or_default();
            (pasted.take(request.die), pasted)
        };
        let colour = if read(&self.typed).0.is_some() { theme::TEXT } else { theme::BAD };
        let field = TextEdit::singleline(&mut self.typed)
            .id(die_field_id())
            .hint_text(format!("1–{}", request.die.0));
        let field = ui.add(
            field.desired_width(96.0).char_limit(PastedDice::LONGEST).text_color(colour).margin(4),
        );
        let field = field.on_hover_text(say!(l, "dice-paste-explained"));
        if field.changed() {
            // The field would draw a pasted line break as a box.
            self.typed = self.typed.replace(char::is_control, " ");
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none()) {
            field.request_focus();
        }

        let (face, pasted) = read(&self.typed);
        let mut action = None;
        // An empty field leaves the die to the program.
        let blank = self.typed.trim().is_empty();
        let valid = blank || face.is_some();
        let label = match pasted.count() {
            _ if blank => say!(l, "dice-roll"),
            more @ 1.. if valid => say!(l, "dice-use", count = more + 1),
            _ => say!(l, "confirm"),
        };
        let clicked = gold_button(ui, label, valid);
        if valid && (clicked || entered) {
            self.waiting = pasted;
            action = Some(BattleRequest::Submit(request.answered(face)));
        }
        let tip = say!(l, "dice-leave-round-explained");
        if ui.button(say!(l, "dice-leave-round")).on_hover_text(tip).clicked() {
            action = Some(BattleRequest::Narrator(NarratorRequest::LeaveDiceOfRound));
        }
        let tip = say!(l, "dice-leave-fighter-explained", who = voice.the_fighter(request.fighter));
        if ui.button(say!(l, "dice-leave-fighter")).on_hover_text(tip).clicked() {
            action =
                Some(BattleRequest::Narrator(NarratorRequest::LeaveDiceOf(request.fighter, true)));
        }
        action
    }
}
