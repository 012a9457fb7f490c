//! Painted pictures as textures, each painted once.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::Pixmap;

use super::{Ink, Layer, Lens, art::Figure, turned};

/// Enough that a picture stays smooth however far the camera draws back.
pub const MIP_LEVELS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painted>();
}

#[derive(Resource, Default)]
struct Painted(HashMap<(Figure, u32), Handle<Image>>);

#[derive(SystemParam)]
pub struct Sprites<'w> {
    painted: ResMut<'w, Painted>,
    images: ResMut<'w, Assets<Image>>,
    lens: Res<'w, Lens>,
}

impl Sprites<'_> {
    pub fn image(&mut self, figure: Figure) -> Handle<Image> {
        let (pixels, levels) = match figure {
            Figure::Stroke => (4, 1),
            // Painted for the size at which they show, since mipmaps would blur their detail.
            Figure::Token(_) | Figure::Pointer(_) | Figure::Horse | Figure::Dropped(_) => {
                let shown = figure.span() * self.lens.token_pixels();
                (((shown * 1.1) as u32).next_power_of_two().clamp(32, 1024), 1)
            }
            _ => (256, MIP_LEVELS),
        };
        let paint = || self.images.add(texture(figure.paint(pixels), figure.edge(), levels));
        self.painted.0.entry((figure, pixels)).or_insert_with(paint).clone()
    }

    pub fn tinted(&mut self, figure: Figure, ink: Ink) -> Sprite {
        let custom_size = Some(Vec2::splat(figure.span()));
        Sprite { image: self.image(figure), color: ink.into(), custom_size, ..default() }
    }

    pub fn plain(&mut self, figure: Figure) -> Sprite {
        self.tinted(figure, Ink::WHITE)
    }

    pub(super) fn stroke(
        &mut self,
        layer: Layer,
        [from, to]: [Vec2; 2],
        width: f32,
        ink: Ink,
    ) -> (Sprite, Transform) {
        // The picture's middle half is solid.
        let custom_size = Some(Vec2::new(from.distance(to), width * 2.0));
        let sprite = Sprite { custom_size, ..self.tinted(Figure::Stroke, ink) };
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

pub fn texture(pixmap: Pixmap, edge: Ink, levels: u32) -> Image {
    let mut size = UVec2::new(pixmap.width(), pixmap.height());
    let mut image = blank(size);
    let mut level = pixmap.data().as_chunks().0.to_vec();
    let mut data = straightened(&level, edge);
    let descriptor = &mut image.texture_descriptor;
    while descriptor.mip_level_count < levels && size % 2 == UVec2::ZERO && size.min_element() > 4 {
        level = halved(&level, size.x as usize);
        size /= 2;
        data.extend(straightened(&level, edge));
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

/// The painter multiplies colours by their alpha, and sprites want them plain.
fn straightened(pixels: &[[u8; 4]], edge: Ink) -> Vec<[u8; 4]> {
    let mut pixels = pixels.to_vec();
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let [red, green, blue, alpha] = *pixel;
        *pixel = match alpha {
            0 => edge.faded(0.0).0,
            _ => Ink([red, green, blue, alpha]).lit(255.0 / f32::from(alpha)).0,
        };
    }
    pixels
}
