//! Buttons, and the keys that press them.

use egui::{Button, Context, RichText, Sense, Ui, WidgetType, vec2};

use super::{layout::with_label, text::strong};
use crate::ui::kit::theme::{BACKGROUND, BODY, GOLD};

/// A highlighted button. Unlike [`default_button`], it ignores Enter.
pub fn gold_button(ui: &mut Ui, text: String, enabled: bool) -> bool {
    let button = Button::new(strong(text).color(BACKGROUND)).fill(GOLD).min_size(vec2(96.0, 0.0));
    ui.add_enabled(enabled, button).clicked()
}

/// A dialog's default button, which Enter presses unless a widget has the focus.
pub fn default_button(ui: &mut Ui, text: String) -> bool {
    let clicked = gold_button(ui, text, true);
    let unclaimed = ui.is_enabled() && ui.memory(|memory| memory.focused().is_none());
    clicked || (unclaimed && consume_key(ui, egui::Key::Enter))
}

/// Whether a key was pressed, with or without Shift. The press is hidden from later widgets.
pub fn consume_key(ctx: &Context, key: egui::Key) -> bool {
    ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// A toolbar button. It never takes the focus, because Tab and Enter give orders on the board.
pub fn tool_button(ui: &mut Ui, icon: &str, label: Option<&str>, tip: &str, enabled: bool) -> bool {
    toggle_button(ui, icon, label, tip, enabled, false)
}

/// A toolbar button that is highlighted while `on`.
pub fn toggle_button(
    ui: &mut Ui,
    icon: &str,
    label: Option<&str>,
    tip: &str,
    enabled: bool,
    on: bool,
) -> bool {
    let text = label.map_or(icon.to_owned(), |label| format!("{icon} {label}"));
    let text = RichText::new(text).size(if label.is_some() { BODY } else { 16.0 });
    let button = Button::new(text).frame_when_inactive(on).selected(on).sense(Sense::CLICK);
    let response = with_label(ui.add_enabled(enabled, button), WidgetType::Button, tip);
    response.on_hover_text(tip).on_disabled_hover_text(tip).clicked()
}

/// A row of buttons that selects one of a few values. Returns true if the value changed.
pub fn choice_row<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (value, label) in options {
            if ui.add(Button::new(label).selected(*current == value)).clicked() {
                changed |= *current != value;
                *current = value;
            }
        }
    });
    changed
}
