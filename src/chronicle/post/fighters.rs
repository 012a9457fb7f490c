//! The section of a post that gives each fighter's state, grouped by side.

use std::collections::BTreeMap;

use super::markup::Block;
use crate::{
    chronicle::{Voice, dotted},
    language::say,
    rules::{Fighter, FighterState, Hp, ItemKind, Points, ThingId, View},
};

/// A fighter's name, health, states, position and gear.
type Row = [String; 5];

pub fn blocks(voice: Voice, view: View, as_a_table: bool) -> Vec<Block> {
    let l = voice.language;
    let mut sides = BTreeMap::<_, Vec<Row>>::new();
    for fighter in view.fighters() {
        sides.entry(fighter.side()).or_default().push(row(voice, view, fighter));
    }
    let mut blocks = vec![Block::Heading(say!(l, "post-standing"))];
    for (side, rows) in sides {
        if as_a_table {
            let header = [
                voice.side(side),
                say!(l, "post-health"),
                say!(l, "post-states"),
                say!(l, "post-position"),
                say!(l, "post-gear"),
            ];
            blocks.push(Block::Table(header.into(), rows.into_iter().map(Vec::from).collect()));
        } else {
            let line = |[name, rest @ ..]: Row| format!("{name}: {}", dotted(rest)).into();
            blocks.push(Block::Subheading(voice.side(side)));
            blocks.push(Block::Lines(rows.into_iter().map(line).collect()));
        }
    }
    blocks
}

fn row(voice: Voice, view: View, fighter: &Fighter) -> Row {
    let l = voice.language;
    let is_own = view.side().is_none_or(|side| side == fighter.side());
    let in_words = voice.health_in_words(fighter);
    let states = FighterState::shown_for(fighter).map(|state| voice.state_of(fighter, state));
    let mut states: Vec<_> = states.filter(|state| is_own || *state != in_words).collect();
    let mut gear = Vec::new();
    let position = if fighter.is_conscious() {
        let in_hand = fighter.gear.held.iter().filter(|&&id| !view.thing(id).is_natural());
        gear.extend(in_hand.map(|&id| if is_own { with_ammo(voice, id) } else { voice.thing(id) }));
        say!(l, "post-stance", cell = fighter.at(), facing = l.term(fighter.stance.facing))
    } else {
        fighter.at().to_string()
    };
    if is_own && fighter.health.is_alive() {
        states.extend(fighter.status.effects.iter().map(|active| {
            say!(
                l,
                "post-effect",
                name = voice.effect_name(&active.source, &active.effect),
                until = active.until
            )
        }));
        gear.extend(supplies(voice, fighter));
    }
    let health = match is_own {
        true => dotted(points(voice, fighter)),
        false => in_words,
    };
    [voice.fighter(fighter.id), health, states.join(", "), position, gear.join(", ")]
}

fn points(voice: Voice, fighter: &Fighter) -> Vec<String> {
    let (l, status) = (voice.language, &fighter.status);
    let mut parts =
        vec![say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum)];
    if fighter.health.is_alive() {
        parts.extend(
            (status.magic > Points(0)).then(|| say!(l, "post-magic", points = status.magic)),
        );
        parts.extend(
            (status.faith > Points(0)).then(|| say!(l, "post-faith", points = status.faith)),
        );
        parts.extend(
            (status.heroic > Hp::ZERO).then(|| say!(l, "post-heroic", points = status.heroic)),
        );
    }
    parts
}

fn with_ammo(voice: Voice, id: ThingId) -> String {
    match voice.scene.thing(id).weapon().and_then(|weapon| weapon.ammo) {
        Some(left) => say!(voice.language, "post-ammo", name = voice.thing(id), count = left),
        None => voice.thing(id),
    }
}

/// What in the pack can run out: potions, and weapons whose shots are counted.
fn supplies(voice: Voice, fighter: &Fighter) -> Vec<String> {
    let runs_out = |&id: &ThingId| {
        let thing = voice.scene.thing(id);
        thing.item().is_some_and(|item| item.kind == ItemKind::Potion)
            || thing.weapon().is_some_and(|weapon| weapon.ammo.is_some())
    };
    let mut counts = BTreeMap::<String, usize>::new();
    for id in fighter.gear.pack.iter().copied().filter(runs_out) {
        *counts.entry(with_ammo(voice, id)).or_default() += 1;
    }
    let counted = |(name, count)| if count == 1 { name } else { format!("{name} ×{count}") };
    counts.into_iter().map(counted).collect()
}
