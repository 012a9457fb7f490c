//! Painted pictures as textures, each painted once.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::Pixmap;

use super::{BoardCamera, DrawLayer, Rgba8, art::SpriteKind, turned};

/// Enough that a picture stays smooth however far the camera draws back.
pub const MIP_LEVELS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextureCache>();
}

#[derive(Resource, Default)]
struct TextureCache(HashMap<(SpriteKind, u32), Handle<Image>>);

#[derive(SystemParam)]
pub struct Sprites<'w> {
    painted: ResMut<'w, TextureCache>,
    images: ResMut<'w, Assets<Image>>,
    camera: Res<'w, BoardCamera>,
}

impl Sprites<'_> {
    pub fn image(&mut self, kind: SpriteKind) -> Handle<Image> {
        let (pixels, levels) = match kind {
            SpriteKind::Stroke => (4, 1),
            // Painted for the size at which they show, since mipmaps would blur their detail.
            _ if kind.is_coloured() => {
                let shown = kind.span() * self.camera.token_pixels();
                // In steps of a half octave, since a picture shrunk to half its size would flicker.
                (
                    2_f32.powf((2.0 * (shown * 1.3).log2()).ceil() / 2.0).clamp(32.0, 1024.0)
                        as u32,
                    1,
                )
            }
            SpriteKind::Effect(_) => (128, MIP_LEVELS),
            _ => (256, MIP_LEVELS),
        };
        let paint = || self.images.add(texture(kind.paint(pixels), kind.edge(), levels));
        self.painted.0.entry((kind, pixels)).or_insert_with(paint).clone()
    }

    pub fn tinted(&mut self, kind: SpriteKind, colour: Rgba8) -> Sprite {
        let custom_size = Some(Vec2::splat(kind.span()));
        Sprite { image: self.image(kind), color: colour.into(), custom_size, ..default() }
    }

    pub fn plain(&mut self, kind: SpriteKind) -> Sprite {
        self.tinted(kind, Rgba8::WHITE)
    }

    pub(super) fn stroke(
        &mut self,
        layer: DrawLayer,
        [from, to]: [Vec2; 2],
        width: f32,
        colour: Rgba8,
    ) -> (Sprite, Transform) {
        // Only the middle half of the picture is opaque, so the sprite is twice as wide.
        let custom_size = Some(Vec2::new(from.distance(to), width * 2.0));
        let sprite = Sprite { custom_size, ..self.tinted(SpriteKind::Stroke, colour) };
        (sprite, layer.at(from.midpoint(to)).with_rotation(turned(to - from)))
    }
}

pub fn blank(size: UVec2) -> Image {
    Image::new_uninit(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

pub fn texture(pixmap: Pixmap, edge: Rgba8, levels: u32) -> Image {
    let mut size = UVec2::new(pixmap.width(), pixmap.height());
    let mut image = blank(size);
    let mut level = pixmap.data().as_chunks().0.to_vec();
    let mut data = unpremultiplied(&level, edge);
    let descriptor = &mut image.texture_descriptor;
    while descriptor.mip_level_count < levels && size % 2 == UVec2::ZERO && size.min_element() > 4 {
        level = halved(&level, size.x as usize);
        size /= 2;
        data.extend(unpremultiplied(&level, edge));
        descriptor.mip_level_count += 1;
    }
    image.data = Some(data.into_flattened());
    image
}

fn halved(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut half = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * width) {
        for x in (0..width).step_by(2) {
            let [a, b, c, d] = [rows[x], rows[x + 1], rows[width + x], rows[width + x + 1]];
            let mean = |i: usize| a[i].midpoint(b[i]).midpoint(c[i].midpoint(d[i]));
            half.push([mean(0), mean(1), mean(2), mean(3)]);
        }
    }
    half
}

/// Converts `tiny-skia`'s premultiplied alpha to the straight alpha that sprites use.
fn unpremultiplied(pixels: &[[u8; 4]], edge: Rgba8) -> Vec<[u8; 4]> {
    let mut pixels = pixels.to_vec();
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let [red, green, blue, alpha] = *pixel;
        *pixel = match alpha {
            0 => edge.faded(0.0).0,
            _ => Rgba8([red, green, blue, alpha]).lit(255.0 / f32::from(alpha)).0,
        };
    }
    pixels
}
