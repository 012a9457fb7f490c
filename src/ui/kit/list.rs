//! A list of choices that the pointer and the keys can both go through.

use egui::{Key, Sense, Ui, WidgetType, vec2};

use super::{
    theme::{self, FAINT, GOLD, MUTED, TEXT},
    widgets::{consume_key, with_label},
};

pub struct ListRow {
    pub title: String,
    /// The small print, which may be empty.
    pub detail: String,

    pub allowed: bool,
}

/// Returns the index of the row that was chosen, if that row is allowed.
pub fn show_list(ui: &mut Ui, rows: &[ListRow], selected: &mut usize) -> Option<usize> {
    let before = *selected;
    while consume_key(ui, Key::ArrowDown) {
        *selected = (*selected + 1) % rows.len();
    }
    while consume_key(ui, Key::ArrowUp) {
        *selected = (*selected + rows.len() - 1) % rows.len();
    }
    let stepped = *selected != before;
    let mut chosen = consume_key(ui, Key::Enter).then_some(*selected);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, row) in rows.iter().enumerate() {
        let response = show_row(ui, row, index == *selected);
        if stepped && index == *selected {
            response.scroll_to_me(None);
        }
        if response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
            *selected = index;
        }
        if response.clicked() {
            chosen.get_or_insert(index);
        }
    }
    chosen.filter(|&index| rows.get(index).is_some_and(|row| row.allowed))
}

fn show_row(ui: &mut Ui, row: &ListRow, selected: bool) -> egui::Response {
    let (padding, width) = (vec2(9.0, 5.0), ui.available_width());
    let lit = if selected { GOLD } else { TEXT };
    let (title_colour, detail_colour) =
        if row.allowed { (lit, MUTED) } else { (MUTED, FAINT.lerp_to_gamma(MUTED, 0.4)) };
    let lay = |text: &str, font, colour| {
        ui.painter().layout(text.to_owned(), font, colour, width - 2.0 * padding.x)
    };
    let title = lay(
        &row.title,
        if row.allowed { theme::bold(12.5) } else { theme::plain(12.5) },
        title_colour,
    );
    let detail = lay(&row.detail, theme::plain(11.0), detail_colour);
    let below = title.size().y + 1.0;
    let height = below + if row.detail.is_empty() { 0.0 } else { detail.size().y };
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, height + 2.0 * padding.y), Sense::CLICK);
    if selected {
        ui.painter().rect_filled(rect, 6, theme::RAISED);
    }
    ui.painter().galley(rect.min + padding, title, title_colour);
    ui.painter().galley(rect.min + padding + vec2(0.0, below), detail, detail_colour);
    with_label(response, WidgetType::Button, &row.title)
}
