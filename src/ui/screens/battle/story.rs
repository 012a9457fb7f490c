//! The right panel: the story in sentences, with the dice beside them.

use std::sync::LazyLock;

use egui::{Align2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};
use regex::Regex;

use crate::{
    chronicle::{StoryLine, Tone, Voice},
    combat::{FighterEvent, LogEntry, Perception, RollResult},
    language::{Language, say},
    rules::{Face, SideId},
    ui::kit::{
        theme::{self, FAINT, GOLD, MUTED, TEXT},
        widgets::{section_title, small_print, tool_button, value_row, with_label},
    },
};

/// Earlier lines are shown on request, so that a long battle costs no more to draw than a short one.
const LINES_AT_A_TIME: usize = 120;
const DIE: f32 = 32.0;

#[derive(Default)]
pub struct StoryPanel {
    /// The latest lines, last first, each with the index of its event.
    lines: Vec<(usize, StoryLine)>,
    /// What `lines` were worded for. They are worded again only when this changes.
    worded_for: Option<StoryKey>,
    times_extended: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct StoryKey {
    language: Language,
    viewer: Option<SideId>,
    events: usize,
    most_lines: usize,
}

impl StoryPanel {
    pub fn show(&mut self, ui: &mut Ui, voice: Voice, events: &[LogEntry], viewer: Option<SideId>) {
        let l = voice.language;
        let most_lines = LINES_AT_A_TIME * (self.times_extended + 1);
        let key = StoryKey { language: l, viewer, events: events.len(), most_lines };
        if self.worded_for != Some(key) {
            let latest_first = events.iter().enumerate().rev();
            let lines =
                latest_first.filter_map(|(index, it)| Some((index, voice.tell(it, viewer)?)));
            self.lines =
                lines.filter(|(_, line)| line.tone != Tone::Aside).take(most_lines).collect();
            self.worded_for = Some(key);
            ui.request_repaint();
        }

        section_title(ui, &say!(l, "story"));
        let area = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).animated(false);
        area.show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            if self.lines.len() == most_lines {
                let label = say!(l, "story-earlier");
                if tool_button(ui, "↑", Some(&label), &label, true) {
                    self.times_extended += 1;
                }
            } else if let Some(briefing) = voice.briefing() {
                ui.label(RichText::new(briefing).size(12.5).color(MUTED));
            }
            for (index, line) in self.lines.iter().rev() {
                if line.tone == Tone::Heading {
                    heading(ui, &line.text);
                } else {
                    explain(sentence(ui, line), voice, &events[*index], viewer);
                }
            }
        });
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    let title = ui.label(RichText::new(text).font(theme::serif(15.0)).color(GOLD)).rect;
    ui.painter().hline(
        title.right() + 10.0..=ui.max_rect().right(),
        title.center().y,
        (1.0, theme::BORDER),
    );
}

fn sentence(ui: &mut Ui, line: &StoryLine) -> egui::Response {
    let width = ui.available_width() - if line.die.is_some() { DIE + 8.0 } else { 0.0 };
    let font = if line.tone == Tone::Grave { theme::bold(12.5) } else { theme::plain(12.5) };
    let colour = match line.tone {
        Tone::Prose => GOLD,
        Tone::Note => MUTED,
        _ => TEXT,
    };
    let text = ui.painter().layout(cells_unbroken(&line.text), font, colour, width);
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
    with_label(response, WidgetType::Label, &line.text)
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
    let (fill, edge, colour) = match result {
        RollResult::Miss => (theme::RAISED, theme::BORDER, FAINT.lerp_to_gamma(MUTED, 0.6)),
        RollResult::Hit => (theme::RAISED, TEXT, TEXT),
        RollResult::Critical => (GOLD, GOLD, theme::BACKGROUND),
    };
    ui.painter().rect(rect, 7, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, face, theme::bold(13.0), colour);
}

/// A blow's line explains every step of its sum when hovered.
fn explain(response: egui::Response, voice: Voice, event: &LogEntry, viewer: Option<SideId>) {
    let Some((_, FighterEvent::Blow(blow))) = event.fighter_event() else { return };
    if event.perception(viewer) != Perception::Whole {
        return;
    }
    response.on_hover_ui(|ui| {
        let l = voice.language;
        ui.set_width(ui.spacing().tooltip_width);
        ui.spacing_mut().item_spacing.y = 2.0;
        for &step in &blow.odds.steps {
            let (label, value) = voice.step(step, &blow.declared);
            value_row(ui, &label, &value, [TEXT; 2]);
            ui.label(small_print(voice.explanation(step.reason)));
            ui.add_space(4.0);
        }
        let result = say!(l, "story-rolled", roll = blow.roll.0, chance = blow.odds.chance);
        ui.colored_label(GOLD, result);
    });
}
