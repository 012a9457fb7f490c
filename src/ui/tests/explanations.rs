//! The catalogues explain every rule that has a tooltip.

use strum::IntoEnumIterator;

use super::*;
use crate::{
    board::Terrain,
    language::Term,
    rules::{FighterState, OrderKind, defense::DefenseKind, odds::Reason},
    ui::{panels::sheet::SheetRow, screens::battle::StageLabel},
};

fn all_explained<T: Term + IntoEnumIterator + Copy>() {
    let scenario = Scenario::open("first-fight").expect("a bundled battle");
    for (language, rule) in T::iter().flat_map(|rule| Language::ALL.map(|it| (it, rule))) {
        let voice = crate::chronicle::Voice::new(&scenario, language);
        assert!(voice.explanation(rule).ends_with('.'), "{}", voice.term(rule));
    }
}

#[test]
fn every_rule_on_screen_has_an_explanation() {
    all_explained::<OrderKind>();
    all_explained::<FighterState>();
    all_explained::<Reason>();
    all_explained::<DefenseKind>();
    all_explained::<StageLabel>();
    all_explained::<SheetRow>();
    all_explained::<Terrain>();
    all_explained::<crate::rules::RuleName>();
}
