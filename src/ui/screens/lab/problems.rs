//! The box that lists what is wrong with the set-up.

use egui::{Align2, Area, Label, RichText, Sense, Ui};

use super::workbench::Workbench;
use crate::{
    chronicle::Voice,
    language::{Language, say},
    scenario::{Fault, Problem},
    ui::kit::{theme, widgets::capitalised},
};

const MOST_LISTED: usize = 3;

/// Floats `lift` points above the bottom of the room that is left. Returns the index of the fighter
/// whose problem was clicked.
pub fn show(ui: &Ui, l: Language, bench: &Workbench, lift: f32) -> Option<usize> {
    // What is merely idle is shown once nothing is wrong.
    let (problems, colour) = match bench.problems.is_empty() {
        true => (&bench.checked.notices, theme::GOLD),
        false => (&bench.problems, theme::BAD),
    };
    if problems.is_empty() {
        return None;
    }
    let mut clicked = None;
    let frame = theme::panel(8).stroke((1.0, colour)).corner_radius(8);
    let room = ui.available_rect_before_wrap().shrink(8.0).translate([0.0, -lift].into());
    let area = Area::new("problems".into()).pivot(Align2::LEFT_BOTTOM);
    area.fixed_pos(room.left_bottom()).show(ui, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(room.width() - 20.0);
            for problem in problems.iter().take(MOST_LISTED) {
                let text = RichText::new(describe(problem, l, bench)).size(12.5).color(colour);
                if ui.add(Label::new(text).sense(Sense::CLICK)).clicked() {
                    clicked = problem.entry_of("fighters");
                }
            }
            if let Some(more @ 1..) = problems.len().checked_sub(MOST_LISTED) {
                ui.label(say!(l, "lab-more-problems", count = more));
            }
        });
    });
    clicked
}

/// The editor has no lines of a file to point at, so this names the fighter whose sheet is wrong.
fn describe(problem: &Problem, l: Language, bench: &Workbench) -> String {
    if problem.fault == Fault::NoFighters {
        return say!(l, "lab-nobody");
    }
    let mut fault = problem.fault.clone();
    if problem.entry_of("horses").is_some()
        && let Fault::OffMap { name, .. } | Fault::NotWalkable { name, .. } = &mut fault
    {
        *name = say!(l, "lab-a-horse");
    }
    let voice = Voice::new(&bench.checked, l);
    let words = voice.fault(&fault);
    let sheet = problem.entry_of("fighters").and_then(|index| bench.file.fighters.get(index));
    match sheet.map(|it| voice.word(&it.name)) {
        Some(name) if !words.contains(&name) => format!("{name}: {words}"),
        _ => capitalised(&words),
    }
}
