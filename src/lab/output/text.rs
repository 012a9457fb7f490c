//! A study as tables for a terminal.

use super::{LabelledResult, Voice};
use crate::{
    lab::batch::{FighterTotals, Report, VariantResult},
    language::say,
    rules::FighterId,
};

/// A fighter's rarer orders are left to the CSV and the JSON.
const MANEUVERS_SHOWN: usize = 4;
/// With more variants than this, the tables of fighters are left out.
const MAX_IN_FULL: usize = 2;

pub fn text(voice: Voice, results: &[LabelledResult]) -> String {
    let l = voice.language;
    let runs = results.first().map_or(0, |result| result.variant.report.runs);
    let mut parts = vec![say!(l, "sim-heading", title = voice.title(), runs = runs)];
    for (index, &LabelledResult { settings, variant }) in results.iter().enumerate() {
        let table = outcomes(voice, variant, index > 0);
        if results.len() > 1 {
            parts.push(format!("{}\n{table}", voice.settings(settings)));
        } else {
            parts.push(table);
        }
        if results.len() <= MAX_IN_FULL {
            parts.push(fighters(voice, &variant.report));
        }
    }
    parts.push(say!(l, "sim-how-to-watch"));
    parts.join("\n\n")
}

fn outcomes(
    voice: Voice,
    VariantResult { report, difference }: &VariantResult,
    compared: bool,
) -> String {
    let l = voice.language;
    let mut heading = vec![
        say!(l, "sim-winner"),
        say!(l, "sim-battles"),
        say!(l, "sim-share"),
        say!(l, "sim-interval"),
        say!(l, "sim-examples"),
    ];
    if compared {
        heading.push(say!(l, "sim-change"));
    }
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
        if compared {
            row.push(voice.sim_change(difference.of(ending.outcome)));
        }
        rows.push(row);
    }

    let mut lines = vec![table(&rows, 1..4)];
    lines.extend(voice.sim_rounds(report));
    if compared {
        let change = voice.sim_rounds_change(difference.rounds());
        lines.push(say!(l, "sim-rounds-change", change = change));
    }
    if report.stalled > 0 {
        lines.push(say!(l, "sim-stalled", battles = report.stalled));
    }
    lines.join("\n")
}

fn fighters(voice: Voice, report: &Report) -> String {
    let l = voice.language;
    let heading = vec![
        say!(l, "sim-fighter"),
        say!(l, "sim-standing"),
        say!(l, "sim-alive"),
        say!(l, "sim-blows"),
        say!(l, "sim-hits"),
        say!(l, "sim-dealt"),
        say!(l, "sim-taken"),
        say!(l, "sim-felled"),
        say!(l, "sim-maneuvers"),
    ];
    let row = |(index, fighter_totals): (usize, &FighterTotals)| {
        let shares =
            [fighter_totals.stood, fighter_totals.survived].map(|it| report.share(it).value);
        let totals = [
            fighter_totals.blows,
            fighter_totals.hits,
            fighter_totals.dealt,
            fighter_totals.taken,
            fighter_totals.felled,
        ];
        let mut row = vec![voice.fighter(FighterId(index))];
        row.extend(shares.map(|share| voice.sim_share(share)));
        row.extend(totals.map(|total| l.decimals(report.mean(total), 1)));
        row.push(voice.sim_maneuvers(fighter_totals, MANEUVERS_SHOWN));
        row
    };
    let rows = report.fighters.iter().enumerate().map(row);
    table(&std::iter::once(heading).chain(rows).collect::<Vec<_>>(), 1..8)
}

/// Aligns the columns. Those in `numeric` are aligned to the right.
fn table(rows: &[Vec<String>], numeric: std::ops::Range<usize>) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if numeric.contains(&column) {
                format!("{cell:>width$}")
            } else {
                format!("{cell:width$}")
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
