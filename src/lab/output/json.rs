//! A study as JSON, with the same keys in every language.

use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use super::Voice;
use crate::{
    combat::Outcome,
    lab::{
        batch::{CellCount, Difference, FighterTotals, Report},
        experiment::{Finding, Findings, Question},
        knob::{Knob, KnobValue},
        stats::Estimate,
        summary::Measure,
    },
    rules::{Fighter, Scene},
};

/// The first variant's report, and if there are several, all of them under `variants`.
///
/// A sweep lists its values alone there, and has the set-up as it is under `baseline`.
pub fn json(voice: Voice, findings: &Findings) -> Value {
    let scene = voice.scene;
    let entry = |finding: &Finding| {
        let mut entry = report(scene, &finding.report);
        let settings = finding.variant.settings.iter();
        entry["settings"] = settings
            .map(|&(knob, value)| (name(scene, knob), typed(value)))
            .collect::<Map<_, _>>()
            .into();
        entry["change"] = finding.change.as_ref().map(|change| difference(scene, change)).into();
        entry
    };
    let listed: Vec<_> = match findings.question {
        Question::AsItIs => return report(scene, &findings.baseline.report),
        Question::Compare(_) => findings.all().collect(),
        Question::Sweep(_) | Question::Grid(..) | Question::Balance(_) => {
            findings.variants.iter().collect()
        }
    };
    let mut whole = report(scene, &listed.first().unwrap_or(&&findings.baseline).report);
    whole["variants"] = listed.into_iter().map(entry).collect();
    whole["baseline"] = entry(&findings.baseline);
    if let Question::Balance(query) = &findings.question {
        let found = findings.balance;
        let interval = found.and_then(|found| found.interval);
        whole["balance"] = json!({
            "knob": name(scene, query.knob),
            "side": scene.side_name(findings.side),
            "wanted": query.share,
            "found": interval.is_some(),
            "value": found.map(|found| typed(found.value)),
            "share": found.map(|found| estimate(found.share)),
            "low": interval.map(|[low, _]| typed(low)),
            "high": interval.map(|[_, high]| typed(high)),
        });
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
    let map = |what: CellCount| {
        let cells =
            report.by_cell(what).into_iter().map(|(cell, mean)| json!({"at": cell, "mean": mean}));
        (<&str>::from(what).to_owned(), cells.collect())
    };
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
        "maps": CellCount::iter().map(map).collect::<Map<_, _>>(),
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
    let mut entry = json!({
        "name": fighter.name(),
        "side": scene.side_name(fighter.side()),
        "standing": report.share(fighter_totals.stood).value,
        "alive": report.share(fighter_totals.survived).value,
        "maneuvers": maneuvers.collect::<Map<_, _>>(),
    });
    for measure in Measure::iter() {
        entry[<&str>::from(measure)] = report.mean(fighter_totals.summary[measure]).into();
    }
    entry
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

/// A knob's name as a flag gives it.
fn name(scene: &Scene, knob: Knob) -> String {
    let mut words = Vec::new();
    match knob {
        Knob::Rule(_) => {}
        Knob::Player(side) => words.push(scene.side_name(side)),
        Knob::Stat(id, stat) => {
            let fighter = scene.fighter(id);
            words.push(fighter.name());
            if let Some(index) = stat.weapon() {
                let weapon = fighter.attack.weapons.trained.get(index);
                words.extend(weapon.map(|&(thing, _)| scene.thing(thing).name.as_str()));
            }
        }
    }
    words.push(knob.field());
    words.join(".")
}

/// Numbers and booleans keep their JSON type, pairs are lists, and anything else is a string.
fn typed(value: KnobValue) -> Value {
    let text = value.to_string();
    match value {
        KnobValue::Cell(cell) => json!(cell),
        KnobValue::Ranges(range) => json!([range.normal, range.maximum]),
        KnobValue::Orders(orders) => orders.iter().map(|kind| format!("{kind:?}")).collect(),
        _ => text.parse().unwrap_or(Value::String(text)),
    }
}
