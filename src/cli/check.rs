//! `zephyrus check`: one line a file, and a count.

use std::path::Path;

use super::{
    args::{CheckArgs, SetupArgs},
    console::{CliError, CliStatus, Console},
};
use crate::{
    campaign::Campaign,
    lab::{check, output::checks},
    language::{printable, say},
};

pub fn check(
    args: &CheckArgs,
    setup: &SetupArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    let language = console.language;
    // Check the flags first, so that a bad one is reported once and not for every file.
    setup.rules(language)?;
    let files: Vec<_> = args.path.iter().flat_map(|path| check::files_under(path)).collect();

    let mut worst = CliStatus::Done;
    let mut passed = 0;
    for file in &files {
        let name = printable(&file.to_string_lossy());
        match failures(file, setup, console) {
            Ok(failures) if failures.is_empty() => {
                passed += 1;
                console.print(&say!(language, "check-passed", file = name))?;
            }
            Ok(failures) => {
                worst = worst.max(CliStatus::CheckFailed);
                console.print(&say!(
                    language,
                    "check-failed",
                    file = name,
                    failures = failures.join("; ")
                ))?;
            }
            Err(failure) => {
                console.print(&say!(language, "check-bad", file = name))?;
                worst = console.report(&failure);
            }
        }
    }
    if files.is_empty() {
        let paths: Vec<_> = args.path.iter().map(|path| path.to_string_lossy()).collect();
        worst = console.report(&say!(language, "check-no-files", paths = paths.join(", ")).into());
    }
    // Never translated, since scripts read it.
    console.print(&format!("{passed} passed, {} failed", files.len() - passed))?;
    Ok(worst)
}

/// The expectations of a file that do not hold. A campaign has none, and need only be sound.
fn failures(file: &Path, setup: &SetupArgs, console: &Console) -> Result<Vec<String>, CliError> {
    if Campaign::is_at(file) {
        Campaign::open(file)?;
        return Ok(Vec::new());
    }
    let scenario = setup.open(file, console)?;
    Ok(checks::failures(&scenario, &check::failures(&scenario)?, console.language))
}
