//! Each rule's name explains itself when hovered.

use egui::{Response, Ui};

use super::widgets::{capitalised, muted, strong};
use crate::language::{Language, Term};

pub fn explanation<T: Term>(language: Language, rule: T) -> String {
    language.message(&format!("explain-{}-{}", T::FAMILY, rule.into()), None)
}

pub fn tooltip<T: Term + Copy>(ui: &mut Ui, language: Language, rule: T) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.label(strong(capitalised(&language.term(rule))));
    ui.label(muted(explanation(language, rule)));
}

pub trait Explained {
    fn explains<T: Term + Copy>(self, language: Language, rule: T) -> Self;
}

impl Explained for Response {
    fn explains<T: Term + Copy>(self, language: Language, rule: T) -> Self {
        self.on_hover_ui(|ui| tooltip(ui, language, rule))
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::{
        rules::{FighterState, OrderKind, defense::DefenseKind, odds::Reason},
        ui::{battle::Stage, sheet::Figure},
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
        all_explained::<Stage>();
        all_explained::<Figure>();
    }
}
