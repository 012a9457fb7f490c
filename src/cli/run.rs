//! `zephyrus run`: the file's rounds, then the computer's, and the story.

use std::path::Path;

use super::{
    args::{OutputFormat, RunArgs, SetupArgs},
    console::{CliError, CliStatus, Console},
    setup::side_named,
};
use crate::{
    chronicle::{Voice, json, post},
    combat::{Battle, LogEntry},
    language::{IoFault, Language, say},
    play::{self, Opening, Save},
    rules::{Round, SideId},
    scenario::{Scenario, write},
};

pub fn run(args: &RunArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let scenario = setup.open(&args.file, console)?;
    let audience = audience(args, &scenario, console.language)?;
    let last =
        args.only_round.or(args.rounds).map(|rounds| Round(rounds.try_into().unwrap_or(i32::MAX)));
    if let Some(path) = &args.save {
        check_save(path, &args.file, &scenario, last, console.language)?;
    }
    let opening = Opening::of(&scenario);
    if let Some(divergence) = &opening.divergence {
        console.notice(&divergence.notice(console.language));
    }
    let mut transcript = args.save.is_some().then(|| opening.transcript());
    let mut watch = |battle: &Battle| {
        if let Some(transcript) = &mut transcript {
            transcript.watch(battle);
        }
    };
    let mut battle = opening.play(last, &mut watch)?;
    play::play_out_watched(&mut battle, &scenario.control, last, watch);

    let voice = Voice::of(&scenario, battle.scene(), console.language);
    let events = match args.only_round.and(last) {
        Some(round) => one_round(round, &battle, console.language)?,
        None => battle.events(),
    };
    let post = |format| {
        let options = post::PostOptions { format, audience, table: args.table };
        post::write(voice, options, events, battle.scene())
    };
    console.print(&match args.format {
        OutputFormat::Text => post(post::PostFormat::Text),
        OutputFormat::Markdown => post(post::PostFormat::Markdown),
        OutputFormat::Bbcode => post(post::PostFormat::BbCode),
        OutputFormat::Json => {
            format!("{:#}", json::battle(voice, events, battle.scene(), battle.outcome()))
        }
    })?;
    if let Some((path, transcript)) = args.save.as_ref().zip(transcript) {
        write_save(transcript.save(&scenario, &battle), path, console)?;
    }
    Ok(CliStatus::Done)
}

fn audience(args: &RunArgs, scenario: &Scenario, l: Language) -> Result<Option<SideId>, CliError> {
    let Some(typed) = &args.audience else { return Ok(None) };
    if matches!(args.format, OutputFormat::Json) {
        return Err(say!(l, "post-no-json-for-players").into());
    }
    side_named("--for", typed, scenario, l).map(Some)
}

fn one_round(round: Round, battle: &Battle, l: Language) -> Result<&[LogEntry], CliError> {
    let last = battle.scene().round;
    if round > last {
        return Err(say!(l, "post-round-after-end", round = round, last = last).into());
    }
    let events = post::events_of(round, battle.events());
    if events.is_empty() {
        return Err(say!(l, "post-no-such-round", round = round, last = last).into());
    }
    Ok(events)
}

/// Refuses a save that cannot be written, or that would replace its own file with fewer rounds.
fn check_save(
    path: &Path,
    file: &Path,
    scenario: &Scenario,
    stop: Option<Round>,
    l: Language,
) -> Result<(), CliError> {
    write::check_replaceable(path)
        .map_err(|error| IoFault::from(&error).describe_failed_save(path, l))?;
    let last = Round(scenario.rounds.len() as i32);
    match stop {
        Some(round) if round < last && write::is_same_file(path, file) => Err(say!(
            l,
            "save-would-erase",
            file = path.to_string_lossy().as_ref(),
            round = round,
            last = last
        )
        .into()),
        _ => Ok(()),
    }
}

fn write_save(save: Option<Save>, path: &Path, console: &Console) -> Result<(), CliError> {
    let l = console.language;
    let save = save.ok_or_else(|| say!(l, "save-too-large"))?;
    write::atomically(path, save.text.as_bytes())
        .map_err(|error| IoFault::from(&error).describe_failed_save(path, l))?;
    if let Some(dropped) = save.dropped_rounds {
        console.notice(&dropped.notice(l));
    }
    Ok(())
}
