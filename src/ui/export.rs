//! The map as a picture to keep or post, with coordinates, a legend and a key to the fighters.

use bevy::math::{IRect, Rect, Vec2, Vec2Swizzles, vec2};
use egui::{ColorImage, Context, FontId};
use tiny_skia::{Paint, Pixmap, PixmapPaint, Transform};

use super::theme;
use crate::{
    board::Cell,
    chronicle::{Voice, post},
    rules::{Scene, SideId},
    view::{Ink, art, centre},
};

const MARGIN: f32 = 34.0;
const TITLE: f32 = 30.0;
const LEGEND_LINE: f32 = 24.0;
const NARROWEST: f32 = 520.0;
const KEY_COLUMN: f32 = 220.0;
const LONGEST_IN_KEY: usize = 24;
/// About as many as there are letters and digits to tell them by.
const MOST_IN_KEY: usize = 60;

pub struct Plate<'a> {
    pub title: String,
    pub scene: &'a Scene,
    /// Those hidden from this side are left out.
    pub viewer: Option<SideId>,
    pub wash: &'a [(Cell, Ink)],
    pub legend: &'a [(Ink, String)],
}

impl Plate<'_> {
    pub fn png(&self, ctx: &Context, voice: Voice) -> Option<Vec<u8>> {
        let map = &self.scene.field.map;
        let size = vec2(map.width() as f32, map.height() as f32);
        let cell = (1500.0 / size.max_element()).clamp(6.0, 56.0).floor();
        let whole = IRect::new(0, 0, map.width(), map.height());
        let picture = art::washed_picture(self.scene, self.viewer, whole, cell, self.wash);

        let corner = vec2(MARGIN, MARGIN + TITLE);
        let bottom = corner.y + size.y * cell + 14.0;
        let width = (size.x * cell + 2.0 * MARGIN).max(NARROWEST);
        let marks = post::marks(voice, self.scene.seen_by(self.viewer));
        let columns = ((width - 2.0 * MARGIN) / KEY_COLUMN) as usize;
        let key_top = bottom + LEGEND_LINE * self.legend.len() as f32;
        let height =
            key_top + LEGEND_LINE * marks.len().min(MOST_IN_KEY).div_ceil(columns) as f32 + 12.0;
        let mut page =
            Page { pixmap: Pixmap::new(width as u32, height as u32)?, ctx, texts: Vec::new() };
        page.pixmap.fill(Ink::TABLE.into());
        let (x, y) = (corner.x as i32, corner.y as i32);
        page.pixmap.draw_pixmap(
            x,
            y,
            picture.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );

        page.write(&self.title, vec2(MARGIN, 24.0), 0.0, theme::serif(19.0), Ink::GOLD);
        let every = super::board::labels::numbered_every(cell);
        for (length, along) in [(map.width(), Vec2::X), (map.height(), Vec2::Y)] {
            for index in (0..length).step_by(every) {
                let at = corner + along * (index as f32 + 0.5) * cell - along.yx() * 14.0;
                page.write(&index.to_string(), at, 0.5, theme::plain(12.0), Ink::PARCHMENT);
            }
        }
        for (mark, fighter) in &marks {
            let at = corner + centre(fighter.at()) * cell + vec2(0.0, cell.max(20.0) * 0.42 + 7.0);
            page.tag(*mark, at, Ink::of_side(fighter.side()));
        }
        for (place, (mark, fighter)) in marks.iter().enumerate().take(MOST_IN_KEY) {
            let slot = vec2((place % columns) as f32, (place / columns) as f32 + 0.5);
            let at = vec2(MARGIN, key_top) + slot * vec2(KEY_COLUMN, LEGEND_LINE);
            let name: String = voice.fighter(fighter.id).chars().take(LONGEST_IN_KEY).collect();
            page.tag(*mark, at + vec2(9.0, 0.0), Ink::of_side(fighter.side()));
            page.write(&name, at + vec2(28.0, 0.0), 0.0, theme::plain(14.0), Ink::PARCHMENT);
        }
        for (line, (ink, meaning)) in self.legend.iter().enumerate() {
            let at = vec2(MARGIN, bottom + (line as f32 + 0.5) * LEGEND_LINE);
            page.block(Rect::from_center_size(at + vec2(9.0, 0.0), Vec2::splat(18.0)), ink.solid());
            page.write(meaning, at + vec2(28.0, 0.0), 0.0, theme::plain(14.0), Ink::PARCHMENT);
        }
        page.finish().encode_png().ok()
    }
}

/// A picture, and the text that is to go over it in the interface's own type.
struct Page<'a> {
    pixmap: Pixmap,
    ctx: &'a Context,
    texts: Vec<(Vec2, std::sync::Arc<egui::Galley>, Ink)>,
}

impl Page<'_> {
    fn block(&mut self, Rect { min, max }: Rect, ink: Ink) {
        let mut paint = Paint::default();
        paint.set_color(ink.into());
        if let Some(rect) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// `at` is so far `along` the line, halfway up it.
    fn write(&mut self, text: &str, at: Vec2, along: f32, font: FontId, ink: Ink) {
        let density = self.ctx.pixels_per_point();
        let font = FontId { size: font.size / density, ..font };
        let galley =
            self.ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text.to_owned(), font, ink.into()));
        let size = vec2(galley.size().x, galley.size().y) * density;
        let min = (at - size * vec2(along, 0.5)).round();
        self.texts.push((min, galley, ink));
    }

    /// The character that stands for a fighter in the post's grid too.
    fn tag(&mut self, mark: char, at: Vec2, side: Ink) {
        self.block(Rect::from_center_size(at, Vec2::splat(16.0)), Ink::TABLE.faded(0.9));
        self.write(&mark.to_string(), at, 0.5, theme::bold(13.0), side);
    }

    fn finish(mut self) -> Pixmap {
        let (atlas, density) = (self.ctx.fonts(|fonts| fonts.image()), self.ctx.pixels_per_point());
        for (corner, galley, ink) in std::mem::take(&mut self.texts) {
            for (row, glyph) in
                galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |it| (row, it)))
            {
                let at = (row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset) * density;
                self.stamp(
                    &atlas,
                    [glyph.uv_rect.min, glyph.uv_rect.max],
                    corner + vec2(at.x, at.y).round(),
                    ink,
                );
            }
        }
        self.pixmap
    }

    fn stamp(&mut self, atlas: &ColorImage, [min, max]: [[u16; 2]; 2], at: Vec2, ink: Ink) {
        for (x, y) in (min[1]..max[1]).flat_map(|y| (min[0]..max[0]).map(move |x| (x, y))) {
            let coverage = f32::from(atlas[(x.into(), y.into())].a()) / 255.0;
            let pixel = at + vec2((x - min[0]).into(), (y - min[1]).into());
            if coverage > 0.0 {
                self.block(Rect { min: pixel, max: pixel + 1.0 }, ink.faded(coverage));
            }
        }
    }
}
