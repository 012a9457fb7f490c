//! The choice of what a fighter's test is rolled against.

use egui::{DragValue, Ui};
use strum::IntoEnumIterator;

use crate::{
    chronicle::Voice,
    language::say,
    rules::{Attribute, Fighter, Skill, skill_test::Test},
    scenario::Limit,
    ui::kit::widgets::choice_row,
};

pub fn test_field(ui: &mut Ui, voice: Voice, fighter: &Fighter, test: &mut Test) {
    let l = voice.language;
    let attributes = Attribute::iter().map(|it| (Test::Attribute(it), l.term(it)));
    let skills = fighter
        .profile
        .skills
        .iter()
        .map(|(name, _)| (Test::Skill(name.clone()), voice.name(name)));
    let typed_value = if let Test::Value(value) = test { *value } else { Skill(50) };
    choice_row(
        ui,
        test,
        attributes.chain(skills).chain([(Test::Value(typed_value), say!(l, "test-figure"))]),
    );
    if let Test::Value(Skill(value)) = test {
        ui.add(DragValue::new(value).range(0..=Limit::Number.max()).suffix("%"));
    }
}
