//! `zephyrus run`: the file's rounds, then the computer's, and the story.

use super::{
    args::{Format, RunArgs, SetupArgs},
    console::{Console, Failure, Status},
};
use crate::{
    chronicle::{Voice, json, text},
    play::{self, script},
    rules::Round,
};

pub fn run(args: &RunArgs, setup: &SetupArgs, console: &Console) -> Result<Status, Failure> {
    let scenario = setup.open(&args.file, console.language)?;
    let last = args.rounds.map(|rounds| Round(rounds.try_into().unwrap_or(i32::MAX)));
    let mut battle = scenario.battle();
    for round in scenario.rounds.iter().take(last.map_or(usize::MAX, |last| last.0 as usize)) {
        script::play_round(&mut battle, round, &mut |_| {})
            .map_err(|problem| scenario.blame(problem))?;
    }
    play::play_out(&mut battle, &scenario.control, last);

    let voice = Voice::new(&scenario, console.language);
    console.print(&match args.format {
        Format::Text => text::battle(voice, battle.events(), battle.scene()),
        Format::Json => {
            format!("{:#}", json::battle(voice, battle.events(), battle.scene(), battle.outcome()))
        }
    })?;
    Ok(Status::Done)
}
