//! The fields that forms are made of.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, ComboBox, DragValue, Label, Layout, Response, RichText, TextEdit, Ui, vec2,
};
use egui_phosphor::fill as icon;

use super::{theme, widgets::muted};
use crate::{
    language::{Gender, Language, say},
    scenario::Limit,
};

pub const NUMBER_RANGE: RangeInclusive<i64> = 0..=Limit::Number.max() as i64;
const LABEL_WIDTH: f32 = 112.0;

/// A row with a label and its fields. Returns the label's response.
pub fn labelled<R>(ui: &mut Ui, name: &str, fields: impl FnOnce(&mut Ui) -> R) -> Response {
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

/// A value that is already out of range is left as it is, for the checker to report.
pub fn number_field(ui: &mut Ui, value: &mut i64, range: RangeInclusive<i64>) -> Response {
    ui.add(DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2))
}

/// A number that shows `otherwise` until it is set. A right click unsets it.
pub fn derived_field(
    ui: &mut Ui,
    l: Language,
    value: &mut Option<i64>,
    otherwise: i64,
) -> Response {
    let mut shown = value.unwrap_or(otherwise);
    let field = ui.scope(|ui| {
        ui.visuals_mut().override_text_color = value.is_none().then_some(theme::MUTED);
        number_field(ui, &mut shown, NUMBER_RANGE)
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

/// A one-line field that holds `shown`. Returns the new text when it is edited.
pub fn text_field(ui: &mut Ui, mut shown: String, width: f32) -> Option<String> {
    let field = TextEdit::singleline(&mut shown).char_limit(Limit::NameLength.max());
    ui.add(field.desired_width(width - 8.0).margin(4)).changed().then_some(shown)
}

/// A drop-down list. Returns true if the value changed.
pub fn dropdown<T: PartialEq>(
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
                *current = value;
                changed = true;
            }
        }
    });
    changed
}

/// A "+" button that opens a list. Returns the value that was chosen from it.
pub fn add_menu<T>(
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

pub fn remove_button(ui: &mut Ui, l: Language) -> bool {
    let button =
        Button::new(RichText::new(icon::TRASH).color(theme::MUTED)).frame_when_inactive(false);
    ui.add(button).on_hover_text(say!(l, "edit-remove")).clicked()
}

/// Draws each entry of a list with `keeps`, and removes those for which that returns false.
pub fn editable_list<T>(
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

pub fn gender_field(ui: &mut Ui, l: Language, gender: &mut Option<Gender>) {
    let genders = [
        (None, say!(l, "gender-none")),
        (Some(Gender::Masculine), say!(l, "gender-masculine")),
        (Some(Gender::Feminine), say!(l, "gender-feminine")),
    ];
    labelled(ui, &say!(l, "edit-gender"), |ui| dropdown(ui, "gender", gender, genders));
}

/// A checkbox for whether there is a value at all. `fresh` is the value when it is ticked.
pub fn optional_field<'a, T>(ui: &mut Ui, value: &'a mut Option<T>, fresh: T) -> Option<&'a mut T> {
    let mut present = value.is_some();
    if ui.checkbox(&mut present, "").changed() {
        *value = present.then_some(fresh);
    }
    value.as_mut()
}
