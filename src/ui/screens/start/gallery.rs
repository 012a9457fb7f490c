//! The bundled battles, each as a card with its picture.

use bevy::math::{IRect, IVec2};
use egui::{
    Color32, CornerRadius, Image, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, WidgetType,
    text::LayoutJob, vec2,
};
use rayon::prelude::*;
use tiny_skia::Pixmap;

use crate::{
    chronicle::Voice,
    language::{Language, say},
    rules::{Scene, SideId},
    scenario::{Scenario, bundled},
    ui::kit::{
        theme,
        widgets::{paint_elided, paint_pill, texture, with_label},
    },
    view::art,
};

const PICTURE_WIDTH: f32 = 560.0;
const ASPECT: f32 = 16.0 / 9.0;
const GAP: f32 = 14.0;
const CAPTION: f32 = 100.0;

pub struct Gallery {
    scenarios: Vec<Scenario>,
    /// Painted when first shown.
    pictures: Vec<TextureHandle>,
}

impl Default for Gallery {
    fn default() -> Self {
        let parsed = bundled::all().filter_map(|(name, text)| Scenario::parse(name, text).ok());
        Self { scenarios: parsed.collect(), pictures: Vec::new() }
    }
}

impl Gallery {
    pub fn scenario(&self, index: usize) -> &Scenario {
        &self.scenarios[index]
    }

    pub fn picture(&self, index: usize) -> &TextureHandle {
        &self.pictures[index]
    }

    /// Returns the index of the card that was clicked.
    pub fn show(&mut self, ui: &mut Ui, l: Language) -> Option<usize> {
        if self.pictures.is_empty() {
            let painted: Vec<_> = self.scenarios.par_iter().map(|it| paint(&it.opening)).collect();
            self.pictures = painted.iter().map(|it| texture(ui, it)).collect();
        }
        let columns = ((ui.available_width() + GAP) / (228.0 + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / columns - GAP).floor();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for index in 0..self.scenarios.len() {
                if self.card(ui, index, width, l) {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }

    fn card(&self, ui: &mut Ui, index: usize, width: f32, l: Language) -> bool {
        let scenario = &self.scenarios[index];
        let voice = Voice::new(scenario, l);
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, width / ASPECT + CAPTION), Sense::click());
        let response = with_label(response, WidgetType::Button, &voice.title());
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let lit = response.hovered() || response.has_focus();
        let painter = ui.painter();
        painter.rect_filled(rect, 10, if lit { theme::RAISED } else { theme::PANEL });
        let frame = rect.with_max_y(rect.bottom() - CAPTION);
        let top_corners = CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 };
        cropped(&self.pictures[index], ASPECT).corner_radius(top_corners).paint_at(ui, frame);
        let edge = Stroke::new(1.5, if lit { theme::GOLD } else { theme::BORDER });
        painter.rect_stroke(rect, 10, edge, StrokeKind::Inside);

        let (corner, room) = (frame.left_bottom() + vec2(12.0, 10.0), width - 24.0);
        paint_elided(painter, corner, room, &voice.title(), theme::serif(14.5), theme::TEXT);
        let briefing = voice.briefing().unwrap_or_default();
        let mut job = LayoutJob::simple(briefing, theme::plain(theme::SMALL), theme::MUTED, room);
        job.wrap.max_rows = 4;
        painter.galley(corner + vec2(0.0, 24.0), painter.layout_job(job), theme::MUTED);

        let count = |side| match scenario
            .opening
            .seen_by(Some(SideId::PUBLIC))
            .fighters()
            .filter(|it| it.side() == side)
            .count()
        {
            0 => "?".to_owned(),
            seen => seen.to_string(),
        };
        let counts: Vec<_> = scenario.opening.sides().map(count).collect();
        let shade = [Color32::from_black_alpha(190), theme::TEXT];
        paint_pill(
            painter,
            frame.right_bottom() - vec2(38.0, 16.0),
            &counts.join(" × "),
            11.0,
            shade,
        );
        if index == 0 {
            let at = frame.left_top() + vec2(64.0, 18.0);
            paint_pill(painter, at, &say!(l, "start-here"), 11.0, [theme::GOLD, theme::BACKGROUND]);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}

/// The middle of a picture, cropped to an aspect ratio.
pub fn cropped(picture: &TextureHandle, aspect: f32) -> Image<'static> {
    let excess = picture.aspect_ratio() / aspect;
    let size = vec2(1.0 / excess.max(1.0), excess.min(1.0));
    Image::new(picture)
        .maintain_aspect_ratio(false)
        .uv(Rect::from_center_size(egui::pos2(0.5, 0.5), size))
}

/// Paints the largest part of the map that has a card's shape, centred on the visible fighters.
fn paint(scene: &Scene) -> Pixmap {
    const WIDEST: i32 = 40;
    let (viewer, map) = (Some(SideId::PUBLIC), &scene.field.map);
    let width = map.width().min((map.height() as f32 * ASPECT) as i32).min(WIDEST);
    let size = IVec2::new(width, ((width as f32 / ASPECT).ceil() as i32).min(map.height()));
    let places: Vec<_> =
        scene.seen_by(viewer).fighters().map(|it| IVec2::new(it.at().x, it.at().y)).collect();
    let fight = places.iter().fold(IRect::EMPTY, |all, &index| all.union_point(index));
    // If the sides are too far apart for one picture, the first fighter is shown.
    let middle = if fight.width() < width + 8 { fight.center() } else { places[0] };
    let min = (middle - size / 2).clamp(IVec2::ZERO, IVec2::new(map.width(), map.height()) - size);
    art::picture(
        scene,
        viewer,
        IRect { min, max: min + size },
        (PICTURE_WIDTH / width as f32).ceil(),
    )
}
