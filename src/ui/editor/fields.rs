//! The fields that forms are made of.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, ComboBox, DragValue, Label, Layout, Response, RichText, TextEdit, Ui, vec2,
};
use egui_phosphor::fill as icon;

use crate::{
    language::{Gender, Language, say},
    scenario::Limit,
    ui::{theme, widgets::muted},
};

pub const FIGURE: RangeInclusive<i64> = 0..=Limit::Figure.most() as i64;
const LABEL_WIDTH: f32 = 112.0;

/// A name, and its fields beside it.
pub fn labelled(ui: &mut Ui, name: &str, fields: impl FnOnce(&mut Ui)) -> Response {
    let row = ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(Label::new(muted(name).size(12.5)).wrap())
        });
        fields(ui);
        label.inner
    });
    row.inner
}

/// Leaves a value that is out of range as it is, for the checker to speak of.
pub fn number(ui: &mut Ui, value: &mut i64, range: RangeInclusive<i64>) -> Response {
    ui.add(DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2))
}

/// A figure that follows from others until it is set. A right click lets it follow again.
pub fn derived(ui: &mut Ui, l: Language, value: &mut Option<i64>, otherwise: i64) -> Response {
    let mut shown = value.unwrap_or(otherwise);
    let field = ui.scope(|ui| {
        ui.visuals_mut().override_text_color = value.is_none().then_some(theme::MUTED);
        number(ui, &mut shown, FIGURE)
    });
    if field.inner.changed() {
        *value = Some(shown);
    } else if field.inner.secondary_clicked() {
        *value = None;
    }
    field.inner.on_hover_text(if value.is_some() {
        say!(l, "edit-set")
    } else {
        say!(l, "edit-derived")
    })
}

/// The new text, once it has been typed over what is `shown`.
pub fn words(ui: &mut Ui, mut shown: String, width: f32) -> Option<String> {
    let field = TextEdit::singleline(&mut shown).char_limit(Limit::NameLength.most());
    ui.add(field.desired_width(width - 8.0).margin(4)).changed().then_some(shown)
}

/// One of many values. True when it changed.
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    id: &str,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<_> = options.into_iter().collect();
    let shown = options.iter().find(|(value, _)| value == current).map(|(_, label)| label.clone());
    let mut changed = false;
    let list = ComboBox::from_id_salt(id).width(ui.available_width()).height(360.0).truncate();
    list.selected_text(shown.unwrap_or_default()).show_ui(ui, |ui| {
        for (value, label) in options {
            if ui.selectable_label(value == *current, label).clicked() && value != *current {
                (*current, changed) = (value, true);
            }
        }
    });
    changed
}

/// A button that opens a list, and the value chosen from it.
pub fn add<T>(
    ui: &mut Ui,
    title: String,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let mut chosen = None;
    ui.menu_button(format!("+ {title}"), |ui| {
        egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
            for (value, label) in options {
                if ui.button(label).clicked() {
                    chosen = Some(value);
                }
            }
        });
    });
    chosen
}

pub fn remove(ui: &mut Ui, l: Language) -> bool {
    let button =
        Button::new(RichText::new(icon::TRASH).color(theme::MUTED)).frame_when_inactive(false);
    ui.add(button).on_hover_text(say!(l, "edit-remove")).clicked()
}

/// Draws each of a list with a button that removes it.
pub fn each<T>(
    ui: &mut Ui,
    list: &mut Vec<T>,
    mut keeps: impl FnMut(&mut Ui, usize, &mut T) -> bool,
) {
    let mut index = 0;
    list.retain_mut(|entry| {
        index += 1;
        ui.push_id(index, |ui| keeps(ui, index - 1, entry)).inner
    });
}

pub fn gender(ui: &mut Ui, l: Language, gender: &mut Option<Gender>) {
    let genders = [
        (None, say!(l, "gender-none")),
        (Some(Gender::Masculine), say!(l, "gender-masculine")),
        (Some(Gender::Feminine), say!(l, "gender-feminine")),
    ];
    labelled(ui, &say!(l, "edit-gender"), |ui| _ = pick(ui, "gender", gender, genders));
}
