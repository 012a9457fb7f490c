//! An experiment's variants side by side: as a plot, a list or a grid.
//!
//! A click on a variant opens it: `opened` is its index, or `None` for the set-up as it is.

use egui::{Button, Color32, Grid, RichText, ScrollArea, Ui};
use egui_plot::{FilledArea, Line, LineStyle, MarkerShape, Points, VLine};

use crate::{
    chronicle::Voice,
    combat::Outcome,
    lab::{
        experiment::{Finding, Findings},
        knob::{Axis, KnobDomain},
        stats::Estimate,
    },
    language::say,
    ui::{
        kit::{
            plots::{percent_plot, plot_legend},
            theme::{GOLD, MUTED, TEXT},
            widgets::{muted, section_title, small_print, strong},
        },
        panels::overlay_paint::{heat, ink_on},
    },
    view::Rgba8,
};

/// A sweep of cells lists only its best.
const BEST_CELLS: usize = 5;

pub fn outcome_colour(outcome: Outcome) -> Color32 {
    match outcome {
        Outcome::Victory(side) => Rgba8::of_side(side).into(),
        Outcome::Draw => MUTED,
    }
}

/// Returns the colour of each variant. The scale spans their shares, but never so few points that
/// noise would look like a difference.
pub fn heat_scale(findings: &Findings) -> impl Fn(&Finding) -> Rgba8 {
    const NARROWEST: f64 = 0.3;
    let shares = || findings.variants.iter().map(|it| findings.wins(it).value);
    let (least, most) = (shares().fold(1.0, f64::min), shares().fold(0.0, f64::max));
    let (middle, span) = (least.midpoint(most), (most - least).max(NARROWEST));
    move |finding| heat(0.5 + (findings.wins(finding).value - middle) / span)
}

/// A variant's name, share, interval and change, on separate lines.
pub fn describe(voice: Voice, findings: &Findings, finding: &Finding) -> String {
    let wins = findings.wins(finding);
    let share = format!("{} ({})", voice.sim_share(wins.value), voice.sim_interval(wins));
    let change = findings.change(finding).map(|change| voice.sim_change(change));
    [voice.settings(&finding.variant.settings), share]
        .into_iter()
        .chain(change)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Each side's wins against the value of the one knob that varies.
pub fn sweep(ui: &mut Ui, voice: Voice, findings: &Findings) {
    let l = voice.language;
    let settings = || findings.variants.iter().filter_map(|it| it.variant.settings.first());
    let Some(&(knob, _)) = settings().next() else { return };
    let xs: Vec<_> = settings().filter_map(|(_, value)| value.ordinal()).map(f64::from).collect();
    let sides = || findings.scenario().opening.sides();
    let colour_of = |side| outcome_colour(Outcome::Victory(side));
    section_title(ui, &say!(l, "trial-wins"));
    plot_legend(
        ui,
        sides()
            .map(|it| (voice.side(it), colour_of(it)))
            .chain([(say!(l, "sim-as-it-stands"), MUTED)]),
    );
    let axis = if knob.domain() == KnobDomain::Dice {
        say!(l, "trial-bonus-of", knob = voice.knob(knob))
    } else {
        voice.knob(knob)
    };
    percent_plot("sweep", l, axis).show(ui, |plot| {
        if let Some(now) = knob.current(findings.scenario()).and_then(|now| now.ordinal()) {
            plot.vline(VLine::new("", now).color(MUTED).style(LineStyle::dashed_loose()));
        }
        for side in sides() {
            let percent = |end: fn(Estimate) -> f64| {
                Vec::from_iter(findings.variants.iter().map(|it| 100.0 * end(it.report.wins(side))))
            };
            let points: Vec<_> =
                xs.iter().zip(percent(|it| it.value)).map(|(&x, y)| [x, y]).collect();
            let (name, colour) = (voice.side(side), colour_of(side));
            let band = FilledArea::new("", &xs, &percent(|it| it.low), &percent(|it| it.high));
            plot.add(band.fill_color(colour.gamma_multiply(0.2)).allow_hover(false));
            plot.line(Line::new(name.clone(), points.clone()).color(colour).width(2.0));
            let shape = if side.0 % 2 == 0 { MarkerShape::Circle } else { MarkerShape::Square };
            plot.points(Points::new(name, points).color(colour).radius(4.5).shape(shape));
        }
    });
}

/// A row for each variant, with the followed side's wins and their change.
pub fn list(ui: &mut Ui, voice: Voice, findings: &Findings, opened: &mut Option<usize>) {
    let mut variants: Vec<_> =
        findings.variants.iter().enumerate().map(|(index, it)| (Some(index), it)).collect();
    if findings.by_cell().is_some() {
        variants
            .sort_by(|(_, a), (_, b)| findings.wins(b).value.total_cmp(&findings.wins(a).value));
        variants.truncate(BEST_CELLS);
    }
    Grid::new("differences").min_row_height(20.0).spacing([16.0, 2.0]).show(ui, |ui| {
        for (index, finding) in [(None, &findings.baseline)].into_iter().chain(variants) {
            ui.selectable_value(opened, index, voice.settings(&finding.variant.settings));
            ui.label(strong(voice.sim_share(findings.wins(finding).value)));
            match findings.change(finding) {
                Some(change) => {
                    let colour = if change.is_beyond_noise() { GOLD } else { MUTED };
                    ui.label(muted(voice.sim_change(change)).size(12.5).color(colour))
                }
                None => ui.label(muted(voice.sim_interval(findings.wins(finding))).size(12.5)),
            };
            ui.end_row();
        }
    });
}

pub fn grid(
    ui: &mut Ui,
    voice: Voice,
    findings: &Findings,
    [rows, columns]: [&Axis; 2],
    opened: &mut Option<usize>,
) {
    let l = voice.language;
    let colour_of = heat_scale(findings);
    ui.label(muted(format!("↓ {}     → {}", voice.knob(rows.knob), voice.knob(columns.knob))));
    let cells = |ui: &mut Ui| {
        ui.label("");
        for &value in &columns.values {
            ui.label(voice.knob_value(columns.knob, value));
        }
        for (index, finding) in findings.variants.iter().enumerate() {
            if index % columns.values.len() == 0 {
                ui.end_row();
                ui.label(voice.knob_value(rows.knob, rows.values[index / columns.values.len()]));
            }
            let mark = if findings.change(finding).is_some_and(Estimate::is_beyond_noise) {
                "*"
            } else {
                ""
            };
            let colour = colour_of(finding);
            let text = RichText::new(voice.sim_share(findings.wins(finding).value) + mark)
                .color(ink_on(colour));
            let border = (if *opened == Some(index) { 2.0 } else { 0.0 }, TEXT);
            let button =
                Button::new(text).fill(colour).stroke(border).min_size([72.0, 34.0].into());
            if ui.add(button).on_hover_text(describe(voice, findings, finding)).clicked() {
                *opened = Some(index);
            }
        }
    };
    ScrollArea::horizontal()
        .id_salt("grid")
        .show(ui, |ui| Grid::new("grid").spacing([4.0, 4.0]).show(ui, cells));
    let as_it_is = format!(
        "{}: {}",
        voice.settings(&[]),
        voice.sim_share(findings.wins(&findings.baseline).value)
    );
    ui.selectable_value(opened, None, as_it_is);
    ui.label(small_print(say!(l, "sim-grid-key")));
}
