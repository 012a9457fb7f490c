//! Containers, and labels for widgets that are painted by hand.

use egui::{Response, Ui, WidgetInfo, WidgetType};

use crate::ui::kit::theme;

pub fn fixed_panel(panel: egui::Panel, size: f32) -> egui::Panel {
    panel.resizable(false).exact_size(size).show_separator_line(false)
}

/// Tells screen readers, and tests, what a painted widget says.
pub fn with_label(response: Response, kind: WidgetType, text: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), text));
    response
}

/// A rounded box across the page.
pub fn tile<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) {
    theme::panel(12).corner_radius(10).show(ui, |ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            content(ui);
        });
    });
    ui.add_space(4.0);
}
