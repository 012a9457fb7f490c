//! `zephyrus skirmish`: a made-up fight, as a scenario.

use clap::{ValueEnum, builder::PossibleValue};

use super::{
    args::SetupArgs,
    console::{CliError, CliStatus, Console},
    number::whole_number,
    progress::with_progress_bar,
};
use crate::{
    language::say,
    rules::Seed,
    scenario::{Scenario, write},
    skirmish::{Challenge, MOST_FIGHTERS, SkirmishRequest},
};

#[derive(clap::Args)]
pub struct SkirmishArgs {
    #[arg(long, default_value = "4", value_name = "N", value_parser = whole_number(1..=MOST_FIGHTERS))]
    fighters: usize,
    #[arg(long, default_value = "fair", ignore_case = true, value_name = "easy|fair|hard")]
    difficulty: Challenge,
}

impl ValueEnum for Challenge {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Fair, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let portuguese: &[_] = match self {
            Self::Easy => &["fácil", "facil"],
            Self::Fair => &["justa"],
            Self::Hard => &["difícil", "dificil"],
        };
        Some(PossibleValue::new(<&str>::from(self)).aliases(portuguese))
    }
}

/// `--seed` picks the fight, and not its dice. `--rule` and `--control` apply once it is balanced.
pub fn skirmish(
    args: &SkirmishArgs,
    setup: &SetupArgs,
    console: &Console,
) -> Result<CliStatus, CliError> {
    let l = console.language;
    setup.rules(l)?;
    let request = SkirmishRequest {
        seed: Seed(setup.seed.unwrap_or_default()),
        fighters: args.fighters,
        challenge: args.difficulty,
        ..SkirmishRequest::default()
    };
    let file = with_progress_bar(|progress| request.generate(progress))
        .ok_or_else(|| say!(l, "skirmish-stopped"))?;
    let scenario = SetupArgs { seed: None, ..setup.clone() }
        .apply(Scenario::from_file("skirmish", file)?, l)?;
    console.print(write::text(&scenario.file).unwrap_or_default().trim_end())?;
    Ok(CliStatus::Done)
}
