//! The fields for the house rules, and for any other value that the lab can vary.

use egui::{ComboBox, DragValue, PopupCloseBehavior, Ui, WidgetType};

use crate::{
    chronicle::Voice,
    lab::knob::{Knob, KnobDomain, KnobValue},
    rules::{Dice, ForbiddenOrders, HouseRules, RuleName},
    scenario::{Scenario, file::RuleSettings},
    ui::kit::{
        fields::{dropdown, labelled},
        widgets::with_label,
    },
};

/// Returns true if the value changed.
pub fn knob_value(ui: &mut Ui, voice: Voice, knob: Knob, value: &mut KnobValue) -> bool {
    let before = *value;
    let whole = |ui: &mut Ui, number: &mut i32, range, prefix: &str, suffix: &str| {
        ui.add(DragValue::new(number).range(range).speed(0.2).prefix(prefix).suffix(suffix));
    };
    match (knob.domain(), &mut *value) {
        (KnobDomain::Numbers(range), KnobValue::Number(number)) => {
            let is_percentage = matches!(knob, Knob::Rule(rule) if rule.is_percentage());
            whole(ui, number, range, "", if is_percentage { "%" } else { "" });
        }
        (_, KnobValue::Choice(word @ ("true" | "false"))) => {
            let mut is_on = *word == "true";
            with_label(ui.checkbox(&mut is_on, ""), WidgetType::Checkbox, &voice.knob(knob));
            *word = if is_on { "true" } else { "false" };
        }
        (KnobDomain::Choices(choices), value) => {
            dropdown(
                ui,
                knob.field(),
                value,
                choices.into_iter().map(|it| (it, voice.knob_value(knob, it))),
            );
        }
        (_, KnobValue::Dice(dice)) => {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().interact_size.x = 28.0;
            let sign = if dice.bonus < 0 { "" } else { "+" };
            whole(ui, &mut dice.count, 1..=Dice::MOST_DICE, "", "");
            whole(ui, &mut dice.die.0, 1..=Dice::MOST_FACES, "d", "");
            whole(ui, &mut dice.bonus, -Dice::LARGEST_BONUS..=Dice::LARGEST_BONUS, sign, "");
        }
        (_, KnobValue::Cell(cell)) => {
            let map = &voice.scene.field.map;
            whole(ui, &mut cell.x, 0..=map.width() - 1, "x ", "");
            whole(ui, &mut cell.y, 0..=map.height() - 1, "y ", "");
        }
        (_, KnobValue::Orders(orders)) => {
            forbidden_orders(ui, voice, voice.knob_value(knob, before), orders)
        }
        _ => {}
    }
    *value != before
}

fn forbidden_orders(ui: &mut Ui, voice: Voice, shown: String, orders: &mut ForbiddenOrders) {
    let list =
        ComboBox::from_id_salt("forbidden").width(ui.available_width()).height(360.0).truncate();
    list.close_behavior(PopupCloseBehavior::CloseOnClickOutside).selected_text(shown).show_ui(
        ui,
        |ui| {
            for kind in ForbiddenOrders::candidates().iter() {
                let mut is_forbidden = orders.contains(kind);
                if ui.checkbox(&mut is_forbidden, voice.language.term(kind)).changed() {
                    orders.0 ^= kind;
                }
            }
        },
    );
}

/// A field for each of `rules`. A rule at its usual value is left out of the file.
pub fn house_rules(
    ui: &mut Ui,
    voice: Voice,
    rules: impl IntoIterator<Item = RuleName>,
    read: &Scenario,
    written: &mut RuleSettings,
) {
    for rule in rules {
        let knob = Knob::Rule(rule);
        let Some(mut value) = knob.current(read) else { continue };
        let name = labelled(ui, &voice.knob(knob), |ui| {
            if knob_value(ui, voice, knob, &mut value) {
                written.retain(|(name, _)| name != knob.field());
                if value.to_string() != HouseRules::defaults(read.file.format_version()).get(rule) {
                    written.push((knob.field().to_owned(), value.to_string()));
                }
            }
        });
        name.on_hover_ui(|ui| {
            ui.label(voice.explanation(rule));
        });
    }
}
