//! `zephyrus simulate`: many battles from a set-up, or from variants of it.

use std::{num::NonZeroUsize, path::PathBuf};

use super::{
    args::SetupArgs,
    console::{CliError, CliStatus, Console},
    number::whole_number,
    progress::with_progress_bar,
    setup::{knob_settings, side_named, usage_error, with_set_flags},
};
use crate::{
    chronicle::Voice,
    lab::{
        balance::BalanceQuery,
        batch::{Batch, Run},
        experiment::{Experiment, Findings, Question},
        knob::{Axis, AxisError, Knob},
        output::{self, csv},
    },
    language::{Language, say},
    scenario::{Scenario, write},
};

#[derive(clap::Args)]
pub struct SimulateArgs {
    pub file: PathBuf,
    #[arg(long, value_name = "N", value_parser = whole_number(1..=u32::MAX))]
    runs: Option<u32>,
    #[arg(long, value_name = "N", value_parser = whole_number(1..=usize::MAX))]
    threads: Option<usize>,
    #[arg(long, value_name = "KNOB=VALUE")]
    set: Vec<String>,
    #[arg(long, value_name = "KNOB=VALUE", conflicts_with_all = ["sweep", "balance"])]
    versus: Vec<String>,
    #[arg(long, value_name = "KNOB=VALUES", conflicts_with = "balance")]
    sweep: Vec<String>,
    #[arg(long, value_name = "KNOB")]
    balance: Option<String>,
    #[arg(long, value_name = "SIDE")]
    side: Option<String>,
    #[arg(long, value_name = "N", requires = "balance", value_parser = whole_number(1..=99_u8))]
    share: Option<u8>,
    #[arg(long = "battle", value_name = "N", value_parser = whole_number(1..=u32::MAX))]
    #[arg(conflicts_with_all = ["versus", "sweep", "balance", "json", "csv", "maps"])]
    one_battle: Option<u32>,
    #[arg(long, conflicts_with = "csv")]
    maps: bool,
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    #[arg(long)]
    csv: bool,
}

pub fn simulate(
    args: &SimulateArgs,
    setup: &SetupArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    let l = console.language;
    let scenario = with_set_flags(setup.open(&args.file, console)?, &args.set, l)?;
    if let Some(run) = args.one_battle {
        let text = write::text(&Run(run).scenario(&scenario).file);
        console.print(text.ok_or_else(|| say!(l, "save-too-large"))?.trim_end())?;
        return Ok(CliStatus::Done);
    }

    let question = args.question(&scenario, l)?;
    let side = match &args.side {
        Some(typed) => side_named("--side", typed, &scenario, l)?,
        None => question.usual_side(&scenario),
    };
    let runs = args.runs.unwrap_or(question.usual_runs());
    let batch = Batch { runs, threads: args.threads.and_then(NonZeroUsize::new) };
    let flag = if args.versus.is_empty() { "--sweep" } else { "--versus" };
    let experiment = Experiment::new(&scenario, question, side, batch)
        .map_err(|fault| usage_error(flag, &fault, l))?;
    let findings = with_progress_bar(|progress| experiment.run(progress));
    let done = findings.baseline.report.runs;
    if done < runs {
        console.notice(&say!(l, "sim-interrupted", done = done, runs = runs));
    }
    console.print(&args.render(Voice::new(&scenario, l), &findings)?)?;
    Ok(CliStatus::Done)
}

impl SimulateArgs {
    fn question(&self, scenario: &Scenario, l: Language) -> Result<Question, CliError> {
        if let Some(flag) = &self.balance {
            let share = f64::from(self.share.unwrap_or(50)) / 100.0;
            return balance(flag, share, scenario, l).map(Question::Balance);
        }
        let axes = self.sweep.iter().map(|flag| axis(flag, scenario, l));
        match &axes.collect::<Result<Vec<_>, _>>()?[..] {
            [] if self.versus.is_empty() => Ok(Question::AsItIs),
            [] => knob_settings("--versus", &self.versus, scenario, l).map(Question::Compare),
            [axis] => Ok(Question::Sweep(axis.clone())),
            [rows, columns] if Question::is_grid(rows, columns) => {
                Ok(Question::Grid(rows.clone(), columns.clone()))
            }
            _ => Err(say!(l, "sim-too-many-sweeps", most = Question::LARGEST_GRID).into()),
        }
    }

    fn render(&self, voice: Voice, findings: &Findings) -> Result<String, CliError> {
        if self.json {
            Ok(format!("{:#}", output::json(voice, findings)))
        } else if self.csv {
            let table = csv::study(voice, findings)
                .map_err(|error| say!(voice.language, "cannot-print", cause = error.to_string()))?;
            // Printing supplies the last line feed.
            Ok(String::from_utf8_lossy(&table).trim_end_matches('\n').to_owned())
        } else {
            let mut text = output::text(voice, findings);
            if self.maps {
                text += &format!("\n\n{}", output::maps(voice, &findings.baseline.report));
            }
            Ok(text)
        }
    }
}

fn axis(flag: &str, scenario: &Scenario, l: Language) -> Result<Axis, CliError> {
    Axis::parse(scenario, flag).map_err(|error| match error {
        AxisError::Value(fault) => usage_error("--sweep", &fault, l),
        AxisError::Malformed => {
            say!(l, "sim-bad-sweep", found = flag, most = Axis::MOST_VALUES).into()
        }
    })
}

/// `KNOB` or `KNOB=FROM..TO`.
fn balance(
    flag: &str,
    share: f64,
    scenario: &Scenario,
    l: Language,
) -> Result<BalanceQuery, CliError> {
    let bad_value = |fault| usage_error("--balance", &fault, l);
    let malformed = || CliError::from(say!(l, "sim-bad-balance", found = flag));
    let (name, range) = flag.rsplit_once('=').unwrap_or((flag, ""));
    let knob = Knob::parse(scenario, name.trim()).map_err(bad_value)?;
    let ends = match range.split_once("..") {
        Some((from, to)) => {
            Some([knob.read(from).map_err(bad_value)?, knob.read(to).map_err(bad_value)?])
        }
        None if range.is_empty() => None,
        None => return Err(malformed()),
    };
    BalanceQuery::new(scenario, knob, ends, share).ok_or_else(malformed)
}
