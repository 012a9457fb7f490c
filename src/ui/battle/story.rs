//! The right panel: the story in sentences, with the dice beside them.

use std::sync::LazyLock;

use egui::{Align2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};
use regex::Regex;

use super::screen::BattleUi;
use crate::{
    chronicle::{Line, Tone},
    combat::{FighterEvent, LogEntry, Perception, RollResult},
    language::{Language, say},
    rules::{Face, SideId},
    ui::{
        explain::explanation,
        theme::{self, FAINT, GOLD, MUTED, TEXT},
        widgets::{self, row, section, small_print},
    },
};

/// More are told on request, so that a long battle costs no more to draw than a short one.
const LINES_AT_A_TIME: usize = 120;
const DIE: f32 = 32.0;

/// The latest lines, worded once.
#[derive(Default)]
pub struct Story {
    /// Each with the place of its event.
    lines: Vec<(usize, Line)>,
    worded_for: Option<(Language, Option<SideId>, usize, usize)>,
    times_extended: usize,
}

pub fn show(ui: &mut Ui, screen: &mut BattleUi) {
    let mut story = std::mem::take(&mut screen.table.story);
    let (l, viewer, voice) = (screen.language(), screen.shown.viewer, screen.voice());
    let events = screen.table.told(screen.shown);
    let most = LINES_AT_A_TIME * (story.times_extended + 1);
    let wanted = Some((l, viewer, events.len(), most));
    if std::mem::replace(&mut story.worded_for, wanted) != wanted {
        let told = events
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(at, it)| Some((at, voice.tell(it, viewer)?)));
        story.lines = told.filter(|(_, line)| line.tone != Tone::Aside).take(most).collect();
        ui.request_repaint();
    }

    section(ui, &say!(l, "story"));
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).animated(false).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width() - 4.0);
            if story.lines.len() == most {
                story.times_extended += usize::from(widgets::tool(
                    ui,
                    "↑",
                    Some(&say!(l, "story-earlier")),
                    &say!(l, "story-earlier"),
                    true,
                ));
            } else if let Some(briefing) = voice.briefing() {
                ui.label(RichText::new(briefing).size(12.5).color(MUTED));
            }
            for (at, line) in story.lines.iter().rev() {
                if line.tone == Tone::Heading {
                    heading(ui, &line.text);
                } else {
                    explain(sentence(ui, line), screen, &events[*at]);
                }
            }
        },
    );
    screen.table.story = story;
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    let title = ui.label(RichText::new(text).font(theme::serif(15.0)).color(GOLD)).rect;
    ui.painter().hline(
        title.right() + 10.0..=ui.max_rect().right(),
        title.center().y,
        (1.0, theme::RULE),
    );
}

fn sentence(ui: &mut Ui, line: &Line) -> egui::Response {
    let width = ui.available_width() - if line.die.is_some() { DIE + 8.0 } else { 0.0 };
    let font = if line.tone == Tone::Grave { theme::bold(12.5) } else { theme::plain(12.5) };
    let ink = if line.tone == Tone::Prose { GOLD } else { TEXT };
    let text = ui.painter().layout(cells_unbroken(&line.text), font, ink, width);
    let detail = ui.painter().layout(unbroken(&line.detail), theme::plain(11.0), MUTED, width);
    let below = text.size().y + 2.0;
    let height = below + if line.detail.is_empty() { 0.0 } else { detail.size().y };
    let least = if line.die.is_some() { DIE } else { 0.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height.max(least) + 2.0), Sense::hover());
    ui.painter().galley(rect.min, text, TEXT);
    ui.painter().galley(rect.min + vec2(0.0, below), detail, MUTED);
    if let Some((face, result)) = line.die {
        die(
            ui,
            Rect::from_min_size(rect.right_top() - vec2(DIE, 0.0), vec2(DIE, DIE)),
            face,
            result,
        );
    }
    widgets::named(response, WidgetType::Label, &line.text)
}

/// Keeps a cell's `(3, 4)` on one line.
fn cells_unbroken(text: &str) -> String {
    static CELL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\(\d+,) (\d+\))").expect("a sound pattern"));
    CELL.replace_all(text, "$1\u{a0}$2").into_owned()
}

/// Small print wraps between its short parts, and not inside them.
fn unbroken(detail: &str) -> String {
    let glued = |part: &str| {
        if part.chars().count() < 26 { part.replace(' ', "\u{a0}") } else { part.to_owned() }
    };
    let clauses = |part: &str| part.split(", ").map(glued).collect::<Vec<_>>().join(", ");
    detail.split(" · ").map(clauses).collect::<Vec<_>>().join("\u{a0}· ")
}

fn die(ui: &Ui, rect: Rect, face: Face, result: RollResult) {
    let (fill, edge, ink) = match result {
        RollResult::Miss => (theme::RAISED, theme::RULE, FAINT.lerp_to_gamma(MUTED, 0.6)),
        RollResult::Hit => (theme::RAISED, TEXT, TEXT),
        RollResult::Critical => (GOLD, GOLD, theme::TABLE),
    };
    ui.painter().rect(rect, 7, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, face, theme::bold(13.0), ink);
}

/// A blow's line explains every step of its sum when hovered.
fn explain(response: egui::Response, screen: &BattleUi, event: &LogEntry) {
    let Some((_, FighterEvent::Blow(blow))) = event.fighter_event() else { return };
    if event.sight(screen.shown.viewer) != Perception::Whole {
        return;
    }
    response.on_hover_ui(|ui| {
        let (l, voice) = (screen.language(), screen.voice());
        ui.set_width(ui.spacing().tooltip_width);
        ui.spacing_mut().item_spacing.y = 2.0;
        for &step in &blow.odds.steps {
            let (label, figure) = voice.step(step, &blow.declared);
            row(ui, &label, &figure, [TEXT; 2]);
            ui.label(small_print(explanation(l, step.reason)));
            ui.add_space(4.0);
        }
        let result = say!(l, "story-rolled", roll = blow.roll.0, chance = blow.odds.chance);
        ui.colored_label(GOLD, result);
    });
}
