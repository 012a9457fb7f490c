//! Plots that cannot be panned or zoomed.

use egui::{Color32, Ui};
use egui_plot::{GridInput, GridMark, Plot};

use super::theme;
use crate::language::Language;

/// A plot from 0% to 100%.
pub fn percent_plot<'a>(id: &str, l: Language, x_axis: String) -> Plot<'a> {
    let quarters = |_| {
        Vec::from_iter((0..=4).map(|it| GridMark { value: f64::from(it) * 25.0, step_size: 50.0 }))
    };
    still_plot(id, l, x_axis, "%").y_grid_spacer(quarters).include_y(100.0)
}

/// A plot from zero up, with `unit` after its values.
pub fn still_plot<'a>(id: &str, l: Language, x_axis: String, unit: &'static str) -> Plot<'a> {
    Plot::new(id)
        .height(210.0)
        .show_background(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .include_y(0.0)
        .x_axis_label(x_axis)
        .x_grid_spacer(round_marks)
        .y_grid_spacer(round_marks)
        .x_axis_formatter(move |mark, _| l.decimal(mark.value))
        .y_axis_formatter(move |mark, _| l.decimal(mark.value) + unit)
        .grid_color(theme::FAINT)
        .show_crosshair(false)
        .label_formatter(move |hovered| match hovered {
            egui_plot::HoverPosition::NearDataPoint { position, .. } => {
                Some(format!("{}: {}{unit}", l.decimal(position.x), l.decimal(position.y)))
            }
            _ => None,
        })
}

/// Grid lines at up to a dozen round values, all labelled.
fn round_marks(GridInput { bounds: (least, most), .. }: GridInput) -> Vec<GridMark> {
    let mut steps = (-2..9).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)));
    let Some(step) = steps.find(|step| (most - least) / step <= 12.0) else { return Vec::new() };
    let multiples = (least / step).ceil() as i64..=(most / step).floor() as i64;
    multiples.map(|it| GridMark { value: it as f64 * step, step_size: most - least }).collect()
}

/// A legend to put above a plot. egui's own would cover the lines.
pub fn plot_legend(ui: &mut Ui, lines: impl IntoIterator<Item = (String, Color32)>) {
    ui.horizontal_wrapped(|ui| {
        for (name, colour) in lines {
            ui.colored_label(colour, format!("━\u{a0}{name}"));
        }
    });
}
