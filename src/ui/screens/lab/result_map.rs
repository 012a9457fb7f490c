//! The map with an experiment's figures on it.

use bevy::math::IRect;
use egui::{
    Align2, Color32, Pos2, Rect, Response, Sense, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2,
};

use super::charts::{describe, heat_scale};
use crate::{
    board::Cell,
    chronicle::Voice,
    lab::{experiment::Findings, knob::Axis, stats::Estimate},
    language::say,
    ui::{
        kit::{
            theme,
            widgets::{small_print, texture},
        },
        panels::overlay_paint::{heat, ink_on},
    },
    view::art,
};

const TALLEST: f32 = 440.0;
/// The width of the painted picture, in pixels.
const RESOLUTION: f32 = 1_400.0;
/// Squares narrower than this, in points, have no room for a number.
const LEGIBLE: f32 = 17.0;

/// Keeps the picture of the set-up, which is slow to paint.
#[derive(Default)]
pub struct ResultMap(Option<TextureHandle>);

/// The picture on screen.
struct ShownMap {
    response: Response,
    cell_size: f32,
}

impl ResultMap {
    /// How often something happened on each cell.
    pub fn show_counts(&mut self, ui: &mut Ui, voice: Voice, counts: &[(Cell, f64)]) {
        let l = voice.language;
        let map = self.show(ui, voice);
        let most = counts.iter().map(|&(_, mean)| mean).fold(0.0, f64::max);
        for &(cell, mean) in counts {
            let share = mean / most;
            let square = map.tile(cell, 1);
            ui.painter().rect_filled(square, 2, heat(share).faded(0.4 + 0.5 * share.sqrt() as f32));
            if map.is_pointed(square) {
                map.response.clone().on_hover_text_at_pointer(say!(
                    l,
                    "trial-cell-count",
                    cell = cell,
                    mean = l.decimals(mean, 2)
                ));
            }
        }
        ui.label(small_print(say!(l, "trial-count-key", most = l.decimals(most, 2))));
    }

    /// The followed side's wins from each cell of a sweep. A click opens that variant.
    pub fn show_wins(
        &mut self,
        ui: &mut Ui,
        voice: Voice,
        findings: &Findings,
        axis: &Axis,
        opened: &mut Option<usize>,
    ) {
        let map = self.show(ui, voice);
        let colour_of = heat_scale(findings);
        for (index, (cell, finding)) in
            axis.cells().into_iter().flatten().zip(&findings.variants).enumerate()
        {
            let square = map.tile(cell, axis.spacing);
            let colour = colour_of(finding);
            let painter = ui.painter_at(map.response.rect);
            painter.rect_filled(square, 3, colour.faded(0.78));
            let is_clear = findings.change(finding).is_some_and(Estimate::is_beyond_noise);
            if *opened == Some(index) || is_clear {
                let border =
                    if *opened == Some(index) { (3.0, theme::GOLD) } else { (1.5, Color32::WHITE) };
                painter.rect_stroke(square, 3, border, StrokeKind::Inside);
            }
            if square.width() >= LEGIBLE {
                let percent = format!("{:.0}", 100.0 * findings.wins(finding).value);
                let font = theme::bold((square.width() * 0.45).min(14.0));
                painter.text(square.center(), Align2::CENTER_CENTER, percent, font, ink_on(colour));
            }
            if map.is_pointed(square)
                && map
                    .response
                    .clone()
                    .on_hover_text_at_pointer(describe(voice, findings, finding))
                    .clicked()
            {
                *opened = Some(index);
            }
        }
        let noise = voice.sim_noise(findings.variants.iter().map(|it| findings.wins(it)));
        ui.label(small_print(format!("{noise} {}", say!(voice.language, "trial-cells-key"))));
    }

    fn show(&mut self, ui: &mut Ui, voice: Voice) -> ShownMap {
        let map = &voice.scene.field.map;
        let cells = vec2(map.width() as f32, map.height() as f32);
        let picture = self.0.get_or_insert_with(|| {
            let pixels_per_cell = (RESOLUTION / cells.max_elem()).clamp(2.0, 64.0).floor();
            texture(
                ui,
                &art::picture(
                    voice.scene,
                    None,
                    IRect::new(0, 0, map.width(), map.height()),
                    pixels_per_cell,
                ),
            )
        });
        let cell_size = (vec2(ui.available_width(), TALLEST) / cells).min_elem();
        let (rect, response) = ui.allocate_exact_size(cells * cell_size, Sense::click());
        ui.painter().image(
            picture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        ShownMap { response, cell_size }
    }
}

impl ShownMap {
    /// Covers a sampled cell, and keeps inside the square that it stands for, so that no two overlap.
    fn tile(&self, cell: Cell, spacing: i32) -> Rect {
        // The ground between the tiles stays in sight.
        let (side, size) = (spacing as f32, (spacing as f32 * 0.68).max(1.0));
        let start = |at: i32| {
            let first = (at - at % spacing) as f32;
            (at as f32 + (1.0 - size) / 2.0).clamp(first, first + (side - size))
        };
        let corner = self.response.rect.min + vec2(start(cell.x), start(cell.y)) * self.cell_size;
        Rect::from_min_size(corner, Vec2::splat(size * self.cell_size)).shrink(0.5)
    }

    fn is_pointed(&self, square: Rect) -> bool {
        self.response.hover_pos().is_some_and(|at| square.contains(at))
    }
}
