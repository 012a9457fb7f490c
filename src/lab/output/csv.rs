//! An experiment's findings as one CSV table, with a row for each outcome and each fighter.

use strum::IntoEnumIterator;

use super::Voice;
use crate::{
    lab::{
        batch::{FighterTotals, OutcomeCount, Report},
        experiment::{Finding, Findings},
        stats::Estimate,
        summary::Measure,
    },
    language::{Language, say},
    rules::{Fighter, OrderKind},
};

/// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COMMON: [&str; 5] = ["variant", "winner", "fighter", "runs", "mean-rounds"];
const OF_AN_OUTCOME: [&str; 8] =
    ["battles", "share", "low", "high", "change", "change-low", "change-high", "is-beyond-noise"];
const OF_A_FIGHTER: [&str; 3] = ["side", "standing", "alive"];

#[derive(Clone)]
enum CsvField {
    Empty,
    Text(String),
    Count(u32),
    Number(f64),
}

/// With the decimal mark and the separator that spreadsheets expect in the voice's language.
pub fn study(voice: Voice, findings: &Findings) -> Result<Vec<u8>, csv::Error> {
    let l = voice.language;
    let all_totals = || findings.all().flat_map(|finding| &finding.report.fighters);
    let was_given =
        |&kind: &OrderKind| all_totals().any(|fighter_totals| fighter_totals.orders(kind) > 0);
    let kinds: Vec<_> = OrderKind::iter().filter(was_given).collect();
    let columns = COMMON.iter().chain(&OF_AN_OUTCOME).chain(&OF_A_FIGHTER);
    let heading = columns.map(|column| l.message(&format!("sim-{column}"), None));
    let heading = heading.chain(Measure::iter().map(|measure| l.term(measure)));
    let heading: Vec<_> = heading.chain(kinds.iter().map(|&kind| l.term(kind))).collect();

    let mut writer = csv::WriterBuilder::new()
        .delimiter(say!(l, "sim-csv-separator").bytes().next().unwrap_or(b','))
        .quote_style(csv::QuoteStyle::Never)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(heading.iter().map(|column| quoted(column)))?;
    for finding in findings.all() {
        let report = &finding.report;
        let mut write = |[winner, fighter]: [CsvField; 2], numbers: Vec<CsvField>| {
            let runs = CsvField::Count(report.runs);
            let rounds = report.mean_rounds().value;
            let name = CsvField::Text(voice.settings(&finding.variant.settings));
            let mut row = vec![name, winner, fighter, runs, CsvField::Number(rounds)];
            row.extend(numbers);
            row.resize(heading.len(), CsvField::Empty);
            writer.write_record(row.into_iter().map(|field| field.into_text(l)))
        };
        for ending in &report.endings {
            let winner = CsvField::Text(voice.sim_outcome(ending.outcome));
            write([winner, CsvField::Empty], outcome(l, finding, ending))?;
        }
        for (it, fighter_totals) in voice.scene.fighters.iter().zip(&report.fighters) {
            let name = CsvField::Text(voice.fighter(it.id));
            write([CsvField::Empty, name], fighter(voice, report, it, fighter_totals, &kinds))?;
        }
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn outcome(l: Language, finding: &Finding, ending: &OutcomeCount) -> Vec<CsvField> {
    let estimate = |Estimate { value, low, high }| [value, low, high].map(CsvField::Number);
    let mut fields = vec![CsvField::Count(ending.battles)];
    fields.extend(estimate(finding.report.share(ending.battles)));
    if let Some(difference) = &finding.change {
        let change = difference.of(ending.outcome);
        let beyond = change.is_beyond_noise();
        fields.extend(estimate(change));
        fields.push(CsvField::Text(if beyond {
            say!(l, "knob-is-true")
        } else {
            say!(l, "knob-is-false")
        }));
    }
    fields
}

fn fighter(
    voice: Voice,
    report: &Report,
    fighter: &Fighter,
    fighter_totals: &FighterTotals,
    kinds: &[OrderKind],
) -> Vec<CsvField> {
    let ended = [fighter_totals.stood, fighter_totals.survived].map(u64::from);
    let totals =
        ended.into_iter().chain(Measure::iter().map(|measure| fighter_totals.summary[measure]));
    let totals = totals.chain(kinds.iter().map(|&kind| fighter_totals.orders(kind)));
    let mut fields = vec![CsvField::Empty; OF_AN_OUTCOME.len()];
    fields.push(CsvField::Text(voice.side(fighter.side())));
    fields.extend(totals.map(|total| CsvField::Number(report.mean(total))));
    fields
}

impl CsvField {
    fn into_text(self, language: Language) -> String {
        match self {
            Self::Empty => String::new(),
            // The apostrophe keeps a spreadsheet from running a name as a formula.
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
                quoted(&format!("'{text}"))
            }
            Self::Text(text) => quoted(&text),
            Self::Count(count) => count.to_string(),
            Self::Number(number) => language.decimals(number, 4),
        }
    }
}

/// Quotes text that holds either language's separator, so that a spreadsheet which splits at the
/// other one cannot find a formula in it. The `csv` crate would quote only for its own.
fn quoted(text: &str) -> String {
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}
