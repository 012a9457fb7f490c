//! The fields for the house rules, and for any other value that the lab can vary.

use egui::{DragValue, Ui};
use strum::IntoEnumIterator;

use crate::{
    chronicle::Voice,
    lab::knob::{Knob, KnobDomain, KnobValue},
    rules::{HouseRules, RuleName},
    scenario::{Scenario, file::RuleSettings},
    ui::kit::fields::{dropdown, labelled},
};

/// Returns true if the value changed.
pub fn knob_value(ui: &mut Ui, voice: Voice, knob: Knob, value: &mut KnobValue) -> bool {
    match (knob.domain(), value) {
        (KnobDomain::Numbers(range), KnobValue::Number(number)) => {
            ui.add(DragValue::new(number).range(range).speed(0.2)).changed()
        }
        (KnobDomain::Choices(choices), value) => dropdown(
            ui,
            knob.field(),
            value,
            choices.into_iter().map(|it| (it, voice.knob_value(knob, it))),
        ),
        (KnobDomain::Numbers(_), _) => false,
    }
}

/// A rule at its usual value is left out of the file.
pub fn house_rules(ui: &mut Ui, voice: Voice, read: &Scenario, written: &mut RuleSettings) {
    for rule in RuleName::iter() {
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
        name.on_hover_text(explained(voice, rule));
    }
}

fn explained(voice: Voice, rule: RuleName) -> String {
    voice.language.message(&format!("explain-rule-{}", <&str>::from(rule)), None)
}
