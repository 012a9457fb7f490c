//! The end of a battle: who won, and what each fighter did.

use egui::{Context, Grid, RichText, ScrollArea, Ui};

use crate::{
    chronicle::dotted,
    combat::Outcome,
    lab::summary::{self, Measure},
    language::say,
    rules::FighterState,
    ui::{
        kit::{
            theme::{self, BAD, GOLD, TEXT},
            widgets::{
                default_button, dialog, dialog_buttons, inline_portrait, muted, small_print,
            },
        },
        services::{battle::BattleView, navigation::GoTo},
    },
    view::art::Portrait,
};

pub enum EndingAction {
    PlayAgain,
    Leave(GoTo),
    Replay,
    /// Closes the end screen, to show the board.
    Close,
}

pub fn show(ctx: &Context, battle: BattleView, outcome: Outcome) -> Option<EndingAction> {
    let l = battle.language();
    let people: Vec<_> = battle.session.human_sides().collect();
    let (verdict, colour) = match (outcome, people.as_slice()) {
        (Outcome::Draw, _) => (say!(l, "ending-draw"), TEXT),
        (Outcome::Victory(side), &[player]) if side != player => (say!(l, "ending-defeat"), BAD),
        (Outcome::Victory(_), [_]) => (say!(l, "ending-victory"), GOLD),
        (Outcome::Victory(side), _) => {
            (say!(l, "ending-victory-of", side = battle.voice.side(side)), GOLD)
        }
    };
    let mut action = None;
    let dismissed = dialog(ctx, "ending", 720.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(verdict).font(theme::serif(38.0)).color(colour));
            let rounds = say!(l, "ending-rounds", rounds = battle.shown.scene().round);
            let winner = match outcome {
                Outcome::Victory(side) if people.len() == 1 => {
                    say!(l, "ending-winner", side = battle.voice.side(side))
                }
                _ => String::new(),
            };
            ui.label(muted(dotted([winner, rounds])));
        });
        ui.add_space(10.0);
        let room = ui.content_rect().height() - 270.0;
        ScrollArea::vertical()
            .min_scrolled_height(room)
            .max_height(room)
            .show(ui, |ui| summary_table(ui, battle, outcome));
        dialog_buttons(ui, |ui| {
            if default_button(ui, say!(l, "ending-again")) {
                action = Some(EndingAction::PlayAgain);
            }
            let (label, destination) = if battle.is_from_lab() {
                (say!(l, "ending-lab"), GoTo::Lab)
            } else {
                (say!(l, "battles"), GoTo::Start)
            };
            if ui.button(label).clicked() {
                action = Some(EndingAction::Leave(destination));
            }
            if ui.button(say!(l, "replay")).clicked() {
                action = Some(EndingAction::Replay);
            }
            if ui.button(say!(l, "ending-board")).clicked() {
                action = Some(EndingAction::Close);
            }
        });
    });
    action.or(dismissed.then_some(EndingAction::Close))
}

fn summary_table(ui: &mut Ui, battle: BattleView, outcome: Outcome) {
    let l = battle.language();
    let voice = battle.voice;
    let scene = battle.shown.scene();
    let per_fighter = summary::per_fighter(battle.session.events(), scene.fighters.len());
    let mut fighters: Vec<_> = scene.whole().fighters().collect();
    fighters.sort_by_key(|it| (outcome != Outcome::Victory(it.side()), it.side()));
    Grid::new("feats").striped(true).min_col_width(66.0).spacing([12.0, 4.0]).show(ui, |ui| {
        ui.label("");
        let headings = [
            say!(l, "feats-hits"),
            say!(l, "feats-criticals"),
            say!(l, "feats-dealt"),
            say!(l, "feats-taken"),
            say!(l, "feats-felled"),
            say!(l, "feats-end"),
        ];
        for heading in headings {
            ui.label(small_print(heading));
        }
        ui.end_row();
        for fighter in fighters {
            let did = per_fighter[fighter.id.0];
            ui.horizontal(|ui| {
                ui.set_width(200.0);
                inline_portrait(ui, Portrait::of(fighter, &scene.setting.things));
                ui.add(egui::Label::new(voice.fighter(fighter.id)).truncate());
            });
            ui.label(format!("{} / {}", did[Measure::Hits], did[Measure::Blows]));
            for value in
                [Measure::Criticals, Measure::DamageDealt, Measure::DamageTaken, Measure::Felled]
                    .map(|it| did[it])
            {
                ui.label(if value == 0 { muted("–") } else { value.to_string().into() });
            }
            let mut fallen = [FighterState::Dead, FighterState::Unconscious].into_iter();
            ui.label(match fallen.find(|state| state.holds_for(fighter)) {
                Some(state) => muted(l.term_for(state, fighter.profile.noun.gender)),
                None => {
                    say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum)
                        .into()
                }
            });
            ui.end_row();
        }
    });
}
