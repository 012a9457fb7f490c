//! The map as a picture to keep or post, with coordinates, a legend and a key to the fighters.

use bevy::math::{IRect, Rect, Vec2, Vec2Swizzles, vec2};
use egui::{ColorImage, Context, FontId};
use tiny_skia::{Paint, Pixmap, PixmapPaint, Transform};

use super::board::labels;
use crate::{
    board::Cell,
    chronicle::{Voice, post},
    rules::{Scene, SideId},
    ui::kit::theme,
    view::{Rgba8, art, centre},
};

const MARGIN: f32 = 34.0;
const TITLE: f32 = 30.0;
const LEGEND_LINE: f32 = 24.0;
const NARROWEST: f32 = 520.0;
const KEY_COLUMN: f32 = 220.0;
const LONGEST_IN_KEY: usize = 24;
/// The key has about as many entries as there are letters and digits to label them with.
const MOST_IN_KEY: usize = 60;

pub struct MapImage<'a> {
    pub title: String,
    pub scene: &'a Scene,
    /// Fighters that are hidden from this side are left out.
    pub viewer: Option<SideId>,
    pub tint: &'a [(Cell, Rgba8)],
    pub legend: &'a [(Rgba8, String)],
}

impl MapImage<'_> {
    pub fn png(&self, ctx: &Context, voice: Voice) -> Option<Vec<u8>> {
        let map = &self.scene.field.map;
        let size = vec2(map.width() as f32, map.height() as f32);
        let cell = (1500.0 / size.max_element()).clamp(6.0, 56.0).floor();
        let whole = IRect::new(0, 0, map.width(), map.height());
        let picture = art::tinted_picture(self.scene, self.viewer, whole, cell, self.tint);

        let corner = vec2(MARGIN, MARGIN + TITLE);
        let bottom = corner.y + size.y * cell + 14.0;
        let width = (size.x * cell + 2.0 * MARGIN).max(NARROWEST);
        let marks = post::marks(voice, self.scene.seen_by(self.viewer));
        let columns = ((width - 2.0 * MARGIN) / KEY_COLUMN) as usize;
        let key_top = bottom + LEGEND_LINE * self.legend.len() as f32;
        let height =
            key_top + LEGEND_LINE * marks.len().min(MOST_IN_KEY).div_ceil(columns) as f32 + 12.0;
        let mut page =
            ImagePage { pixmap: Pixmap::new(width as u32, height as u32)?, ctx, texts: Vec::new() };
        page.pixmap.fill(Rgba8::BACKGROUND.into());
        let (x, y) = (corner.x as i32, corner.y as i32);
        page.pixmap.draw_pixmap(
            x,
            y,
            picture.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );

        page.text(&self.title, vec2(MARGIN, 24.0), 0.0, theme::serif(19.0), Rgba8::GOLD);
        let every = labels::numbered_every(cell);
        for (length, along) in [(map.width(), Vec2::X), (map.height(), Vec2::Y)] {
            for index in (0..length).step_by(every) {
                let at = corner + along * (index as f32 + 0.5) * cell - along.yx() * 14.0;
                page.text(&index.to_string(), at, 0.5, theme::plain(12.0), Rgba8::PARCHMENT);
            }
        }
        for (letter, fighter) in &marks {
            let at = corner + centre(fighter.at()) * cell + Vec2::splat(cell.max(24.0) * 0.4);
            page.tag(*letter, at, Rgba8::of_side(fighter.side()));
        }
        for (index, (letter, fighter)) in marks.iter().enumerate().take(MOST_IN_KEY) {
            let slot = vec2((index % columns) as f32, (index / columns) as f32 + 0.5);
            let at = vec2(MARGIN, key_top) + slot * vec2(KEY_COLUMN, LEGEND_LINE);
            let name: String = voice.fighter(fighter.id).chars().take(LONGEST_IN_KEY).collect();
            page.tag(*letter, at + vec2(9.0, 0.0), Rgba8::of_side(fighter.side()));
            page.text(&name, at + vec2(28.0, 0.0), 0.0, theme::plain(14.0), Rgba8::PARCHMENT);
        }
        for (line, (colour, meaning)) in self.legend.iter().enumerate() {
            let at = vec2(MARGIN, bottom + (line as f32 + 0.5) * LEGEND_LINE);
            page.fill_rect(
                Rect::from_center_size(at + vec2(9.0, 0.0), Vec2::splat(18.0)),
                colour.opaque(),
            );
            page.text(meaning, at + vec2(28.0, 0.0), 0.0, theme::plain(14.0), Rgba8::PARCHMENT);
        }
        page.finish().encode_png().ok()
    }
}

/// A picture, and the text to draw over it in the interface's fonts.
struct ImagePage<'a> {
    pixmap: Pixmap,
    ctx: &'a Context,
    texts: Vec<(Vec2, std::sync::Arc<egui::Galley>, Rgba8)>,
}

impl ImagePage<'_> {
    fn fill_rect(&mut self, Rect { min, max }: Rect, colour: Rgba8) {
        let mut paint = Paint::default();
        paint.set_color(colour.into());
        if let Some(rect) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// `at` is halfway up the text, and `along` it from its start, at 0, to its end, at 1.
    fn text(&mut self, text: &str, at: Vec2, along: f32, font: FontId, colour: Rgba8) {
        let density = self.ctx.pixels_per_point();
        let font = FontId { size: font.size / density, ..font };
        let galley =
            self.ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text.to_owned(), font, colour.into()));
        let size = vec2(galley.size().x, galley.size().y) * density;
        let min = (at - size * vec2(along, 0.5)).round();
        self.texts.push((min, galley, colour));
    }

    /// Draws the letter that also stands for the fighter in the post's grid.
    fn tag(&mut self, letter: char, at: Vec2, side: Rgba8) {
        self.fill_rect(Rect::from_center_size(at, Vec2::splat(16.0)), Rgba8::BACKGROUND.faded(0.9));
        self.text(&letter.to_string(), at, 0.5, theme::bold(13.0), side);
    }

    fn finish(mut self) -> Pixmap {
        let (atlas, density) = (self.ctx.fonts(|fonts| fonts.image()), self.ctx.pixels_per_point());
        for (corner, galley, colour) in std::mem::take(&mut self.texts) {
            for (row, glyph) in
                galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |it| (row, it)))
            {
                let at = (row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset) * density;
                self.stamp(
                    &atlas,
                    [glyph.uv_rect.min, glyph.uv_rect.max],
                    corner + vec2(at.x, at.y).round(),
                    colour,
                );
            }
        }
        self.pixmap
    }

    fn stamp(&mut self, atlas: &ColorImage, [min, max]: [[u16; 2]; 2], at: Vec2, colour: Rgba8) {
        for (x, y) in (min[1]..max[1]).flat_map(|y| (min[0]..max[0]).map(move |x| (x, y))) {
            let coverage = f32::from(atlas[(x.into(), y.into())].a()) / 255.0;
            let pixel = at + vec2((x - min[0]).into(), (y - min[1]).into());
            if coverage > 0.0 {
                self.fill_rect(Rect { min: pixel, max: pixel + 1.0 }, colour.faded(coverage));
            }
        }
    }
}
