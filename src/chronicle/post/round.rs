//! One round of a post: its initiative, its story in paragraphs, and its sums.

use super::{
    markup::{Block, ListItem},
    redact,
};
use crate::{
    chronicle::{StoryLine, Tone, Voice, dotted},
    combat::{BattleEvent, FighterEvent, LogEntry, Perception},
    language::{say, sentence},
    rules::{FighterId, SideId},
};

/// A paragraph of at least so many sentences ends when the story turns to other fighters.
const SHORTEST_PARAGRAPH: usize = 2;
/// One of so many ends before the next deed, whoever does it.
const LONGEST_PARAGRAPH: usize = 5;

#[derive(Default)]
pub struct RoundText {
    heading: Option<String>,
    initiative: Vec<String>,
    initiative_rolls: Vec<String>,
    paragraphs: Vec<Vec<ListItem>>,
    /// The fighters of the last paragraph.
    concerned: Vec<FighterId>,
    /// The fighter whose step the last sentence tells, which its next deed may go on from.
    stepped: Option<FighterId>,
    sums: Vec<String>,
}

impl RoundText {
    pub fn of(voice: Voice, events: &[LogEntry], audience: Option<SideId>) -> Self {
        let mut told = Self::default();
        for (index, event) in events.iter().enumerate() {
            let Some(line) = redact::line(voice, event, voice.scene, audience) else { continue };
            match (&event.what, line.tone) {
                (BattleEvent::RoundBegan, _) => told.heading = Some(line.text),
                (BattleEvent::Fighter(who, FighterEvent::Initiative(roll)), _) => {
                    if !line.detail.is_empty() {
                        let name = voice.fighter(*who);
                        told.initiative_rolls
                            .push(format!("{name} ({}={})", line.detail, roll.total));
                    }
                    told.initiative.push(line.text);
                }
                (_, Tone::Aside) => {}
                // A held blow says that it was held.
                (BattleEvent::Fighter(who, FighterEvent::Readied), _)
                    if strikes(*who, &events[index..], audience) => {}
                (_, Tone::Note) => told.sums.push(dotted([line.text, line.detail])),
                _ => {
                    told.sums.extend(arithmetic(voice, event, &line));
                    // Where a paragraph ends must not depend on a fighter who is hidden.
                    let deed = event
                        .fighter_event()
                        .filter(|_| event.perception(audience) == Perception::Whole);
                    told.add(voice, deed, ListItem { text: line.text, tone: line.tone });
                }
            }
        }
        told
    }

    fn add(&mut self, voice: Voice, deed: Option<(FighterId, &FighterEvent)>, item: ListItem) {
        let stepped = self.stepped.take();
        let Some((who, what)) = deed else {
            // The Narrator's words and the outcome stand apart.
            self.concerned.clear();
            match self.paragraphs.last_mut() {
                Some(last)
                    if item.tone == Tone::Plain
                        && last.len() < SHORTEST_PARAGRAPH
                        && last.iter().all(|it| it.tone == Tone::Plain) =>
                {
                    last.push(item)
                }
                _ => self.paragraphs.push(vec![item]),
            }
            return;
        };
        let is_a_step = matches!(what, FighterEvent::ClosedIn { .. });
        let is_a_deed = is_a_step
            || matches!(
                what,
                FighterEvent::Blow(_) | FighterEvent::Moved { .. } | FighterEvent::Invoked { .. }
            );
        let last = self.paragraphs.last().map_or(&[][..], Vec::as_slice);
        let room =
            if self.concerned.contains(&who) { LONGEST_PARAGRAPH } else { SHORTEST_PARAGRAPH };
        let is_over = last.last().is_none_or(|it| it.tone == Tone::Prose)
            || (is_a_deed && stepped != Some(who) && last.len() >= room);
        if is_over {
            self.paragraphs.push(Vec::new());
            self.concerned.clear();
        }
        self.concerned.extend([who].into_iter().chain(what.target()));
        self.stepped = is_a_step.then_some(who);
        let Some(paragraph) = self.paragraphs.last_mut() else { return };
        let step =
            paragraph.last_mut().filter(|_| stepped == Some(who) && item.tone == Tone::Plain);
        match step.and_then(|step| Some((joined(voice, who, &step.text, &item.text)?, step))) {
            Some((both, step)) => step.text = both,
            None => paragraph.push(item),
        }
    }

    pub fn blocks(mut self, voice: Voice) -> Vec<Block> {
        let mut blocks = self.take_initiative(voice);
        if !self.initiative_rolls.is_empty() {
            self.sums.insert(0, initiative(voice, &self.initiative_rolls));
        }
        blocks.extend(self.story(voice));
        blocks
    }

    /// The story, and apart from it the heading and the initiative.
    pub fn split_at_initiative(mut self, voice: Voice) -> (Vec<Block>, Vec<Block>) {
        let initiative = self.take_initiative(voice);
        (self.story(voice), initiative)
    }

    fn take_initiative(&mut self, voice: Voice) -> Vec<Block> {
        let order = (!self.initiative.is_empty()).then(|| initiative(voice, &self.initiative));
        self.heading
            .take()
            .map(Block::Heading)
            .into_iter()
            .chain(order.map(Block::Paragraph))
            .collect()
    }

    fn story(self, voice: Voice) -> Vec<Block> {
        let mut blocks: Vec<_> = self.paragraphs.into_iter().map(Block::Story).collect();
        if !self.sums.is_empty() {
            let items = self.sums.into_iter().map(Into::into).collect();
            blocks.push(Block::Spoiler(say!(voice.language, "post-arithmetic"), items));
        }
        blocks
    }
}

fn strikes(who: FighterId, events: &[LogEntry], audience: Option<SideId>) -> bool {
    let seen = events.iter().filter(|event| event.perception(audience) == Perception::Whole);
    seen.filter_map(LogEntry::fighter_event)
        .any(|(by, what)| by == who && matches!(what, FighterEvent::Blow(_)))
}

fn initiative(voice: Voice, order: &[String]) -> String {
    say!(voice.language, "post-initiative", order = order.join(", "))
}

/// "Ana charges 4 m and hits the Brigand.", if the second sentence begins with the same subject.
fn joined(voice: Voice, who: FighterId, first: &str, second: &str) -> Option<String> {
    let subject = sentence(format!("{} ", voice.the_fighter(who)));
    let (first, rest) = (first.strip_suffix(['.', '!'])?, second.strip_prefix(&subject)?);
    let and = format!(" {} ", say!(voice.language, "post-and"));
    let joint = if rest.contains(&and) { ", " } else { &and };
    Some(format!("{first}{joint}{rest}"))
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
        None => match event.ruling().and_then(|ruling| ruling.kind.subject()) {
            Some(who) => format!("{}: {details}", voice.fighter(who)),
            None => details,
        },
    })
}
