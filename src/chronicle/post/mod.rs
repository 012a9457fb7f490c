//! A round, or a whole battle, as a post for a forum.

mod discretion;
mod grid;
mod markup;
mod roll_call;
#[cfg(test)]
mod tests;

pub use grid::marks;
use markup::Block;
pub use markup::Format;

use super::{Line, Voice, dotted};
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry},
    language::say,
    rules::{Round, Scene, SideId},
};

/// The post for `events`, which are whole rounds, and for the `scene` at their end.
///
/// No `audience` means the Narrator. A side's version has no hidden enemy and no enemy's figure.
pub fn write(
    voice: Voice,
    format: Format,
    events: &[LogEntry],
    scene: &Scene,
    audience: Option<SideId>,
) -> String {
    // The last scene has every name, even those that rulings brought.
    let (voice, view) = (Voice { cast: scene, ..voice }, scene.seen_by(audience));
    let mut blocks = vec![Block::Title(voice.title())];
    for same in events.chunk_by(|a, b| a.round == b.round) {
        blocks.extend(round(voice, events_of(same[0].round, events), scene, audience));
    }
    blocks.extend(roll_call::blocks(voice, view));
    blocks.extend(grid::blocks(voice, view));
    format.render(&blocks)
}

/// The events of one round, out of a battle's, with the rulings that were made ahead of it.
pub fn events_of(round: Round, events: &[LogEntry]) -> &[LogEntry] {
    &events[start_of(round, events)..start_of(round + Round(1), events)]
}

/// A ruling between two rounds opens the later, once that has begun. Till then it closes the earlier.
fn start_of(round: Round, events: &[LogEntry]) -> usize {
    let first = events.partition_point(|event| event.round < round);
    let before = events.partition_point(|event| event.round + Round(1) < round);
    let is_ahead = |event: &LogEntry| event.ruling().is_some_and(|it| !it.phase.is_in_a_round());
    let ahead = events[before..first].iter().position(is_ahead).filter(|_| first < events.len());
    ahead.map_or(first, |offset| before + offset)
}

fn round(voice: Voice, events: &[LogEntry], scene: &Scene, audience: Option<SideId>) -> Vec<Block> {
    let l = voice.language;
    let (mut heading, mut order, mut rolls) = (None, Vec::new(), Vec::new());
    let (mut story, mut sums) = (Vec::new(), Vec::new());
    for event in events {
        let Some(line) = discretion::tell(voice, event, scene, audience) else { continue };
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
                story.push(markup::Item { text: line.text, tone: line.tone });
            }
        }
    }
    let initiative = |parts: Vec<String>| {
        (!parts.is_empty()).then(|| say!(l, "post-initiative", order = parts.join(", ")))
    };
    let sums: Vec<_> = initiative(rolls).into_iter().chain(sums).map(Into::into).collect();
    let blocks = [
        heading.map(Block::Heading),
        initiative(order).map(Block::Paragraph),
        (!story.is_empty()).then_some(Block::Lines(story)),
        (!sums.is_empty()).then(|| Block::Spoiler(say!(l, "post-arithmetic"), sums)),
    ];
    blocks.into_iter().flatten().collect()
}

/// A line's small print, under the names of those whom it is about.
fn arithmetic(voice: Voice, event: &LogEntry, line: &Line) -> Option<String> {
    let die = line.die.map(|(face, _)| format!("d100: {face}")).unwrap_or_default();
    let figures = Some(dotted([die, line.detail.clone()])).filter(|it| !it.is_empty())?;
    Some(match event.fighter_event() {
        Some((who, FighterEvent::Blow(blow))) => {
            format!("{} → {}: {figures}", voice.fighter(who), voice.fighter(blow.target))
        }
        Some((who, _)) => format!("{}: {figures}", voice.fighter(who)),
        None => figures,
    })
}
