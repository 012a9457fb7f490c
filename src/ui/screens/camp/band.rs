//! The band: a card for each of it, the loot to hand out, and the fallen.

use egui::{Align, Layout, Ui};
use egui_phosphor::fill as icon;

use super::training;
use crate::{
    campaign::{Journey, Leg},
    chronicle::Voice,
    language::{printable, say},
    rules::Fighter,
    scenario::Scenario,
    ui::{
        kit::widgets::{
            gold_button, muted, paint_gauge, paint_portrait, section_title, small_print, strong,
            tile, tool_button,
        },
        panels::sheet,
        services::{context::UiContext, notices::Notify},
    },
    view::art::Miniature,
};

const LEAST_CARD_WIDTH: f32 = 285.0;

/// Returns true when a new fighter is asked for.
pub fn show(ui: &mut Ui, cx: &mut UiContext, staged: &Scenario, journey: &mut Journey) -> bool {
    let (l, voice) = (cx.language(), Voice::new(staged, cx.language()));
    let in_camp = journey.leg == Leg::Camp;
    let mut wants_a_maker = false;
    section_title(ui, &say!(l, "camp-band"));
    ui.horizontal_wrapped(|ui| {
        if in_camp
            && journey.band.iter().any(|member| member.points > 0)
            && ui.button(say!(l, "camp-spend")).clicked()
        {
            journey.band.iter_mut().for_each(|member| member.spend_plainly());
        }
        wants_a_maker = match journey.can_enlist() {
            true => gold_button(ui, say!(l, "camp-enlist"), true),
            false => ui.button(say!(l, "camp-make")).clicked(),
        };
    });
    if in_camp && !journey.stash.is_empty() {
        show_stash(ui, voice, journey);
    }
    ui.add_space(6.0);
    let side = staged
        .opening
        .whole()
        .fighters()
        .find(|it| staged.opening.side_name(it.side()) == journey.side())
        .map(Fighter::side);
    let is_of_band = |it: &&Fighter| {
        journey.band.iter().any(|member| member.sheet.name == it.name())
            || (journey.won == 0 && Some(it.side()) == side)
    };
    let fighters: Vec<_> = staged.opening.fighters.iter().filter(is_of_band).collect();
    let columns = ((ui.available_width() / LEAST_CARD_WIDTH) as usize).clamp(1, 3);
    for row in fighters.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, fighter) in cells.iter_mut().zip(row) {
                ui.push_id(fighter.id.0, |ui| {
                    tile(ui, |ui| show_card(ui, cx, staged, fighter, journey))
                });
            }
        });
    }
    if !journey.fallen.is_empty() {
        let names = voice.all_of(journey.fallen.iter().map(|name| voice.word(name)));
        ui.label(muted(format!("{} {}", icon::CROSS, say!(l, "camp-fallen", names = names))));
    }
    wants_a_maker
}

fn show_stash(ui: &mut Ui, voice: Voice, journey: &mut Journey) {
    let mut given = None;
    ui.horizontal_wrapped(|ui| {
        ui.label(muted(say!(voice.language, "camp-stash")));
        for (thing, name) in journey.stash.iter().enumerate() {
            ui.menu_button(format!("{} {}", icon::TREASURE_CHEST, voice.spelt(name)), |ui| {
                for (member, sheet) in journey.band.iter().map(|it| &it.sheet).enumerate() {
                    if ui.button(printable(&voice.word(&sheet.name))).clicked() {
                        given = Some((thing, member));
                    }
                }
            });
        }
    });
    if let Some((thing, member)) = given {
        journey.give(thing, member);
    }
}

fn show_card(
    ui: &mut Ui,
    cx: &mut UiContext,
    staged: &Scenario,
    fighter: &Fighter,
    journey: &mut Journey,
) {
    let (l, voice, view) =
        (cx.language(), Voice::new(staged, cx.language()), staged.opening.whole());
    let keeps = ui
        .horizontal(|ui| heading(ui, voice, fighter, Miniature::of(fighter, view.things())))
        .inner;
    if keeps {
        cx.roster.insert(&staged.file.fighters[fighter.id.0], &staged.file);
        cx.send(Notify::Info(say!(l, "roster-kept", who = voice.word(fighter.name()))));
    }
    let index = journey.band.iter().position(|it| it.sheet.name == fighter.name());
    let Some(index) = index.filter(|_| journey.leg == Leg::Camp) else {
        return sheet::show(ui, voice, view, fighter);
    };
    training::show(ui, voice, &mut journey.band[index]);
    let mut put_back = None;
    ui.horizontal_wrapped(|ui| {
        let sheet = &journey.band[index].sheet;
        if let Some(armor) = &sheet.armor {
            ui.label(small_print(format!("{} {}", icon::SHIELD_CHEVRON, voice.spelt(armor))));
        }
        for (item, name) in sheet.items.iter().enumerate() {
            if ui.small_button(voice.spelt(name)).on_hover_text(say!(l, "camp-put-back")).clicked()
            {
                put_back = Some(item);
            }
        }
    });
    if let Some(item) = put_back {
        journey.take_back(index, item);
    }
}

/// Returns true when the fighter is to be kept in the roster.
fn heading(ui: &mut Ui, voice: Voice, fighter: &Fighter, portrait: Miniature) -> bool {
    let l = voice.language;
    let (face, _) = ui.allocate_exact_size(egui::Vec2::splat(54.0), egui::Sense::hover());
    paint_portrait(ui.painter(), face, portrait);
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let keeps =
            tool_button(ui, icon::BOOKMARK_SIMPLE, None, &say!(l, "roster-keep-explained"), true);
        ui.vertical(|ui| {
            ui.add(egui::Label::new(strong(voice.fighter(fighter.id)).size(15.0)).truncate());
            ui.label(small_print(say!(
                l,
                "hit-points-of",
                hp = fighter.hp(),
                maximum = fighter.health.maximum
            )));
            let (gauge, _) =
                ui.allocate_exact_size(egui::vec2(ui.available_width(), 4.0), egui::Sense::hover());
            paint_gauge(ui.painter(), gauge, fighter.health.share());
        });
        keeps
    });
    row.inner
}
