//! An experiment's findings as tables for a terminal.

use std::iter::once;

use super::{Voice, maps::with_tenths, table::table};
use crate::{
    board::Cell,
    lab::{
        batch::{FighterTotals, Report},
        experiment::{Finding, Findings, Question},
        knob::Axis,
        summary::Measure,
    },
    language::say,
    rules::FighterId,
};

/// A fighter's rarer orders are left to the CSV and the JSON.
const MANEUVERS_SHOWN: usize = 4;
const BEST_CELLS: usize = 10;

pub fn text(voice: Voice, findings: &Findings) -> String {
    let l = voice.language;
    let runs = findings.baseline.report.runs;
    let mut parts = vec![say!(l, "sim-heading", title = voice.title(), runs = runs)];
    let titled = |finding: &Finding| {
        format!("{}\n{}", voice.settings(&finding.variant.settings), in_full(voice, finding))
    };
    match &findings.question {
        Question::AsItIs => parts.push(in_full(voice, &findings.baseline)),
        Question::Compare(_) => parts.extend(findings.all().map(titled)),
        Question::Sweep(_) => {
            parts.push(titled(&findings.baseline));
            parts.push(match findings.by_cell() {
                Some(cells) => on_the_map(voice, findings, &cells),
                None => side_by_side(voice, findings, findings.variants.iter()),
            });
        }
        Question::Grid(rows, columns) => {
            parts.extend([titled(&findings.baseline), grid(voice, findings, rows, columns)])
        }
        Question::Balance(query) => {
            parts.push(side_by_side(voice, findings, findings.variants.iter()));
            parts.push(voice.balance(query, findings.side, findings.balance));
        }
    }
    parts.push(say!(l, "sim-how-to-watch"));
    parts.join("\n\n")
}

fn in_full(voice: Voice, finding: &Finding) -> String {
    [outcomes(voice, finding), fighters(voice, &finding.report), positions(voice, &finding.report)]
        .join("\n\n")
}

fn outcomes(voice: Voice, Finding { report, change, .. }: &Finding) -> String {
    let l = voice.language;
    let mut heading = vec![
        say!(l, "sim-winner"),
        say!(l, "sim-battles"),
        say!(l, "sim-share"),
        say!(l, "sim-interval"),
        say!(l, "sim-examples"),
    ];
    heading.extend(change.as_ref().map(|_| say!(l, "sim-change")));
    let mut rows = vec![heading];
    for ending in &report.endings {
        let share = report.share(ending.battles);
        let examples: Vec<_> = ending.examples.iter().take(3).map(ToString::to_string).collect();
        let mut row = vec![
            voice.sim_outcome(ending.outcome),
            ending.battles.to_string(),
            voice.sim_share(share.value),
            voice.sim_interval(share),
            examples.join(", "),
        ];
        row.extend(change.as_ref().map(|change| voice.sim_change(change.of(ending.outcome))));
        rows.push(row);
    }

    let mut lines = vec![table(rows, 1..4)];
    lines.extend(voice.sim_rounds(report));
    if let Some(change) = change {
        lines.push(say!(l, "sim-rounds-change", change = voice.sim_rounds_change(change.rounds())));
    }
    if report.stalled > 0 {
        lines.push(say!(l, "sim-stalled", battles = report.stalled));
    }
    lines.join("\n")
}

fn fighters(voice: Voice, report: &Report) -> String {
    const MEASURES: [Measure; 5] = [
        Measure::Blows,
        Measure::Hits,
        Measure::DamageDealt,
        Measure::DamageTaken,
        Measure::Felled,
    ];
    let l = voice.language;
    let mut heading = vec![say!(l, "sim-fighter"), say!(l, "sim-standing"), say!(l, "sim-alive")];
    heading.extend(MEASURES.map(|measure| l.term(measure)));
    heading.push(say!(l, "sim-maneuvers"));
    let row = |(index, totals): (usize, &FighterTotals)| {
        let mut row = vec![voice.fighter(FighterId(index))];
        row.extend(
            [totals.stood, totals.survived].map(|it| voice.sim_share(report.share(it).value)),
        );
        row.extend(MEASURES.map(|measure| l.decimals(report.mean(totals.summary[measure]), 1)));
        row.push(voice.sim_maneuvers(totals, MANEUVERS_SHOWN));
        row
    };
    table(once(heading).chain(report.fighters.iter().enumerate().map(row)), 1..8)
}

fn positions(voice: Voice, report: &Report) -> String {
    let l = voice.language;
    let heading =
        once(say!(l, "sim-fighter")).chain(Measure::OF_POSITION.map(|measure| l.term(measure)));
    let row = |(index, totals): (usize, &FighterTotals)| {
        let means =
            Measure::OF_POSITION.map(|measure| l.decimals(report.mean(totals.summary[measure]), 2));
        once(voice.fighter(FighterId(index))).chain(means).collect()
    };
    table(once(heading.collect()).chain(report.fighters.iter().enumerate().map(row)), 1..)
}

/// A line for the set-up as it is and for each of `variants`, with the followed side's wins.
fn side_by_side<'a>(
    voice: Voice,
    findings: &'a Findings,
    variants: impl Iterator<Item = &'a Finding>,
) -> String {
    let l = voice.language;
    let mut heading = vec![
        say!(l, "sim-variant"),
        say!(l, "trial-wins-of", side = voice.side(findings.side)),
        say!(l, "sim-interval"),
        say!(l, "sim-mean-rounds"),
    ];
    if findings.variants.iter().any(|finding| finding.change.is_some()) {
        heading.push(say!(l, "sim-change"));
    }
    let row = |finding: &Finding| {
        let wins = findings.wins(finding);
        vec![
            voice.settings(&finding.variant.settings),
            voice.sim_share(wins.value),
            voice.sim_interval(wins),
            l.decimals(finding.report.mean_rounds().value, 2),
            findings.change(finding).map(|change| voice.sim_change(change)).unwrap_or_default(),
        ]
    };
    table(once(heading).chain(once(&findings.baseline).chain(variants).map(row)), 1..4)
}

fn on_the_map(voice: Voice, findings: &Findings, cells: &[(Cell, &Finding)]) -> String {
    let shares = cells.iter().map(|&(cell, finding)| (cell, findings.wins(finding).value));
    let title = say!(voice.language, "sim-cells-key", side = voice.side(findings.side));
    let noise = voice.sim_noise(findings.variants.iter().map(|finding| findings.wins(finding)));
    let best =
        side_by_side(voice, findings, cells.iter().take(BEST_CELLS).map(|&(_, finding)| finding));
    format!("{title}\n{}\n{noise}\n\n{best}", with_tenths(&voice.scene.field.map, shares))
}

fn grid(voice: Voice, findings: &Findings, rows: &Axis, columns: &Axis) -> String {
    let l = voice.language;
    let heading = once(String::new())
        .chain(columns.values.iter().map(|&it| voice.knob_value(columns.knob, it) + " "));
    let cell = |finding| {
        let beyond_noise = findings.change(finding).is_some_and(|change| change.is_beyond_noise());
        voice.sim_share(findings.wins(finding).value) + if beyond_noise { "*" } else { " " }
    };
    let lines = rows.values.iter().zip(findings.variants.chunks(columns.values.len()));
    let lines = lines.map(|(&value, row)| {
        once(voice.knob_value(rows.knob, value)).chain(row.iter().map(cell)).collect()
    });
    [
        say!(
            l,
            "sim-grid",
            side = voice.side(findings.side),
            rows = voice.knob(rows.knob),
            columns = voice.knob(columns.knob)
        ),
        table(once(heading.collect()).chain(lines), ..),
        say!(l, "sim-grid-key"),
    ]
    .join("\n")
}
