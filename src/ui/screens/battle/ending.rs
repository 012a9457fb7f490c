//! The end of a battle: who won, and what each fighter did.

use egui::{Context, Grid, RichText, ScrollArea, Ui};

use crate::{
    chronicle::dotted,
    combat::{BattleEvent, Outcome},
    lab::summary::{self, Measure},
    language::say,
    scenario::bundled,
    ui::{
        kit::{
            theme::{self, BAD, GOLD, TEXT},
            widgets::{
                default_button, dialog, dialog_buttons, inline_portrait, muted, small_print,
            },
        },
        services::{
            battle::BattleView,
            navigation::{GoTo, Offer},
        },
    },
    view::art::Miniature,
};

pub enum EndingAction {
    PlayAgain,
    Leave(GoTo),
    Offer(Offer),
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
    let is_lost = battle.session.is_a_defeat(outcome);
    let mut action = None;
    let dismissed = dialog(ctx, "ending", 720.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(verdict).font(theme::serif(38.0)).color(colour));
            let rounds = say!(l, "ending-rounds", rounds = battle.shown.scene().round);
            let met = battle.events_shown().iter().rev().find_map(|entry| match &entry.what {
                BattleEvent::GoalMet(goal) if outcome == Outcome::Victory(goal.side) => {
                    Some(battle.voice.goal_met(goal))
                }
                _ => None,
            });
            if let Some(met) = &met {
                ui.label(met);
            }
            let winner = match outcome {
                Outcome::Victory(side) if people.len() == 1 && met.is_none() => {
                    say!(l, "ending-winner", side = battle.voice.side(side))
                }
                _ => String::new(),
            };
            ui.label(muted(dotted([winner, rounds])));
        });
        ui.add_space(10.0);
        let room = ui.content_rect().height() - 296.0;
        ScrollArea::vertical()
            .min_scrolled_height(room)
            .max_height(room)
            .show(ui, |ui| summary_table(ui, battle, outcome));
        dialog_buttons(ui, |ui| {
            for (index, (label, way)) in ways_on(battle, is_lost).into_iter().enumerate() {
                let clicked =
                    if index == 0 { default_button(ui, label) } else { ui.button(label).clicked() };
                if clicked {
                    action = Some(way);
                }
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

/// What can come next, the likeliest first.
fn ways_on(battle: BattleView, is_lost: bool) -> Vec<(String, EndingAction)> {
    let (l, scenario) = (battle.language(), &battle.session.scenario);
    if scenario.file.narration.campaign {
        return vec![(say!(l, "ending-camp"), EndingAction::Leave(GoTo::Camp))];
    }
    let again = (say!(l, "ending-again"), EndingAction::PlayAgain);
    if battle.is_from_lab() {
        return vec![again, (say!(l, "ending-lab"), EndingAction::Leave(GoTo::Lab))];
    }
    let next = match bundled::position_of(scenario)
        .map(|it| it + 1)
        .filter(|&it| it < bundled::all().count())
    {
        Some(next) => (say!(l, "ending-next"), EndingAction::Offer(Offer::Battle(next))),
        None => (say!(l, "ending-skirmish"), EndingAction::Offer(Offer::Skirmish)),
    };
    let leave = (say!(l, "battles"), EndingAction::Leave(GoTo::Start));
    if is_lost { vec![again, next, leave] } else { vec![next, again, leave] }
}

fn summary_table(ui: &mut Ui, battle: BattleView, outcome: Outcome) {
    let l = battle.language();
    let voice = battle.voice;
    let scene = battle.shown.scene();
    let per_fighter = summary::per_fighter(battle.session.events(), scene.fighters.len());
    let mut fighters: Vec<_> = scene.whole().fighters().collect();
    let is_played = |side| battle.session.human_sides().any(|it| it == side);
    fighters.sort_by_key(|it| {
        (!is_played(it.side()), outcome != Outcome::Victory(it.side()), it.side())
    });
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
                inline_portrait(ui, Miniature::of(fighter, &scene.setting.things));
                ui.add(egui::Label::new(voice.fighter(fighter.id)).truncate());
            });
            ui.label(format!("{} / {}", did[Measure::Hits], did[Measure::Blows]));
            for value in
                [Measure::Criticals, Measure::DamageDealt, Measure::DamageTaken, Measure::Felled]
                    .map(|it| did[it])
            {
                ui.label(if value == 0 { muted("–") } else { value.to_string().into() });
            }
            ui.label(if fighter.is_conscious() {
                say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum).into()
            } else {
                muted(voice.health_in_words(fighter))
            });
            ui.end_row();
        }
    });
}
