//! A study as JSON, with the same keys in every language.

use serde_json::{Map, Value, json};

use super::{LabelledResult, Voice};
use crate::{
    combat::Outcome,
    lab::{
        batch::{Difference, FighterTotals, Report},
        knob::{FighterStat, Knob, KnobValue},
        stats::Estimate,
    },
    rules::{Fighter, Scene},
};

/// The first variant's report, and if there are several, all of them under `variants`.
pub fn json(voice: Voice, results: &[LabelledResult]) -> Value {
    let scene = voice.scene;
    let Some(first) = results.first() else { return json!({}) };
    let mut whole = report(scene, &first.variant.report);
    if results.len() > 1 {
        let variants =
            results.iter().enumerate().map(|(index, LabelledResult { settings, variant })| {
                let mut entry = report(scene, &variant.report);
                let settings = settings.iter().map(|&(knob, value)| setting(scene, knob, value));
                entry["settings"] = settings.collect::<Map<_, _>>().into();
                entry["change"] =
                    (index > 0).then(|| difference(scene, &variant.difference)).into();
                entry
            });
        whole["variants"] = variants.collect();
    }
    whole
}

fn report(scene: &Scene, report: &Report) -> Value {
    let share = |outcome| estimate(report.share(report.battles(outcome)));
    let examples = |outcome| {
        let endings = report.endings.iter().filter(move |ending| ending.outcome == outcome);
        endings.flat_map(|ending| &ending.examples).map(|run| run.0).collect::<Value>()
    };
    let lengths = report.lengths.iter().map(|(rounds, battles)| json!([rounds, battles]));
    let fighters = scene.fighters.iter().zip(&report.fighters);
    json!({
        "runs": report.runs,
        "wins": by_side(scene, |outcome| report.battles(outcome).into()),
        "draws": report.battles(Outcome::Draw),
        "at_round_limit": report.stalled,
        "shares": {"wins": by_side(scene, share), "draws": share(Outcome::Draw)},
        "examples": {"wins": by_side(scene, examples), "draws": examples(Outcome::Draw)},
        "mean_rounds": report.mean_rounds().value,
        "lengths": lengths.collect::<Value>(),
        "fighters": fighters.map(|(it, fighter_totals)| fighter(scene, report, it, fighter_totals)).collect::<Value>(),
    })
}

fn fighter(
    scene: &Scene,
    report: &Report,
    fighter: &Fighter,
    fighter_totals: &FighterTotals,
) -> Value {
    let maneuvers = fighter_totals.maneuvers().into_iter().map(|(kind, _)| {
        (<&str>::from(kind).to_owned(), report.mean(fighter_totals.orders(kind)).into())
    });
    json!({
        "name": fighter.name(),
        "side": scene.side_name(fighter.side()),
        "standing": report.share(fighter_totals.stood).value,
        "alive": report.share(fighter_totals.survived).value,
        "blows": report.mean(fighter_totals.blows),
        "hits": report.mean(fighter_totals.hits),
        "criticals": report.mean(fighter_totals.criticals),
        "damage_dealt": report.mean(fighter_totals.dealt),
        "damage_taken": report.mean(fighter_totals.taken),
        "felled": report.mean(fighter_totals.felled),
        "maneuvers": maneuvers.collect::<Map<_, _>>(),
    })
}

fn difference(scene: &Scene, difference: &Difference) -> Value {
    let with_significance = |change: Estimate| {
        let mut entry = estimate(change);
        entry["beyond_noise"] = change.is_beyond_noise().into();
        entry
    };
    json!({
        "wins": by_side(scene, |outcome| with_significance(difference.of(outcome))),
        "draws": with_significance(difference.of(Outcome::Draw)),
        "mean_rounds": with_significance(difference.rounds()),
    })
}

fn estimate(Estimate { value, low, high }: Estimate) -> Value {
    json!({"value": value, "low": low, "high": high})
}

fn by_side(scene: &Scene, value: impl Fn(Outcome) -> Value) -> Map<String, Value> {
    let entry = |side| (scene.side_name(side).to_owned(), value(Outcome::Victory(side)));
    scene.sides().map(entry).collect()
}

/// A knob's name as a flag gives it, and its value.
fn setting(scene: &Scene, knob: Knob, value: KnobValue) -> (String, Value) {
    let mut words = Vec::new();
    match knob {
        Knob::Rule(_) => {}
        Knob::Player(side) => words.push(scene.side_name(side)),
        Knob::Stat(id, stat) => {
            let fighter = scene.fighter(id);
            words.push(fighter.name());
            if let FighterStat::Attack(index) | FighterStat::Defense(index) = stat {
                let weapon = fighter.attack.weapons.trained.get(index);
                words.extend(weapon.map(|&(thing, _)| scene.thing(thing).name.as_str()));
            }
        }
    }
    words.push(knob.field());
    // Numbers and booleans keep their JSON type, and anything else is a string.
    let text = value.to_string();
    (words.join("."), text.parse().unwrap_or(Value::String(text)))
}
