//! `zephyrus [FILE]`: opens the window, where there can be one.

use super::{
    args::{SetupArgs, WindowArgs},
    console::{Console, Failure, Status},
};
use crate::{language::say, scenario::bundled};

pub fn open(args: WindowArgs, setup: &SetupArgs, console: &Console) -> Result<Status, Failure> {
    let file = args.file.as_deref().unwrap_or(bundled::DEFAULT.as_ref());
    let scenario = setup.open(file, console.language)?;
    show(scenario, args, console)
}

fn show(_: crate::scenario::Scenario, _: WindowArgs, console: &Console) -> Result<Status, Failure> {
    Err(say!(console.language, "no-window-built").into())
}
