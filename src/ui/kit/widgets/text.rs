//! Styled text, and rows and pills of it.

use egui::{
    Align, Align2, Color32, FontId, Label, Painter, Pos2, Rect, Response, RichText, Sense, Ui,
    WidgetType, text::LayoutJob, vec2,
};

use super::layout::with_label;
pub use crate::language::capitalised;
use crate::ui::kit::theme::{self, BODY, MUTED, SMALL, TEXT};

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::bold(BODY))
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(MUTED)
}

pub fn small_print(text: impl Into<String>) -> RichText {
    muted(text).size(SMALL)
}

pub fn section_title(ui: &mut Ui, title: &str) -> Response {
    let title = RichText::new(title.to_uppercase()).font(theme::bold(11.0)).color(MUTED);
    ui.add(Label::new(title.extra_letter_spacing(0.8)).truncate())
}

/// A name on the left and its value on the right. The name wraps; a long value does too.
pub fn value_row(ui: &mut Ui, name: &str, value: &str, colours: [Color32; 2]) -> Response {
    const GAP: f32 = 10.0;
    let (width, font) = (ui.available_width(), theme::plain(12.5));
    let lay = |text: &str, colour, width, halign| {
        let job = LayoutJob::simple(text.to_owned(), font.clone(), colour, width);
        ui.painter().layout_job(LayoutJob { halign, ..job })
    };
    let right = lay(value, colours[1], width * 0.64, Align::RIGHT);
    let left = lay(name, colours[0], width - right.size().x - GAP, Align::LEFT);
    let size = vec2(width, left.size().y.max(right.size().y));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(rect.left_top(), left, TEXT);
    ui.painter().galley(rect.right_top(), right, TEXT);
    with_label(response, WidgetType::Label, &format!("{name}: {value}"))
}

/// Paints one line, with an ellipsis if it is wider than `width`. The last word is kept if it
/// fits, since it tells Guard 1 from Guard 2, and says whom an order is for.
pub fn paint_elided(
    painter: &Painter,
    at: Pos2,
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let lay = |text: &str, width| {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font.clone(), colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width);
        painter.layout_job(job)
    };
    let whole = lay(text, width);
    let parts = text.rfind(' ').filter(|_| whole.elided).map(|space| text.split_at(space));
    match parts.map(|(head, tail)| (head, lay(tail, width * 0.45))).filter(|(_, it)| !it.elided) {
        Some((head, tail)) => {
            let head = lay(head, width - tail.size().x);
            painter.galley(at + vec2(head.size().x, 0.0), tail, colour);
            painter.galley(at, head, colour);
        }
        None => painter.galley(at, whole, colour),
    }
}

pub fn pill_size(painter: &Painter, text: &str, size: f32) -> egui::Vec2 {
    painter.layout_no_wrap(text.to_owned(), theme::bold(size), TEXT).size()
        + vec2(size, size * 0.35)
}

pub fn paint_pill(
    painter: &Painter,
    at: Pos2,
    text: &str,
    size: f32,
    [fill, colour]: [Color32; 2],
) -> Rect {
    let rect = Rect::from_center_size(at, pill_size(painter, text, size));
    painter.rect_filled(rect, rect.height() / 2.0, fill);
    painter.text(at, Align2::CENTER_CENTER, text, theme::bold(size), colour);
    rect
}
