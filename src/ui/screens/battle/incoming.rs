//! The blows that a preview has landing on a fighter, as rows of a card.

use egui::Ui;

use crate::{
    chronicle::Voice,
    language::say,
    play::{Preview, PreviewedBlow},
    rules::{FighterId, beat::Occasion},
    ui::{
        kit::{
            theme::BAD,
            widgets::{small_print, value_row},
        },
        panels::odds_card,
    },
};

const MOST_ROWS: usize = 5;

pub fn show(ui: &mut Ui, voice: Voice, preview: &Preview, target: FighterId) {
    let l = voice.language;
    for PreviewedBlow { attacker, report, .. } in preview.blows_at(target).take(MOST_ROWS) {
        let who = voice.the_fighter(*attacker);
        let blow = match report.occasion {
            Occasion::Parting => say!(l, "incoming-parting", who = who),
            Occasion::Held => say!(l, "incoming-held", who = who),
            Occasion::Declared | Occasion::Redirected if report.declared.path.moves() => {
                say!(l, "incoming-charge", who = who)
            }
            Occasion::Declared | Occasion::Redirected => say!(l, "sheet-incoming", who = who),
        };
        value_row(ui, &blow, &format!("{}%", report.odds.chance), [BAD; 2]).on_hover_ui(|ui| {
            ui.set_width(odds_card::WIDTH);
            odds_card::steps(ui, voice, &report.declared, &report.odds);
        });
    }
    let more = preview.blows_at(target).skip(MOST_ROWS).count();
    if more > 0 {
        ui.label(small_print(say!(l, "card-others", count = more)).color(BAD));
    }
}
