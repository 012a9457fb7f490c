//! A battle's picture, for a card or a banner.

use bevy::math::{IRect, IVec2};
use egui::{Image, Rect, TextureHandle, vec2};
use tiny_skia::Pixmap;

use crate::{
    rules::{Scene, SideId},
    view::art,
};

pub const ASPECT: f32 = 16.0 / 9.0;
const PICTURE_WIDTH: f32 = 700.0;

/// The middle of a picture, cropped to an aspect ratio.
pub fn cropped(picture: &TextureHandle, aspect: f32) -> Image<'static> {
    let excess = picture.aspect_ratio() / aspect;
    let size = vec2(1.0 / excess.max(1.0), excess.min(1.0));
    Image::new(picture)
        .maintain_aspect_ratio(false)
        .uv(Rect::from_center_size(egui::pos2(0.5, 0.5), size))
}

/// Paints the largest part of the map that has a card's shape, centred on the visible fighters.
pub fn paint(scene: &Scene, viewer: SideId) -> Pixmap {
    const WIDEST: i32 = 40;
    let (viewer, map) = (Some(viewer), &scene.field.map);
    let width = map.width().min((map.height() as f32 * ASPECT) as i32).min(WIDEST);
    let size = IVec2::new(width, ((width as f32 / ASPECT).ceil() as i32).min(map.height()));
    let places: Vec<_> =
        scene.seen_by(viewer).fighters().map(|it| IVec2::new(it.at().x, it.at().y)).collect();
    let fight = places.iter().fold(IRect::EMPTY, |all, &index| all.union_point(index));
    // If the sides are too far apart for one picture, the first fighter is shown.
    let middle = if !places.is_empty() && fight.width() < width + 8 {
        fight.center()
    } else {
        places.first().copied().unwrap_or_default()
    };
    let min = (middle - size / 2).clamp(IVec2::ZERO, IVec2::new(map.width(), map.height()) - size);
    art::picture(
        scene,
        viewer,
        IRect { min, max: min + size },
        (PICTURE_WIDTH / width as f32).ceil(),
    )
}
