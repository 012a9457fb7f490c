//! Small painted pictures: portraits and health bars.

use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Sense, TextureHandle, TextureOptions,
    Ui, pos2, vec2,
};
use tiny_skia::Pixmap;

use crate::{
    ui::kit::theme::BACKGROUND,
    view::{
        Rgba8,
        art::{Miniature, SpriteKind},
    },
};

pub fn paint_gauge(painter: &Painter, rect: Rect, share: f32) {
    painter.rect_filled(rect, 3, BACKGROUND);
    let filled = rect.with_max_x(rect.left() + rect.width() * share);
    painter.rect_filled(filled, 3, Rgba8::of_health(share));
}

pub fn texture(ctx: &Context, pixmap: &Pixmap) -> TextureHandle {
    let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
    ctx.load_texture("painted", image, TextureOptions::LINEAR)
}

/// A square picture, painted once for each `key` and size in pixels.
pub fn paint_cached(
    painter: &Painter,
    rect: Rect,
    key: impl egui::AsId,
    paint: impl FnOnce(u32) -> Pixmap,
) {
    let ctx = painter.ctx();
    let pixels = (rect.width() * ctx.pixels_per_point() * 2.0).round() as u32;
    let id = Id::new(key).with(pixels);
    let cached = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let fresh = texture(ctx, &paint(pixels));
        ctx.data_mut(|data| data.insert_temp(id, fresh.clone()));
        fresh
    });
    painter.image(
        cached.id(),
        rect,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

pub fn paint_portrait(painter: &Painter, rect: Rect, face: Miniature) {
    paint_cached(painter, rect, face, |pixels| SpriteKind::Portrait(face).paint(pixels));
}

pub fn inline_portrait(ui: &mut Ui, face: Miniature) {
    let (rect, _) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::hover());
    paint_portrait(ui.painter(), rect, face);
}
