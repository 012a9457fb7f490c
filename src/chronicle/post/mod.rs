//! A round, or a whole battle, as a post for a forum.

mod fighters;
mod grid;
mod markup;
mod redact;
#[cfg(test)]
mod tests;

pub use grid::marks;
use markup::Block;
pub use markup::PostFormat;

use super::{StoryLine, Tone, Voice, dotted};
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry},
    language::say,
    rules::{Round, Scene, SideId},
};

/// The post for `events`, which are whole rounds, and for the `scene` at their end.
///
/// No `audience` means the Narrator. A side's version omits hidden enemies and all enemies'
/// numbers.
pub fn write(
    voice: Voice,
    format: PostFormat,
    events: &[LogEntry],
    scene: &Scene,
    audience: Option<SideId>,
) -> String {
    // The last scene has every name, even those that rulings brought.
    let voice = Voice { scene, ..voice };
    let view = scene.seen_by(audience);
    let mut blocks = vec![Block::Title(voice.title())];
    for same in events.chunk_by(|a, b| a.round == b.round) {
        blocks.extend(round(voice, events_of(same[0].round, events), scene, audience));
    }
    blocks.extend(fighters::blocks(voice, view));
    blocks.extend(grid::blocks(voice, view));
    format.render(&blocks)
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

fn round(voice: Voice, events: &[LogEntry], scene: &Scene, audience: Option<SideId>) -> Vec<Block> {
    let l = voice.language;
    let mut heading = None;
    let mut order = Vec::new();
    let mut rolls = Vec::new();
    let mut story = Vec::new();
    let mut sums = Vec::new();
    for event in events {
        let Some(line) = redact::line(voice, event, scene, audience) else { continue };
        match &event.what {
            BattleEvent::RoundBegan => heading = Some(line.text),
            BattleEvent::Fighter(who, FighterEvent::Initiative(roll)) => {
                if !line.detail.is_empty() {
                    rolls.push(format!("{} ({}={})", voice.fighter(*who), line.detail, roll.total));
                }
                order.push(line.text);
            }
            _ => {
                sums.extend(arithmetic(voice, event, &line));
                story.push(markup::ListItem { text: line.text, tone: line.tone });
            }
        }
    }
    let initiative = |parts: &[String]| say!(l, "post-initiative", order = parts.join(", "));
    if !rolls.is_empty() {
        sums.insert(0, initiative(&rolls));
    }

    let mut blocks = Vec::new();
    if let Some(heading) = heading {
        blocks.push(Block::Heading(heading));
    }
    if !order.is_empty() {
        blocks.push(Block::Paragraph(initiative(&order)));
    }
    if !story.is_empty() {
        blocks.push(Block::Lines(story));
    }
    if !sums.is_empty() {
        let items = sums.into_iter().map(Into::into).collect();
        blocks.push(Block::Spoiler(say!(l, "post-arithmetic"), items));
    }
    blocks
}

/// A line's die and detail, prefixed with the fighters concerned. `None` if it has neither.
fn arithmetic(voice: Voice, event: &LogEntry, line: &StoryLine) -> Option<String> {
    let die = line.die.map(|(face, _)| format!("d100: {face}")).unwrap_or_default();
    let details = dotted([die, line.detail.clone()]);
    if details.is_empty() {
        return None;
    }
    Some(match event.fighter_event() {
        Some((who, FighterEvent::Blow(blow))) => {
            format!("{} → {}: {details}", voice.fighter(who), voice.fighter(blow.target))
        }
        Some((who, _)) => format!("{}: {details}", voice.fighter(who)),
        None => details,
    })
}
