//! The bundled battles, each as a card with its picture.

use egui::{
    Color32, CornerRadius, Sense, Stroke, StrokeKind, TextureHandle, Ui, WidgetType,
    text::LayoutJob, vec2,
};
use egui_phosphor::fill as icon;
use rayon::prelude::*;

use crate::{
    chronicle::Voice,
    language::{Language, say},
    rules::SideId,
    scenario::{Controller, Scenario, bundled},
    ui::{
        kit::{
            theme,
            widgets::{paint_elided, paint_pill, pill_size, texture, with_label},
        },
        panels::picture::{self, ASPECT, cropped},
        services::records::{Record, Records},
    },
};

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
    pub fn show(&mut self, ui: &mut Ui, l: Language, records: &Records) -> Option<usize> {
        if self.pictures.is_empty() {
            let painted: Vec<_> = self
                .scenarios
                .par_iter()
                .map(|it| picture::paint(&it.opening, player_of(it)))
                .collect();
            self.pictures = painted.iter().map(|it| texture(ui, it)).collect();
        }
        let columns = ((ui.available_width() + GAP) / (228.0 + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / columns - GAP).floor();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for index in 0..self.scenarios.len() {
                let record = records.get(self.scenarios[index].source.name.as_str()).copied();
                if self.card(ui, index, width, l, record) {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }

    fn card(
        &self,
        ui: &mut Ui,
        index: usize,
        width: f32,
        l: Language,
        record: Option<Record>,
    ) -> bool {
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
            .seen_by(Some(player_of(scenario)))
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
        let badge = match record {
            Some(Record::Won) => Some((
                format!("{} {}", icon::TROPHY, say!(l, "record-won")),
                [theme::GOOD, theme::BACKGROUND],
            )),
            Some(Record::Lost) => Some((
                format!("{} {}", icon::SKULL, say!(l, "record-lost")),
                [theme::BACKGROUND, theme::BAD],
            )),
            None => (index == 0).then(|| (say!(l, "start-here"), [theme::GOLD, theme::BACKGROUND])),
        };
        if let Some((text, colours)) = badge {
            let at = frame.left_top() + vec2(8.0, 8.0) + pill_size(painter, &text, 11.0) / 2.0;
            paint_pill(painter, at, &text, 11.0, colours);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}

/// The side whose hidden fighters a card may show.
fn player_of(scenario: &Scenario) -> SideId {
    scenario
        .opening
        .sides()
        .find(|&side| scenario.controller_of(side) == Controller::Human)
        .unwrap_or(SideId::PUBLIC)
}
