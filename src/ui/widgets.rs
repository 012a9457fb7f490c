//! The small pieces that panels are made of.

use egui::{
    Align, Align2, Button, Color32, ColorImage, Context, FontId, Id, Label, Layout, Modal,
    ModalResponse, Painter, Pos2, Rect, Response, RichText, Sense, TextureHandle, TextureOptions,
    Ui, WidgetInfo, WidgetType, pos2, text::LayoutJob, vec2,
};
use tiny_skia::Pixmap;

use super::theme::{self, BODY, GOLD, MUTED, SMALL, TABLE, TEXT};
use crate::view::{
    Ink,
    art::{Figure, Portrait},
};

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::bold(BODY))
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(MUTED)
}

pub fn small_print(text: impl Into<String>) -> RichText {
    muted(text).size(SMALL)
}

/// A clause of the catalogues, made to stand alone.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn fixed(panel: egui::Panel, size: f32) -> egui::Panel {
    panel.resizable(false).exact_size(size).show_separator_line(false)
}

/// A button that stands out, and leaves Enter alone.
pub fn gold(ui: &mut Ui, text: String, enabled: bool) -> bool {
    let button = Button::new(strong(text).color(TABLE)).fill(GOLD).min_size(vec2(96.0, 0.0));
    ui.add_enabled(enabled, button).clicked()
}

pub fn section(ui: &mut Ui, title: &str) -> Response {
    let title = RichText::new(title.to_uppercase()).font(theme::bold(11.0)).color(MUTED);
    ui.add(Label::new(title.extra_letter_spacing(0.8)).truncate())
}

/// A name on the left and its value on the right. The name wraps; a long value does too.
pub fn row(ui: &mut Ui, name: &str, value: &str, colours: [Color32; 2]) -> Response {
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
    named(response, WidgetType::Label, &format!("{name}: {value}"))
}

/// Tells screen readers, and tests, what a painted widget says.
pub fn named(response: Response, kind: WidgetType, text: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), text));
    response
}

/// One line, cut short with an ellipsis if it is wider than `width`. The last word is spared if it
/// can be, since it tells Guard 1 from Guard 2, and says whom an order is for.
pub fn clipped(painter: &Painter, at: Pos2, width: f32, text: &str, font: FontId, colour: Color32) {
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

pub fn pill(painter: &Painter, at: Pos2, text: &str, size: f32, [fill, ink]: [Color32; 2]) -> Rect {
    let rect = Rect::from_center_size(at, pill_size(painter, text, size));
    painter.rect_filled(rect, rect.height() / 2.0, fill);
    painter.text(at, Align2::CENTER_CENTER, text, theme::bold(size), ink);
    rect
}

pub fn gauge(painter: &Painter, rect: Rect, share: f32) {
    painter.rect_filled(rect, 3, TABLE);
    let filled = rect.with_max_x(rect.left() + rect.width() * share);
    painter.rect_filled(filled, 3, Ink::of_health(share));
}

/// The button that a dialog expects, which Enter presses unless another has the focus.
pub fn primary(ui: &mut Ui, text: String) -> bool {
    let clicked = gold(ui, text, true);
    let unclaimed = ui.is_enabled() && ui.memory(|memory| memory.focused().is_none());
    clicked || (unclaimed && pressed(ui, egui::Key::Enter))
}

/// Whether a key was pressed, with or without Shift. Nothing else then sees it.
pub fn pressed(ctx: &Context, key: egui::Key) -> bool {
    ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key))
}

/// A button beside the board, which takes no focus: there, Tab and Enter give orders.
pub fn tool(ui: &mut Ui, icon: &str, label: Option<&str>, tip: &str, enabled: bool) -> bool {
    switch(ui, icon, label, tip, enabled, false)
}

/// A tool that is lit while what it turns on is `on`.
pub fn switch(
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
    let response = named(ui.add_enabled(enabled, button), WidgetType::Button, tip);
    response.on_hover_text(tip).on_disabled_hover_text(tip).clicked()
}

/// One of a few values, side by side. True when it changed.
pub fn choice<T: PartialEq>(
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

/// A dialog that scrolls rather than outgrow the window. True when it is dismissed.
pub fn dialog(ctx: &Context, id: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    modal(ctx, Modal::new(Id::new(id)), width, content).should_close()
}

/// One that holds what was typed: its top stays put as it grows, and a stray click leaves it open.
pub fn form_dialog(ctx: &Context, id: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let top = ((ctx.content_rect().height() - 680.0) / 2.0).max(22.0);
    let area = Modal::default_area(Id::new(id)).anchor(Align2::CENTER_TOP, [0.0, top]);
    let shown = modal(ctx, Modal::new(Id::new(id)).area(area), width, content);
    shown.should_close() && !shown.backdrop_response.clicked()
}

fn modal(
    ctx: &Context,
    modal: Modal,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> ModalResponse<()> {
    let modal = modal.frame(theme::card().inner_margin(22));
    modal.backdrop_color(Color32::from_black_alpha(150)).show(ctx, |ui| {
        ui.set_width(width);
        let room = ctx.content_rect().height() - 90.0;
        egui::ScrollArea::vertical().min_scrolled_height(room).max_height(room).show(ui, content);
    })
}

/// A dialog's last row, from the right.
pub fn actions(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons));
}

pub fn texture(ctx: &Context, pixmap: &Pixmap) -> TextureHandle {
    let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
    ctx.load_texture("painted", image, TextureOptions::LINEAR)
}

/// A square picture, painted once for each `key` and size in pixels.
pub fn painted(
    painter: &Painter,
    rect: Rect,
    key: impl egui::AsId,
    paint: impl FnOnce(u32) -> Pixmap,
) {
    let ctx = painter.ctx();
    let pixels = (rect.width() * ctx.pixels_per_point() * 2.0).round() as u32;
    let id = Id::new(key).with(pixels);
    let painted = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let painted = texture(ctx, &paint(pixels));
        ctx.data_mut(|data| data.insert_temp(id, painted.clone()));
        painted
    });
    painter.image(
        painted.id(),
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

pub fn portrait(painter: &Painter, rect: Rect, face: Portrait) {
    painted(painter, rect, face, |pixels| Figure::Token(face).paint(pixels));
}

pub fn inline_portrait(ui: &mut Ui, face: Portrait) {
    let (rect, _) = ui.allocate_exact_size(vec2(26.0, 26.0), Sense::hover());
    portrait(ui.painter(), rect, face);
}
