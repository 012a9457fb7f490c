//! The catalogues explain every rule that has a tooltip.

use strum::IntoEnumIterator;

use super::*;
use crate::{
    board::Terrain,
    language::Term,
    rules::{FighterState, OrderKind, defense::DefenseKind, odds::Reason},
    ui::{kit::explain::explanation, panels::sheet::SheetRow, screens::battle::StageLabel},
};

fn all_explained<T: Term + IntoEnumIterator + Copy>() {
    for (language, rule) in T::iter().flat_map(|rule| Language::ALL.map(|it| (it, rule))) {
        assert!(explanation(language, rule).ends_with('.'), "{}", language.term(rule));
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
}
