//! Tooltips that explain a rule when its name is hovered.

use egui::{Response, Ui};

use super::widgets::{capitalised, muted, strong};
use crate::language::{Language, Term};

pub fn explanation<T: Term>(language: Language, rule: T) -> String {
    language.message(&format!("explain-{}-{}", T::FAMILY, rule.into()), None)
}

pub fn rule_tooltip<T: Term + Copy>(ui: &mut Ui, language: Language, rule: T) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.label(strong(capitalised(&language.term(rule))));
    ui.label(muted(explanation(language, rule)));
}

pub trait Explained {
    fn explains<T: Term + Copy>(self, language: Language, rule: T) -> Self;
}

impl Explained for Response {
    fn explains<T: Term + Copy>(self, language: Language, rule: T) -> Self {
        self.on_hover_ui(|ui| rule_tooltip(ui, language, rule))
    }
}
