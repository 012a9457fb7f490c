//! What an order asks before it can be given: the part to strike, the words, or the test.

use std::sync::Arc;

use egui::{Context, Key, TextEdit, Ui};
use strum::IntoEnumIterator;

use crate::{
    chronicle::Voice,
    language::say,
    rules::{
        Order, Part, Scene,
        skill_test::{self, Difficulty},
    },
    ui::{
        kit::{
            list::{ListRow, show_list},
            theme::GOLD,
            widgets::{
                capitalised, choice_row, default_button, dialog_buttons, form_dialog, muted,
                section_title, small_print,
            },
        },
        panels::{board::CellCard, test_field::test_field},
        services::battle::{DraftStep, OrderDraft},
    },
    view::BoardCamera,
};

const LONGEST_SPEECH: usize = 500;

pub fn show(
    ctx: &Context,
    camera: &BoardCamera,
    voice: Voice,
    scene: &Scene,
    draft: &mut OrderDraft,
) {
    match draft.step.clone() {
        DraftStep::Part(order, selected) => {
            part_list(ctx, camera, voice, scene, draft, order, selected)
        }
        DraftStep::Form(order) => form(ctx, voice, scene, draft, order),
        DraftStep::Pointing | DraftStep::Facing(_) | DraftStep::More(_) => {}
    }
}

fn part_list(
    ctx: &Context,
    camera: &BoardCamera,
    voice: Voice,
    scene: &Scene,
    draft: &mut OrderDraft,
    order: Order,
    mut selected: usize,
) {
    let l = voice.language;
    let Some(&target) = order.target() else { return };
    let (victim, declarer) = (scene.fighter(target), draft.declarer(scene));
    let things = victim.gear.carried().filter(|&id| !scene.thing(id).is_natural()).map(|id| {
        match scene.thing(id) {
            thing if victim.held_shield(&scene.setting.things) == Some(id) && thing.is_shield() => {
                Part::Shield
            }
            thing => Part::Item(thing.name.clone()),
        }
    });
    let mut parts: Vec<_> = Part::BODY.into_iter().chain(things).collect();
    parts.dedup();
    let at = |part: &Part| order.clone().with_part(part.clone());
    let row = |part: &Part| ListRow {
        title: capitalised(&voice.part(part)),
        detail: if Part::BODY.contains(part) {
            String::new()
        } else {
            say!(l, "part-thing-explained")
        },

        allowed: declarer.check(&at(part)).is_ok(),
    };
    let rows: Vec<_> = parts.iter().map(row).collect();
    let mut chosen = None;
    let card = CellCard {
        camera,
        view: declarer.view,
        cell: victim.at(),
        avoid: &[declarer.fighter.at()],
        width: 210.0,
        interactive: true,
    };
    card.show(ctx, "part", |ui| {
        section_title(ui, &l.term(order.kind()));
        ui.label(small_print(say!(l, "part-body-explained")));
        let list = egui::ScrollArea::vertical().min_scrolled_height(300.0).max_height(300.0);
        chosen = list.show(ui, |ui| show_list(ui, &rows, &mut selected)).inner;
    });
    match chosen {
        Some(row) => draft.give(scene, at(&parts[row])),
        None => draft.step = DraftStep::Part(order, selected),
    }
}

fn form(ctx: &Context, voice: Voice, scene: &Scene, draft: &mut OrderDraft, mut order: Order) {
    let l = voice.language;
    let kind = order.kind();
    let fighter = scene.fighter(draft.actor);
    let mut given = false;
    let mut cancelled = false;
    let dismissed = form_dialog(ctx, "form", 520.0, |ui| {
        ui.heading(l.term(kind));
        ui.label(muted(voice.explanation(kind)));
        if let Order::Talk { words }
        | Order::Shout { words }
        | Order::Improvise { what: words, .. } = &mut order
        {
            given = words_field(ui, words);
        }
        if let Order::SkillTest { test, difficulty } | Order::Improvise { test, difficulty, .. } =
            &mut order
        {
            test_field(ui, voice, fighter, test);
            choice_row(ui, difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
            let value = test.value_for(fighter).unwrap_or_default();
            let ruled = fighter.status.this_round.ruled;
            let chance = skill_test::ruled_chance(value, *difficulty, ruled, &scene.setting.rules);
            ui.colored_label(GOLD, format!("{}: {chance}%", say!(l, "odds-chance")));
        }
        dialog_buttons(ui, |ui| {
            let legal = draft.declarer(scene).check(&order).is_ok();
            given |= ui.add_enabled_ui(legal, |ui| default_button(ui, say!(l, "confirm"))).inner;
            cancelled = ui.button(say!(l, "cancel")).clicked();
        });
    });
    draft.step =
        if dismissed || cancelled { DraftStep::Pointing } else { DraftStep::Form(order.clone()) };
    if given {
        draft.give(scene, order);
    }
}

/// Returns true when Enter ends the typing.
fn words_field(ui: &mut Ui, words: &mut Arc<str>) -> bool {
    let mut text = words.to_string();
    let field =
        TextEdit::singleline(&mut text).char_limit(LONGEST_SPEECH).desired_width(f32::INFINITY);
    let field = ui.add(field.margin(6));
    if text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    *words = text.into();
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
