//! Each side's goals with their progress, and who is yet to come.

use std::collections::BTreeMap;

use egui::{Color32, Label, Ui, text::LayoutJob};
use egui_phosphor::fill as icon;

use crate::{
    chronicle::Voice,
    language::say,
    rules::{Round, View},
    ui::kit::theme::{self, GOLD, MUTED, TEXT},
    view::Rgba8,
};

/// More would crowd out the board. The briefing has room for them all.
pub const MOST_IN_BATTLE: usize = 4;

pub fn has_any(view: View) -> bool {
    !view.goals().is_empty() || view.to_come().next().is_some()
}

/// Up to `most` lines. With the rounds `played`, each also says how far it has got.
pub fn show(ui: &mut Ui, voice: Voice, view: View, played: Option<Round>, most: usize) {
    let l = voice.language;
    let goals = view.goals().iter().map(|goal| {
        let progress = played.and_then(|played| voice.goal_progress(goal, view, played));
        (goal.side, icon::FLAG_BANNER, voice.goal(goal, true), progress)
    });
    let mut waves = BTreeMap::<_, usize>::new();
    for fighter in view.to_come() {
        *waves.entry((fighter.status.arrives, fighter.side())).or_default() += 1;
    }
    let waves = waves.into_iter().filter_map(|((round, side), count)| {
        Some((
            side,
            icon::HOURGLASS_MEDIUM,
            say!(l, "goal-arrivals", round = round?, count = count),
            None,
        ))
    });
    for (side, symbol, text, progress) in goals.chain(waves).take(most) {
        let mut job = LayoutJob::default();
        let mut append = |text: &str, font, colour: Color32| {
            job.append(text, 0.0, egui::TextFormat::simple(font, colour))
        };
        append(
            &format!("{symbol} {}  ", voice.side(side)),
            theme::bold(12.5),
            Rgba8::of_side(side).into(),
        );
        append(&text, theme::plain(12.5), TEXT);
        if let Some(progress) = progress {
            append(" · ", theme::plain(12.5), MUTED);
            append(&progress, theme::bold(12.5), GOLD);
        }
        ui.add(Label::new(job).wrap()).on_hover_text(say!(l, "goal-or-last"));
    }
}
