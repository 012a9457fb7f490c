//! What an order asks before it can be given: the part to strike, the words, or the test.

use std::sync::Arc;

use egui::{Context, DragValue, Key, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::{
    draft::{Draft, Step},
    list::{self, Row},
};
use crate::{
    chronicle::Voice,
    language::say,
    rules::{
        Attribute, Fighter, Order, Part, Scene, Skill,
        skill_test::{self, Difficulty, Test},
    },
    scenario::Limit,
    ui::{
        board::Beside,
        explain::explanation,
        theme::GOLD,
        widgets::{
            actions, capitalised, choice, form_dialog, muted, primary, section, small_print,
        },
    },
    view::Lens,
};

const LONGEST_SPEECH: usize = 500;

pub fn show(ctx: &Context, lens: &Lens, voice: Voice, scene: &Scene, draft: &mut Draft) {
    match draft.step.clone() {
        Step::Part(order, selected) => part(ctx, lens, voice, scene, draft, (order, selected)),
        Step::Form(order) => form(ctx, voice, scene, draft, order),
        _ => {}
    }
}

fn part(
    ctx: &Context,
    lens: &Lens,
    voice: Voice,
    scene: &Scene,
    draft: &mut Draft,
    step: (Order, usize),
) {
    let (order, mut selected) = step;
    let (Order::CalledShot { target, weapon, .. }, l) = (&order, voice.language) else { return };
    let (victim, declarer) = (scene.fighter(*target), draft.declarer(scene));
    let things = victim.gear.carried().map(|id| match scene.thing(id) {
        thing if victim.held_shield(&scene.setting.things) == Some(id) && thing.is_shield() => {
            Part::Shield
        }
        thing => Part::Item(thing.name.clone()),
    });
    let mut parts: Vec<_> = Part::BODY.into_iter().chain(things).collect();
    parts.dedup();
    let at = |part: &Part| Order::CalledShot {
        target: *target,
        part: part.clone(),
        weapon: weapon.clone(),
    };
    let row = |part: &Part| Row {
        title: capitalised(&voice.part(part)),
        detail: if Part::BODY.contains(part) {
            String::new()
        } else {
            say!(l, "part-thing-explained")
        },
        rule: None,
        allowed: declarer.judge(&at(part)).is_ok(),
    };
    let (rows, mut chosen): (Vec<_>, _) = (parts.iter().map(row).collect(), None);
    let place = Beside {
        lens,
        view: declarer.view,
        cell: victim.at(),
        avoid: declarer.fighter.at(),
        width: 210.0,
        solid: true,
    };
    place.show(ctx, "part", |ui| {
        section(ui, &l.term(order.kind()));
        ui.label(small_print(say!(l, "part-body-explained")));
        let list = egui::ScrollArea::vertical().min_scrolled_height(300.0).max_height(300.0);
        chosen = list.show(ui, |ui| list::show(ui, &rows, &mut selected)).inner;
    });
    match chosen {
        Some(row) => draft.give(scene, at(&parts[row])),
        None => draft.step = Step::Part(order, selected),
    }
}

fn form(ctx: &Context, voice: Voice, scene: &Scene, draft: &mut Draft, mut order: Order) {
    let (l, kind, fighter) = (voice.language, order.kind(), scene.fighter(draft.actor));
    let (mut given, mut cancelled) = (false, false);
    let dismissed = form_dialog(ctx, "form", 520.0, |ui| {
        ui.heading(l.term(kind));
        ui.label(muted(explanation(l, kind)));
        if let Order::Talk { words }
        | Order::Shout { words }
        | Order::Improvise { what: words, .. } = &mut order
        {
            given = typed(ui, words);
        }
        if let Order::SkillTest { test, difficulty } | Order::Improvise { test, difficulty, .. } =
            &mut order
        {
            tested(ui, voice, fighter, test);
            choice(ui, difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
            let value = test.value_for(fighter).unwrap_or_default();
            let ruled = fighter.status.this_round.ruled;
            let chance = skill_test::ruled_chance(value, *difficulty, ruled, &scene.setting.rules);
            ui.colored_label(GOLD, format!("{}: {chance}%", say!(l, "odds-chance")));
        }
        actions(ui, |ui| {
            let legal = draft.declarer(scene).judge(&order).is_ok();
            given |= ui.add_enabled_ui(legal, |ui| primary(ui, say!(l, "confirm"))).inner;
            cancelled = ui.button(say!(l, "cancel")).clicked();
        });
    });
    draft.step = if dismissed || cancelled { Step::Pointing } else { Step::Form(order.clone()) };
    if given {
        draft.give(scene, order);
    }
}

/// True when Enter ends the typing.
fn typed(ui: &mut Ui, words: &mut Arc<str>) -> bool {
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

fn tested(ui: &mut Ui, voice: Voice, fighter: &Fighter, test: &mut Test) {
    let l = voice.language;
    let attributes = Attribute::iter().map(|it| (Test::Attribute(it), l.term(it)));
    let skills = fighter
        .profile
        .skills
        .iter()
        .map(|(name, _)| (Test::Skill(name.clone()), voice.name(name)));
    let figure = if let Test::Value(value) = test { *value } else { Skill(50) };
    choice(
        ui,
        test,
        attributes.chain(skills).chain([(Test::Value(figure), say!(l, "test-figure"))]),
    );
    if let Test::Value(Skill(value)) = test {
        ui.add(DragValue::new(value).range(0..=Limit::Figure.most()).suffix("%"));
    }
}
