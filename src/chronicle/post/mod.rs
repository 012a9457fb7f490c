//! A round, or a whole battle, as a post for a forum.

mod fighters;
mod grid;
mod markup;
mod redact;
mod round;
#[cfg(test)]
mod tests;

pub use grid::marks;
pub use markup::PostFormat;
use markup::{Block, ListItem};
use round::RoundText;

use super::{Tone, Voice, dotted};
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry},
    language::say,
    rules::{Goal, Round, Scene, SideId, View},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PostOptions {
    pub format: PostFormat,
    /// `None` means the Narrator. A side's version omits hidden enemies and all enemies' numbers.
    pub audience: Option<SideId>,
    /// Whether the forum has tables.
    pub table: bool,
}

/// The post for `events`, and for the `scene` at their end. If the last round has only rolled its
/// initiative, that closes the post.
pub fn write(voice: Voice, options: PostOptions, events: &[LogEntry], scene: &Scene) -> String {
    // The last scene has every name, even those that rulings brought.
    let voice = Voice { scene, ..voice };
    let view = scene.seen_by(options.audience);
    let title = Some(voice.title()).filter(|title| !title.trim().is_empty());
    let mut blocks = Vec::from_iter(title.map(Block::Title));
    // The briefing speaks to the first side, and would give its ambush away.
    let hides_an_ambush =
        scene.present().any(|it| it.side() == SideId(0) && view.fighter(it.id).is_none());
    if events_begin_the_battle(events, scene) && !hides_an_ambush {
        blocks.extend(
            voice.briefing().map(|text| Block::Story(vec![ListItem { text, tone: Tone::Prose }])),
        );
    }
    let mut closing = Vec::new();
    for same in events.chunk_by(|a, b| a.round == b.round) {
        let events = events_of(same[0].round, events);
        let told = RoundText::of(voice, events, options.audience);
        if same[0].round == scene.round && has_only_begun(events) {
            let (story, initiative) = told.split_at_initiative(voice);
            blocks.extend(story);
            closing = initiative;
        } else {
            blocks.extend(told.blocks(voice));
        }
    }
    blocks.extend(fighters::blocks(
        voice,
        view,
        options.table && options.format != PostFormat::Text,
    ));
    blocks.extend(goals(voice, view, scene.round - Round((!closing.is_empty()).into())));
    blocks.extend(grid::blocks(voice, view));
    blocks.extend(closing);
    options.format.render(&blocks)
}

/// Whether they start with round 1, or no round has been played.
fn events_begin_the_battle(events: &[LogEntry], scene: &Scene) -> bool {
    let first = events.iter().find(|event| event.what == BattleEvent::RoundBegan);
    first.map_or(scene.round == Round(0), |event| event.round == Round(1))
}

/// Whether a round's events go no further than its initiative.
fn has_only_begun(events: &[LogEntry]) -> bool {
    let comes_first = |event: &LogEntry| match &event.what {
        BattleEvent::Fighter(_, what) => matches!(
            what,
            FighterEvent::Initiative(_)
                | FighterEvent::Arrived { .. }
                | FighterEvent::Revealed
                | FighterEvent::Unhorsed
        ),
        BattleEvent::RoundBegan | BattleEvent::Ruled(_) | BattleEvent::Alerted { .. } => true,
        BattleEvent::GoalMet(_) | BattleEvent::Ended(_) => false,
    };
    events.iter().any(|event| event.what == BattleEvent::RoundBegan)
        && events.iter().all(comes_first)
}

fn goals(voice: Voice, view: View, played: Round) -> Vec<Block> {
    let line = |goal: &Goal| {
        let wanted = format!("{}: {}", voice.side(goal.side), voice.goal(goal, false));
        dotted([wanted, voice.goal_progress(goal, view, played).unwrap_or_default()]).into()
    };
    let is_known = |goal: &&Goal| {
        let seen = || view.fighters().chain(view.to_come());
        seen().any(|it| it.side() == goal.side)
            && goal.kind.fighter().is_none_or(|id| seen().any(|it| it.id == id))
    };
    let lines: Vec<_> = view.goals().iter().filter(is_known).map(line).collect();
    if lines.is_empty() {
        return Vec::new();
    }
    vec![Block::Heading(say!(voice.language, "goals")), Block::Lines(lines)]
}

/// One sentence for each event that the `audience` saw, as its post would have it.
pub fn sentences(voice: Voice, events: &[LogEntry], audience: Option<SideId>) -> Vec<String> {
    let lines = events.iter().filter_map(|event| redact::line(voice, event, voice.scene, audience));
    lines.filter(|line| line.tone != Tone::Aside).map(|line| line.text).collect()
}

/// The events of one round, including the rulings made just before it.
pub fn events_of(round: Round, events: &[LogEntry]) -> &[LogEntry] {
    &events[start_of(round, events)..start_of(round + Round(1), events)]
}

/// The events of a round and of all later ones.
pub fn events_from(round: Round, events: &[LogEntry]) -> &[LogEntry] {
    &events[start_of(round, events)..]
}

/// The index of a round's first event. A ruling between two rounds belongs to the later one once
/// that has begun, and until then to the earlier.
fn start_of(round: Round, events: &[LogEntry]) -> usize {
    let first = events.partition_point(|event| event.round < round);
    let before = events.partition_point(|event| event.round + Round(1) < round);
    let is_ahead = |event: &LogEntry| event.ruling().is_some_and(|it| !it.phase.is_in_a_round());
    let ahead = events[before..first].iter().position(is_ahead).filter(|_| first < events.len());
    ahead.map_or(first, |offset| before + offset)
}
