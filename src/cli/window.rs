//! `zephyrus [FILE]`: opens the window, where there can be one.

use super::{
    args::{SetupArgs, WindowArgs},
    console::{CliError, CliStatus, Console},
};
use crate::{
    campaign::Campaign,
    scenario::{Scenario, bundled},
};

/// With no file it opens on the start screen, unless a flag asks for a battle.
pub fn open(args: WindowArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let flagged = setup.seed.is_some() || !setup.rule.is_empty() || !setup.control.is_empty();
    let file = args.file.as_deref().or(flagged.then_some(bundled::DEFAULT.as_ref()));
    let campaign = file.filter(|file| Campaign::is_at(file)).map(Campaign::open).transpose()?;
    let scenario =
        file.filter(|_| campaign.is_none()).map(|file| setup.open(file, console)).transpose()?;
    show(scenario, campaign, args, console)
}

#[cfg(feature = "gui")]
fn show(
    scenario: Option<Scenario>,
    campaign: Option<Campaign>,
    args: WindowArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    use crate::ui::{self, FirstScreen, LaunchOptions};

    let l = console.language;
    let options = LaunchOptions {
        first: match (scenario, campaign) {
            (Some(scenario), _) => FirstScreen::Battle(ui::new_session(scenario)?.into()),
            (None, Some(campaign)) => FirstScreen::Campaign(campaign),
            (None, None) => FirstScreen::Start,
        },
        language: args.lang.is_some().then_some(l),
        screenshot: args.screenshot,
    };
    ui::run(options).map(|()| CliStatus::Done).map_err(|error| error.explain(l).into())
}

#[cfg(not(feature = "gui"))]
fn show(
    _: Option<Scenario>,
    _: Option<Campaign>,
    _: WindowArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    Err(crate::language::say!(console.language, "no-window-built").into())
}
