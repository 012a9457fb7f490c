//! `zephyrus simulate`: many battles from a set-up, or from variants of it.

use std::{
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    args::SetupArgs,
    console::{CliError, CliStatus, Console},
    setup::{split_pair, usage_error},
};
use crate::{
    chronicle::Voice,
    lab::{
        batch::{Batch, Progress, Run, Study},
        knob::{Knob, KnobDomain, KnobValue},
        output::{self, LabelledResult, csv},
    },
    language::{Language, say},
    scenario::{Scenario, write},
};

const MAX_VARIANTS: usize = 101;
const REDRAW: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct SimulateArgs {
    file: PathBuf,
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU32>,
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "KNOB=VALUE")]
    set: Vec<String>,
    #[arg(long, value_name = "KNOB=VALUE", conflicts_with = "sweep")]
    versus: Vec<String>,
    #[arg(long, value_name = "KNOB=VALUES")]
    sweep: Option<String>,
    #[arg(long = "battle", value_name = "N", conflicts_with_all = ["versus", "sweep", "json", "csv"])]
    one_battle: Option<NonZeroU32>,
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    #[arg(long)]
    csv: bool,
}

type KnobSettings = Vec<(Knob, KnobValue)>;

pub fn simulate(
    args: &SimulateArgs,
    setup: &SetupArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    let l = console.language;
    let scenario = setup.open(&args.file, l)?;
    let scenario = with_settings(&scenario, &settings("--set", &args.set, &scenario, l)?)?;
    if let Some(run) = args.one_battle {
        let text = write::text(&Run(run.get()).scenario(&scenario).file);
        console.print(text.ok_or_else(|| say!(l, "save-too-large"))?.trim_end())?;
        return Ok(CliStatus::Done);
    }

    let plan = match &args.sweep {
        Some(flag) => sweep(flag, &scenario, l)?,
        None if args.versus.is_empty() => vec![Vec::new()],
        None => vec![Vec::new(), settings("--versus", &args.versus, &scenario, l)?],
    };
    let variants = plan.iter().map(|settings| with_settings(&scenario, settings));
    let variants = variants.collect::<Result<Vec<_>, _>>()?;
    let runs = args.runs.map_or(Batch::default().runs, NonZeroU32::get);
    let study = study_with_progress(Batch { runs, threads: args.threads }, &variants);
    if study.runs() < runs {
        console.notice(&say!(l, "sim-interrupted", done = study.runs(), runs = runs));
    }

    let results = plan.iter().zip(&study.variants);
    let results: Vec<_> =
        results.map(|(settings, variant)| LabelledResult { settings, variant }).collect();
    console.print(&args.render(Voice::new(&scenario, l), &results)?)?;
    Ok(CliStatus::Done)
}

impl SimulateArgs {
    fn render(&self, voice: Voice, results: &[LabelledResult]) -> Result<String, CliError> {
        if self.json {
            Ok(format!("{:#}", output::json(voice, results)))
        } else if self.csv {
            let table = csv::study(voice, results)
                .map_err(|error| say!(voice.language, "cannot-print", cause = error.to_string()))?;
            // Printing supplies the last line feed.
            Ok(String::from_utf8_lossy(&table).trim_end_matches('\n').to_owned())
        } else {
            Ok(output::text(voice, results))
        }
    }
}

/// Runs the study until it ends or Ctrl-C is pressed, with a progress bar if there is a terminal.
fn study_with_progress(batch: Batch, variants: &[Scenario]) -> Study {
    let progress = Arc::new(Progress::default());
    let interrupted = Arc::clone(&progress);
    // If the handler cannot be installed, Ctrl-C ends the program as usual.
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}");
    let bar = ProgressBar::new(batch.runs.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));

    let (running, ended) = mpsc::channel::<()>();
    let bar = &bar;
    let progress = &*progress;
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REDRAW) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position(progress.done());
            }
            bar.finish_and_clear();
        });
        // Dropping the sender when the study returns, or panics, stops the bar's thread.
        let _running = running;
        batch.study(&variants.iter().collect::<Vec<_>>(), progress)
    })
}

fn with_settings(
    scenario: &Scenario,
    settings: &[(Knob, KnobValue)],
) -> Result<Scenario, CliError> {
    let apply =
        |scenario: Scenario, &(knob, value): &(Knob, KnobValue)| knob.apply(&scenario, value);
    Ok(settings.iter().try_fold(scenario.clone(), apply)?)
}

fn settings(
    flag: &str,
    pairs: &[String],
    scenario: &Scenario,
    l: Language,
) -> Result<KnobSettings, CliError> {
    let setting = |pair: &String| {
        let (knob, value) = split_pair(flag, "KNOB=VALUE", pair, l)?;
        let setting = Knob::parse(scenario, knob).and_then(|knob| Ok((knob, knob.read(value)?)));
        setting.map_err(|fault| usage_error(flag, &fault, l))
    };
    pairs.iter().map(setting).collect()
}

/// `KNOB=A,B,C`, `KNOB=FROM..TO`, `KNOB=FROM..TO:STEP`, or a bare knob for all its choices.
fn sweep(flag: &str, scenario: &Scenario, l: Language) -> Result<Vec<KnobSettings>, CliError> {
    let bad_value = |fault| usage_error("--sweep", &fault, l);
    let malformed = || CliError::from(say!(l, "sim-bad-sweep", found = flag, most = MAX_VARIANTS));
    let (name, listed) = flag.rsplit_once('=').unwrap_or((flag, ""));
    let knob = Knob::parse(scenario, name.trim()).map_err(bad_value)?;
    let read = |text: &str| knob.read(text.trim()).map_err(bad_value);

    let values: Vec<_> = match (listed.split_once(".."), knob.domain()) {
        (None, KnobDomain::Choices(all)) if listed.is_empty() => all,
        (None, _) if listed.is_empty() => return Err(malformed()),
        (None, _) => listed.split(',').map(read).collect::<Result<_, _>>()?,
        (Some((from, rest)), _) => {
            let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
            let step = step.trim().parse().map(NonZeroUsize::get);
            let (KnobValue::Number(from), KnobValue::Number(to), Ok(step)) =
                (read(from)?, read(to)?, step)
            else {
                return Err(malformed());
            };
            (from..=to).step_by(step).map(KnobValue::Number).collect()
        }
    };
    if !(2..=MAX_VARIANTS).contains(&values.len()) {
        return Err(malformed());
    }
    Ok(values.into_iter().map(|value| vec![(knob, value)]).collect())
}
