//! Tooltips that explain a rule when its name is hovered.

use egui::{Response, Ui};

use super::widgets::{capitalised, muted, strong};
use crate::{chronicle::Voice, language::Term};

pub fn rule_tooltip<T: Term + Copy>(ui: &mut Ui, voice: Voice, rule: T) {
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.label(strong(capitalised(&voice.term(rule))));
    ui.label(muted(voice.explanation(rule)));
}

pub trait Explained {
    fn explains<T: Term + Copy>(self, voice: Voice, rule: T) -> Self;
}

impl Explained for Response {
    fn explains<T: Term + Copy>(self, voice: Voice, rule: T) -> Self {
        self.on_hover_ui(|ui| rule_tooltip(ui, voice, rule))
    }
}
