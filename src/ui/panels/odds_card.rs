//! A blow's chance, each step of its sum, and its damage.

use egui::{Align2, Rect, RichText, Sense, Sides, Ui, pos2, vec2};

use crate::{
    chronicle::{Voice, dotted},
    language::{say, sentence},
    rules::{
        DeclaredOrder, Fighter, Hp, OrderKind, Skill, View,
        damage::Distribution,
        forecast::Forecast,
        odds::{Odds, Reason},
    },
    ui::kit::{
        explain::Explained,
        theme::{self, BAD, GOLD, GOOD, MUTED, TEXT},
        widgets::{capitalised, small_print, strong, value_row},
    },
};

pub const WIDTH: f32 = 300.0;
const MOST_BARS: i32 = 24;

pub fn show(
    ui: &mut Ui,
    voice: Voice,
    view: View,
    declared: &DeclaredOrder,
    target: &Fighter,
    forecast: &Forecast,
) {
    let (l, odds) = (voice.language, &forecast.expected);
    headline(ui, capitalised(&voice.intent(declared)), odds.chance);
    if declared.order.kind().maneuver() == OrderKind::AllOut {
        ui.label(small_print(say!(l, "card-no-defense")).color(BAD));
    }
    let may_leave = forecast.target_acts_first && !forecast.target_has_declared;
    if may_leave {
        let who = voice.the_fighter(target.id);
        let held = view.rules().parting_blows && !view.is_shot(declared) && !declared.path.moves();
        let warning = match held {
            true => say!(l, "card-acts-first-held", who = who),
            false => say!(l, "card-acts-first", who = who),
        };
        ui.label(small_print(sentence(warning)).color(GOLD));
    }
    steps(ui, voice, declared, odds);
    let whole = &forecast.against_whole_defense;
    if whole.chance != odds.chance {
        value_row(ui, &say!(l, "card-whole-defense"), &format!("{}%", whole.chance), [TEXT, GOLD]);
    }
    ui.separator();
    damage(ui, voice, odds, target);

    let shared = forecast.other_blows;
    let notes = [
        (shared > 0).then(|| say!(l, "card-shared", blows = shared)),
        (!may_leave).then(|| match forecast.target_has_declared {
            true => say!(l, "card-assumes"),
            false => say!(l, "card-undeclared"),
        }),
    ];
    for note in notes.into_iter().flatten() {
        ui.label(small_print(note));
    }
}

pub fn headline(ui: &mut Ui, title: String, chance: Skill) -> egui::Response {
    let chance = RichText::new(format!("{chance}%")).font(theme::bold(24.0)).color(GOLD);
    let sides = Sides::new().shrink_left().wrap();
    sides.show(ui, |ui| ui.label(strong(title).size(14.5)), |ui| ui.label(chance)).0
}

pub fn steps(ui: &mut Ui, voice: Voice, declared: &DeclaredOrder, odds: &Odds) {
    for &step in &odds.steps {
        let (label, value) = voice.step(step, declared);
        let routine = matches!(
            step.reason,
            Reason::Base | Reason::Skill | Reason::Parry | Reason::Shield | Reason::Dodge
        );
        let colours = match (routine, step.change >= Skill::ZERO) {
            (true, _) => [MUTED, TEXT],
            (false, true) => [GOOD; 2],
            (false, false) => [BAD; 2],
        };
        value_row(ui, &label, &value, colours).explains(voice, step.reason);
    }
}

pub fn damage(ui: &mut Ui, voice: Voice, odds: &Odds, target: &Fighter) {
    let l = voice.language;
    let critical = say!(l, "odds-critical", index = odds.critical);
    let Some(harm) = &odds.harm else {
        ui.label(small_print(say!(l, "odds-no-damage")));
        ui.label(small_print(critical));
        return;
    };
    ui.label(small_print(dotted([voice.damage_spec(harm), critical])));
    let damage = odds.damage();
    let (rect, chart) = ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::hover());
    chart.on_hover_ui(|ui| {
        ui.set_width(170.0);
        for (lost, share) in damage.0.iter().take(MOST_BARS as usize) {
            value_row(
                ui,
                &say!(l, "hit-points", hp = lost),
                &format!("{}%", l.decimals(share * 100.0, 2)),
                [MUTED, TEXT],
            );
        }
    });
    histogram(ui, rect.with_max_x(rect.right() - 112.0), &damage, target.hp());
    let expected = say!(l, "odds-expected", damage = l.decimals(damage.expected(), 1));
    let fells = damage.chance_of_at_least(target.hp());
    let chance = if (f64::EPSILON..0.005).contains(&fells) {
        "<1%".to_owned()
    } else {
        format!("{:.0}%", fells * 100.0)
    };
    let (font, corner) = (theme::plain(12.5), rect.right_top());
    ui.painter().text(corner + vec2(0.0, 8.0), Align2::RIGHT_TOP, expected, font.clone(), TEXT);
    let fells_text = say!(l, "odds-fells", chance = chance);
    ui.painter().text(
        corner + vec2(0.0, 27.0),
        Align2::RIGHT_TOP,
        fells_text,
        font,
        if fells > 0.0 { GOOD } else { MUTED },
    );
}

/// The damage of a hit, with the amounts that would fell the target picked out.
fn histogram(ui: &Ui, rect: Rect, damage: &Distribution, fells_at: Hp) {
    let wounds = || damage.0.range(Hp(1)..);
    let Some(((least, _), (most, _))) = wounds().next().zip(wounds().next_back()) else { return };
    let per_bar = (most.0 - least.0) / MOST_BARS + 1;
    let mut bars = vec![0.0; ((most.0 - least.0) / per_bar + 1) as usize];
    for (lost, share) in wounds() {
        bars[((lost.0 - least.0) / per_bar) as usize] += share;
    }

    let (pitch, floor) = ((rect.width() / bars.len() as f32).min(19.0), rect.bottom() - 13.0);
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let labelled = ((3.0 + 6.0 * most.to_string().len() as f32) / pitch).ceil() as usize;
    for (index, share) in bars.iter().enumerate() {
        let (left, lost) = (rect.left() + index as f32 * pitch, least.0 + index as i32 * per_bar);
        if *share > 0.0 {
            let top = floor - ((share / tallest) as f32 * (floor - rect.top())).max(2.0);
            let bar = Rect::from_x_y_ranges(left + 1.0..=left + pitch - 1.0, top..=floor);
            ui.painter().rect_filled(bar, 2, if Hp(lost) >= fells_at { GOOD } else { GOLD });
        }
        if index % labelled == 0 {
            let under = pos2(left + pitch / 2.0, floor + 2.0);
            ui.painter().text(under, Align2::CENTER_TOP, lost, theme::plain(9.5), MUTED);
        }
    }
}
