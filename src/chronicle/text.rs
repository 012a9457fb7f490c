//! A battle, and the odds of a blow, as plain text for a terminal.

use super::{Line, Tone, Voice, dotted};
use crate::{
    combat::{Deed, Event},
    language::say,
    rules::{Declared, Fighter, FighterState, Hp, Scene, odds::Odds},
};

/// The story so far, and how everyone stands.
pub fn battle(voice: Voice, events: &[Event], scene: &Scene) -> String {
    let l = voice.language;
    let mut out = vec![voice.title()];
    let is_initiative = |event: &Event| matches!(event.deed(), Some((_, Deed::Initiative(_))));
    for group in events.chunk_by(|a, b| is_initiative(a) && is_initiative(b)) {
        let lines = group.iter().filter_map(|event| voice.tell(event, None));
        if is_initiative(&group[0]) {
            let order: Vec<_> =
                lines.map(|line| format!("{} ({})", line.text, line.detail)).collect();
            out.push(format!("  {}", say!(l, "text-initiative", order = order.join(", "))));
        } else {
            out.extend(lines.map(paragraph));
        }
    }
    for side in scene.sides().filter(|&side| scene.present().any(|it| it.side() == side)) {
        out.push(format!("\n{}", voice.side(side)));
        let members = scene.present().filter(|fighter| fighter.side() == side);
        out.extend(members.map(|fighter| {
            format!("  {}: {}", voice.fighter(fighter.id), standing(voice, fighter))
        }));
    }
    out.join("\n")
}

fn paragraph(line: Line) -> String {
    let die = line.die.map(|(face, _)| format!("d100: {face}")).unwrap_or_default();
    match (line.tone, dotted([die, line.detail])) {
        (Tone::Heading, _) => format!("\n{}", line.text),
        (_, detail) if detail.is_empty() => format!("  {}", line.text),
        (_, detail) => format!("  {}\n      {detail}", line.text),
    }
}

fn standing(voice: Voice, fighter: &Fighter) -> String {
    let l = voice.language;
    let hp = say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum);
    let states = FighterState::shown_for(fighter).map(|state| l.term(state));
    dotted([hp, fighter.at().to_string()].into_iter().chain(states))
}

pub fn odds(
    voice: Voice,
    attacker: &Fighter,
    target: &Fighter,
    declared: &Declared,
    odds: &Odds,
) -> String {
    const BAR_WIDTH: f64 = 40.0;
    let l = voice.language;
    let percent = |share: f64| format!("{}%", l.decimals(share * 100.0, 2));
    let mut rows: Vec<_> = odds.steps.iter().map(|&step| voice.step(step, declared)).collect();
    rows.push((say!(l, "odds-chance"), format!("{}%", odds.chance)));
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);

    let mut out = vec![
        say!(l, "story-does", who = voice.fighter(attacker.id), doing = voice.intent(declared)),
        String::new(),
    ];
    out.extend(rows.iter().map(|(label, figure)| format!("  {label:width$}  {figure:>6}")));
    out.push(format!(
        "\n{}",
        dotted([voice.sum(odds), say!(l, "odds-critical", index = odds.critical)])
    ));
    let Some(harm) = &odds.harm else {
        out.push(say!(l, "odds-no-damage"));
        return out.join("\n");
    };
    let damage = odds.damage();
    out.push(format!("{}\n", voice.harm(harm)));
    out.extend(damage.0.iter().map(|(Hp(lost), &share)| {
        let bar = "█".repeat((share * BAR_WIDTH).round() as usize);
        format!("  {lost:>4}  {:>7}  {bar}", percent(share)).trim_end().to_owned()
    }));
    let expected = say!(l, "odds-expected", damage = l.decimals(damage.expected(), 2));
    let fells = say!(l, "odds-fells", chance = percent(damage.chance_of_at_least(target.hp())));
    out.push(format!("\n{}", dotted([expected, fells])));
    out.join("\n")
}
