//! `zephyrus [FILE]`: opens the window, where there can be one.

use super::{
    args::{SetupArgs, WindowArgs},
    console::{CliError, CliStatus, Console},
};
use crate::scenario::{Scenario, bundled};

/// With no file it opens on the start screen, unless a flag asks for a battle.
pub fn open(args: WindowArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let flagged = setup.seed.is_some() || !setup.rule.is_empty() || !setup.control.is_empty();
    let file = args.file.as_deref().or(flagged.then_some(bundled::DEFAULT.as_ref()));
    let scenario = file.map(|file| setup.open(file, console)).transpose()?;
    show(scenario, args, console)
}

#[cfg(feature = "gui")]
fn show(
    scenario: Option<Scenario>,
    args: WindowArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    use crate::ui::{self, LaunchOptions};

    let l = console.language;
    let options = LaunchOptions {
        session: scenario.map(ui::new_session).transpose()?,
        language: args.lang.is_some().then_some(l),
        screenshot: args.screenshot,
    };
    ui::run(options).map(|()| CliStatus::Done).map_err(|error| error.explain(l).into())
}

#[cfg(not(feature = "gui"))]
fn show(_: Option<Scenario>, _: WindowArgs, console: &Console) -> Result<CliStatus, CliError> {
    Err(crate::language::say!(console.language, "no-window-built").into())
}
