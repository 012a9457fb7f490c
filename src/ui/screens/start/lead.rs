//! The large buttons that the start screen leads with.

use egui::{Align2, Sense, Stroke, StrokeKind, Ui, WidgetType, text::LayoutJob, vec2};

use crate::ui::kit::{theme, widgets::with_label};

pub struct Lead {
    pub symbol: &'static str,
    pub title: String,
    pub detail: String,
}

impl Lead {
    pub const GAP: f32 = 14.0;

    /// Returns true when it is clicked. The first of a row is highlighted.
    pub fn show(self, ui: &mut Ui, width: f32, is_first: bool) -> bool {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 86.0), Sense::click());
        let lit = response.hovered() || response.has_focus();
        let edge = Stroke::new(1.5, if lit || is_first { theme::GOLD } else { theme::BORDER });
        let painter = ui.painter();
        painter.rect(
            rect,
            10,
            if lit { theme::HOVERED } else { theme::RAISED },
            edge,
            StrokeKind::Inside,
        );
        painter.text(
            rect.left_center() + vec2(36.0, 0.0),
            Align2::CENTER_CENTER,
            self.symbol,
            theme::plain(34.0),
            theme::GOLD,
        );
        let corner = rect.min + vec2(70.0, 12.0);
        painter.text(corner, Align2::LEFT_TOP, &self.title, theme::serif(20.0), theme::TEXT);
        let mut job =
            LayoutJob::simple(self.detail, theme::plain(12.0), theme::MUTED, width - 82.0);
        job.wrap.max_rows = 2;
        painter.galley(corner + vec2(0.0, 30.0), painter.layout_job(job), theme::MUTED);
        with_label(response, WidgetType::Button, &self.title)
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
    }
}
