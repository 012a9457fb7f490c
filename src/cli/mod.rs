//! The command line: arguments in, text out.

mod args;
mod campaign;
mod check;
mod console;
mod import;
mod number;
mod odds;
mod progress;
mod run;
mod setup;
mod simulate;
mod skirmish;
mod usage;
mod window;

use std::process::ExitCode;

use args::{Args, CliCommand};
use console::{CliError, CliStatus, Console};

use crate::{
    chronicle::Voice,
    language::say,
    scenario::{Scenario, bundled, write},
};

/// The whole `zephyrus` program, on the arguments of this process.
pub fn run_program() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = Console::new(args::language_of(&arguments));
    let status = match usage::parse(&arguments, console.language) {
        Ok(args) => execute_into_file(args, &console),
        Err(usage::ParseExit::Help(text)) => console.print(&text).map(|()| CliStatus::Done),
        Err(usage::ParseExit::UsageError(text)) => Err(CliError::Message(text)),
    };
    ExitCode::from(status.unwrap_or_else(|failure| console.report(&failure)) as u8)
}

/// Sends the result to the file of `--out`, if there is one.
fn execute_into_file(mut args: Args, console: &Console) -> Result<CliStatus, CliError> {
    let Some(out) = args.out.take() else { return execute(args, console) };
    if args.command.iter().flat_map(CliCommand::files).any(|file| write::is_same_file(file, &out)) {
        return Err(say!(
            console.language,
            "usage-out-is-used",
            file = out.to_string_lossy().as_ref()
        )
        .into());
    }
    console.redirected(&out, || execute(args, console))
}

fn execute(args: Args, console: &Console) -> Result<CliStatus, CliError> {
    let setup = args.setup;
    match args.command {
        None => window::open(args.window, &setup, console),
        Some(CliCommand::List) => list(console),
        Some(CliCommand::Run(args)) => run::run(&args, &setup, console),
        Some(CliCommand::Check(args)) => check::check(&args, &setup, console),
        Some(CliCommand::Import(args)) => import::import(&args, console),
        Some(CliCommand::Odds(args)) => odds::odds(&args, &setup, console),
        Some(CliCommand::Skirmish(args)) => skirmish::skirmish(&args, &setup, console),
        Some(CliCommand::Campaign(args)) => campaign::campaign(&args, &setup, console),
        Some(CliCommand::Simulate(args)) => simulate::simulate(&args, &setup, console),
    }
}

fn list(console: &Console) -> Result<CliStatus, CliError> {
    let width = bundled::all().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, text) in bundled::all() {
        let scenario = Scenario::parse(name, text)?;
        console.print(&format!(
            "{name:width$}  {}",
            Voice::new(&scenario, console.language).title()
        ))?;
    }
    Ok(CliStatus::Done)
}
