//! The rows on which a fighter's skill points are spent.

use egui::{Align, Button, Label, Layout, RichText, Ui, WidgetType};

use crate::{
    campaign::{Member, Training},
    chronicle::Voice,
    language::say,
    rules::{OrderKind, defense::DefenseKind},
    ui::kit::{
        theme,
        widgets::{capitalised, strong, with_label},
    },
};

pub fn show(ui: &mut Ui, voice: Voice, member: &mut Member) {
    let l = voice.language;
    let colour = if member.points > 0 { theme::GOLD } else { theme::MUTED };
    ui.colored_label(colour, say!(l, "camp-points", points = member.points.max(0) as usize))
        .on_hover_text(say!(l, "camp-points-explained"));
    ui.spacing_mut().interact_size.y = 21.0;
    ui.spacing_mut().button_padding = egui::vec2(5.0, 1.0);
    for training in member.trainings() {
        let name = name(voice, member, training);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                row(ui, &name, member, training)
            })
        });
    }
}

fn row(ui: &mut Ui, name: &str, member: &mut Member, training: Training) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let button = |ui: &mut Ui, text: &str, enabled| {
        let response = ui.add_enabled(enabled, Button::new(RichText::new(text).size(12.0)));
        with_label(response, WidgetType::Button, &format!("{name} {text}")).clicked()
    };
    for percent in [5, 1] {
        if button(ui, &format!("+{percent}"), member.can_raise(training)) {
            member.raise(training, percent);
        }
    }
    let is_raised = member.raised(training) > 0;
    if button(ui, "−1", is_raised) {
        member.lower(training, 1);
    }
    ui.add_space(3.0);
    ui.label(strong(member.value(training).to_string()).color(if is_raised {
        theme::GOOD
    } else {
        theme::TEXT
    }));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(name).size(12.0)).truncate())
    });
}

fn name(voice: Voice, member: &Member, training: Training) -> String {
    let l = voice.language;
    let weapon = |index: usize| voice.spelt(&member.sheet.weapons[index].name);
    capitalised(&match training {
        Training::Attack(index) => say!(l, "camp-attack", weapon = weapon(index)),
        Training::Defense(index) => say!(l, "camp-defense", weapon = weapon(index)),
        Training::Shield => l.term(DefenseKind::Shield),
        Training::Dodge => l.term(DefenseKind::Dodge),
        Training::FirstAid => l.term(OrderKind::FirstAid),
    })
}
