//! The end of a battle: who won, and what each fighter did.

use egui::{Context, Grid, RichText, ScrollArea, Ui};

use super::{Intent, screen::BattleUi, table::Prompt};
use crate::{
    chronicle::dotted,
    combat::Outcome,
    lab::tally,
    language::say,
    rules::FighterState,
    scenario::Scenario,
    ui::{
        self,
        desk::Request,
        theme::{self, BAD, GOLD, TEXT},
        widgets::{actions, dialog, inline_portrait, muted, primary, small_print},
    },
    view::art::Portrait,
};

pub fn show(ctx: &Context, screen: &mut BattleUi, outcome: Outcome) {
    let l = screen.language();
    let people: Vec<_> = screen.table.session.human_sides().collect();
    let (verdict, colour) = match (outcome, people.as_slice()) {
        (Outcome::Draw, _) => (say!(l, "ending-draw"), TEXT),
        (Outcome::Victory(side), &[player]) if side != player => (say!(l, "ending-defeat"), BAD),
        (Outcome::Victory(_), [_]) => (say!(l, "ending-victory"), GOLD),
        (Outcome::Victory(side), _) => {
            (say!(l, "ending-victory-of", side = screen.voice().side(side)), GOLD)
        }
    };
    let mut closed = false;
    let dismissed = dialog(ctx, "ending", 720.0, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(verdict).font(theme::serif(38.0)).color(colour));
            let rounds = say!(l, "ending-rounds", rounds = screen.shown.scene().round);
            let winner = match outcome {
                Outcome::Victory(side) if people.len() == 1 => {
                    say!(l, "ending-winner", side = screen.voice().side(side))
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
            .show(ui, |ui| feats(ui, screen, outcome));
        actions(ui, |ui| {
            if primary(ui, say!(l, "ending-again")) {
                screen.desk.ask(Request::Play(Box::new(afresh(screen.scenario()))));
            }
            let (back, whence) = match screen.table.is_from_the_lab() {
                true => (say!(l, "ending-lab"), ui::Screen::Lab),
                false => (say!(l, "battles"), ui::Screen::Start),
            };
            if ui.button(back).clicked() {
                screen.desk.ask(Request::Show(whence));
            }
            if ui.button(say!(l, "replay")).clicked() {
                screen.intents.push(Intent::Replay);
            }
            closed = ui.button(say!(l, "ending-board")).clicked();
        });
    });
    if dismissed || closed {
        screen.table.prompt = Some(Prompt::Over { outcome, dismissed: true });
    }
}

/// The same set-up and seats, with no rounds and no seed.
fn afresh(played: &Scenario) -> Scenario {
    let mut scenario = played.set_up();
    scenario.file.seed = None;
    scenario
}

fn feats(ui: &mut Ui, screen: &BattleUi, outcome: Outcome) {
    let (l, voice, scene) = (screen.language(), screen.voice(), screen.shown.scene());
    let feats = tally::feats(screen.table.session.events(), scene.fighters.len());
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
        headings.into_iter().for_each(|heading| _ = ui.label(small_print(heading)));
        ui.end_row();
        for fighter in fighters {
            let did = feats[fighter.id.0];
            ui.horizontal(|ui| {
                ui.set_width(200.0);
                inline_portrait(ui, Portrait::of(fighter, &scene.setting.things));
                ui.add(egui::Label::new(voice.fighter(fighter.id)).truncate());
            });
            ui.label(format!("{} / {}", did.hits, did.blows));
            for figure in [did.criticals as i32, did.dealt.0, did.taken.0, did.felled as i32] {
                ui.label(if figure == 0 { muted("–") } else { figure.to_string().into() });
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
