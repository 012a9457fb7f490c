//! The forms for a set-up's own powers and items.

use egui::{DragValue, Ui};

use crate::{
    board::Metres,
    language::{Language, say},
    rules::{Effect, ItemKind, OrderKind, PowerKind, PowerRange, damage::DamageKind},
    scenario::{
        Limit,
        file::{ItemFile, PowerFile, ScenarioFile},
    },
    ui::{
        kit::{
            fields::{
                NUMBER_RANGE, dropdown, editable_list, gender_field, labelled, number_field,
                optional_field, remove_button, text_field,
            },
            widgets::small_print,
        },
        panels::editor::effect_form,
    },
};

/// A definition's name before an edit, and after it unless it was removed.
type Renaming = (String, Option<String>);

pub fn show(ui: &mut Ui, l: Language, file: &mut ScenarioFile) {
    ui.label(small_print(say!(l, "lab-definitions-explained")));
    let mut renamed = None;
    ui.push_id("powers", |ui| {
        editable_list(ui, &mut file.powers, |ui, _, power| {
            let keeps = name_row(ui, l, &mut power.name, &mut renamed);
            power_fields(ui, l, power);
            keeps
        });
    });
    ui.push_id("items", |ui| {
        editable_list(ui, &mut file.items, |ui, _, item| {
            let keeps = name_row(ui, l, &mut item.name, &mut renamed);
            item_fields(ui, l, item);
            keeps
        });
    });
    if let Some((old, new)) = renamed {
        file.rename_definition(&old, new.as_deref());
    }
    let count = file.powers.len() + file.items.len() + 1;
    ui.horizontal(|ui| {
        if ui.button(format!("+ {}", say!(l, "lab-new-power"))).clicked() {
            file.powers.push(PowerFile {
                name: format!("{} {count}", say!(l, "edit-add-power")),
                kind: PowerKind::Spell,
                cost: 1,
                effect: Effect::Harm { dice: "1d6".into(), kind: DamageKind::Fire },
                range: PowerRange::Metres(Metres(10)),
                takes: None,
            });
        }
        if ui.button(format!("+ {}", say!(l, "lab-new-item"))).clicked() {
            file.items.push(ItemFile {
                name: format!("{} {count}", say!(l, "edit-add-item")),
                kind: ItemKind::Potion,
                effect: Some(healing()),
                range: PowerRange::Oneself,
                spent: None,
                fragile: None,
                text: None,
                gender: None,
            });
        }
    });
}

fn healing() -> Effect<String> {
    Effect::Heal { dice: "1d6".into() }
}

/// Returns false if the definition is to be removed.
fn name_row(ui: &mut Ui, l: Language, name: &mut String, renamed: &mut Option<Renaming>) -> bool {
    ui.separator();
    let row = ui.horizontal(|ui| {
        if let Some(new) = text_field(ui, name.clone(), ui.available_width() - 40.0) {
            *renamed = Some((std::mem::replace(name, new.clone()), Some(new)));
        }
        remove_button(ui, l)
    });
    if row.inner {
        *renamed = Some((name.clone(), None));
    }
    !row.inner
}

fn power_fields(ui: &mut Ui, l: Language, power: &mut PowerFile) {
    let kinds = [
        (PowerKind::Spell, l.term(OrderKind::Spell)),
        (PowerKind::Ritual, l.term(OrderKind::Ritual)),
        (PowerKind::Miracle, l.term(OrderKind::Miracle)),
    ];
    labelled(ui, &say!(l, "edit-sort"), |ui| {
        if dropdown(ui, "sort", &mut power.kind, kinds) {
            power.takes = (power.kind == PowerKind::Ritual).then_some(3);
        }
    });
    labelled(ui, &say!(l, "edit-cost"), |ui| number_field(ui, &mut power.cost, NUMBER_RANGE));
    if let Some(rounds) = &mut power.takes {
        labelled(ui, &say!(l, "edit-takes"), |ui| {
            number_field(ui, rounds, 1..=Limit::Rounds.max() as i64)
        });
    }
    range_field(ui, l, &mut power.range);
    effect_form::show(ui, l, &mut power.effect);
}

fn item_fields(ui: &mut Ui, l: Language, item: &mut ItemFile) {
    let kinds = [
        (ItemKind::Potion, say!(l, "item-potion")),
        (ItemKind::Writing, say!(l, "item-writing")),
        (ItemKind::Tool, say!(l, "item-tool")),
    ];
    labelled(ui, &say!(l, "edit-sort"), |ui| {
        if dropdown(ui, "sort", &mut item.kind, kinds) {
            item.range = PowerRange::Oneself;
            item.text = None;
        }
    });
    gender_field(ui, l, &mut item.gender);
    if item.kind == ItemKind::Writing {
        let mut text = item.text.clone().unwrap_or_default();
        let field = egui::TextEdit::multiline(&mut text).desired_rows(2).char_limit(2_000);
        if ui.add(field.hint_text(say!(l, "edit-text")).desired_width(f32::INFINITY)).changed() {
            item.text = Some(text).filter(|text| !text.is_empty());
        }
    }
    labelled(ui, &say!(l, "edit-has-effect"), |ui| {
        optional_field(ui, &mut item.effect, healing()).is_some()
    });
    let Some(effect) = &mut item.effect else { return };
    if item.kind != ItemKind::Potion {
        range_field(ui, l, &mut item.range);
    }
    effect_form::show(ui, l, effect);
}

fn range_field(ui: &mut Ui, l: Language, range: &mut PowerRange) {
    let afar =
        if let PowerRange::Metres(_) = range { *range } else { PowerRange::Metres(Metres(10)) };
    let ranges = [
        (PowerRange::Oneself, say!(l, "edit-range-oneself")),
        (PowerRange::Touch, say!(l, "edit-range-touch")),
        (afar, say!(l, "edit-range-afar")),
    ];
    labelled(ui, &say!(l, "figure-range"), |ui| dropdown(ui, "range", range, ranges));
    if let PowerRange::Metres(Metres(metres)) = range {
        labelled(ui, &say!(l, "odds-metres"), |ui| {
            ui.add(DragValue::new(metres).range(1..=Limit::Number.max()).speed(0.2))
        });
    }
}
