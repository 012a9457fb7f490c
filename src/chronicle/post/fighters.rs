//! The section of a post that lists each fighter's status, grouped by side.

use std::collections::BTreeMap;

use super::markup::Block;
use crate::{
    chronicle::{Voice, dotted},
    language::say,
    rules::{Fighter, FighterState, Points, View},
};

pub fn blocks(voice: Voice, view: View) -> Vec<Block> {
    let mut sides = BTreeMap::<_, Vec<_>>::new();
    for fighter in view.fighters() {
        let line = format!("{}: {}", voice.fighter(fighter.id), status_line(voice, view, fighter));
        sides.entry(fighter.side()).or_default().push(line.into());
    }
    let mut blocks = vec![Block::Heading(say!(voice.language, "post-standing"))];
    for (side, lines) in sides {
        blocks.push(Block::Subheading(voice.side(side)));
        blocks.push(Block::Lines(lines));
    }
    blocks
}

fn status_line(voice: Voice, view: View, fighter: &Fighter) -> String {
    let l = voice.language;
    let gender = voice.gender(fighter.id);
    let mut parts = if view.side().is_none_or(|side| side == fighter.side()) {
        private_stats(voice, fighter)
    } else if !fighter.is_conscious() {
        Vec::new()
    } else if fighter.hp() < fighter.health.maximum {
        vec![say!(l, "post-wounded" for gender)]
    } else {
        vec![say!(l, "post-unhurt" for gender)]
    };
    parts.extend(FighterState::shown_for(fighter).map(|state| l.term_for(state, gender)));
    if fighter.is_conscious() {
        let facing = l.term(fighter.stance.facing);
        parts.push(say!(l, "post-stance" for gender, cell = fighter.at(), facing = facing));
        let held = fighter.gear.held.iter().map(|&id| voice.name(&view.thing(id).name));
        parts.push(held.collect::<Vec<_>>().join(", "));
    } else {
        parts.push(fighter.at().to_string());
    }
    dotted(parts)
}

/// What only a fighter's own side and the Narrator may read.
fn private_stats(voice: Voice, fighter: &Fighter) -> Vec<String> {
    let l = voice.language;
    let status = &fighter.status;
    let mut parts =
        vec![say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum)];
    if fighter.health.is_alive() {
        if status.magic > Points(0) {
            parts.push(say!(l, "post-magic", points = status.magic));
        }
        if status.faith > Points(0) {
            parts.push(say!(l, "post-faith", points = status.faith));
        }
        parts.extend(status.effects.iter().map(|active| {
            say!(l, "post-effect", name = voice.name(&active.source), until = active.until)
        }));
    }
    parts
}
