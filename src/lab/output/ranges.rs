//! One fighter's odds against another at every distance, in bands of equal odds.

use std::iter::once;

use serde_json::{Value, json};

use super::{Voice, table::table};
use crate::{
    lab::overlay::{AtDistance, BlowEstimate},
    language::say,
    rules::legality::Refusal,
};

pub fn text(voice: Voice, distances: &[AtDistance]) -> String {
    let l = voice.language;
    let shoots = distances.iter().any(|it| it.two_rounds.is_some());
    let mut heading =
        vec![say!(l, "odds-distance"), say!(l, "odds-from-front"), say!(l, "odds-from-behind")];
    if shoots {
        heading.extend([
            say!(l, "odds-aimed"),
            say!(l, "odds-damage-twice"),
            say!(l, "odds-damage-aimed"),
        ]);
    } else {
        heading.push(say!(l, "odds-damage"));
    }
    let figures = |at: &AtDistance| {
        let chance = |blow: &Result<BlowEstimate, Refusal>| {
            blow.as_ref().ok().map(|it| format!("{}%", it.chance))
        };
        let aimed = at.two_rounds.and_then(|both| both.aimed);
        let mut figures = vec![chance(&at.from_front), chance(&at.from_behind)];
        if shoots {
            figures.push(aimed.map(|(chance, _)| format!("{chance}%")));
            figures.push(at.two_rounds.map(|both| l.decimals(both.plain, 2)));
            figures.push(aimed.map(|(_, damage)| l.decimals(damage, 2)));
        } else {
            figures.push(at.from_front.as_ref().ok().map(|blow| l.decimals(blow.damage, 2)));
        }
        figures
    };
    let bands = distances
        .chunk_by(|a, b| figures(a) == figures(b))
        .filter(|band| band[0].from_front.is_ok());
    let row = |band: &[AtDistance]| {
        let figures =
            figures(&band[0]).into_iter().map(|figure| figure.unwrap_or_else(|| "–".to_owned()));
        once(span(voice, band)).chain(figures).collect()
    };
    let mut lines =
        vec![say!(l, "odds-on-open-ground"), table(once(heading).chain(bands.map(row)), 1..)];
    lines.extend(where_aim_pays(voice, distances));
    lines.join("\n")
}

/// A sentence on the distances at which one aimed shot beats two plain ones. `None` for melee.
pub fn where_aim_pays(voice: Voice, distances: &[AtDistance]) -> Option<String> {
    distances.iter().find_map(|it| it.two_rounds)?;
    let pays = |at: &AtDistance| at.two_rounds.is_some_and(|both| both.aim_pays());
    let bands = distances.chunk_by(|a, b| pays(a) == pays(b)).filter(|band| pays(&band[0]));
    let spans: Vec<_> = bands.map(|band| span(voice, band)).collect();
    Some(if spans.is_empty() {
        say!(voice.language, "odds-aim-never-pays")
    } else {
        say!(voice.language, "odds-aim-pays", distances = voice.all_of(spans))
    })
}

/// `11 to 30 m`
fn span(voice: Voice, band: &[AtDistance]) -> String {
    let [first, last] = [0, band.len() - 1].map(|index| band[index].distance.0);
    let end = voice.metres(last.into());
    if first == last { end } else { say!(voice.language, "sim-between", low = first, high = end) }
}

/// The distances at which the blow can be struck.
pub fn json(distances: &[AtDistance]) -> Value {
    let entry = |at: &AtDistance| {
        let front = at.from_front.as_ref().ok()?;
        let aimed = at.two_rounds.and_then(|both| both.aimed);
        Some(json!({
            "metres": at.distance,
            "chance": front.chance,
            "chance_from_behind": at.from_behind.as_ref().ok().map(|blow| blow.chance),
            "expected_damage": front.damage,
            "aimed_chance": aimed.map(|(chance, _)| chance),
            "aimed_damage": aimed.map(|(_, damage)| damage),
            "two_rounds_damage": at.two_rounds.map(|both| both.plain),
        }))
    };
    distances.iter().filter_map(entry).collect()
}
