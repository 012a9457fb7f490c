//! `zephyrus run`: the file's rounds, then the computer's, and the story.

use std::path::Path;

use super::{
    args::{OutputFormat, RunArgs, SetupArgs},
    console::{CliError, CliStatus, Console},
    setup::usage_error,
};
use crate::{
    chronicle::{Voice, json, post},
    combat::{Battle, LogEntry},
    language::{IoFault, Language, say},
    play::{self, Opening, Save},
    rules::{Round, SideId},
    scenario::{NameKind, Scenario, write},
};

pub fn run(args: &RunArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let scenario = setup.open(&args.file, console.language)?;
    let audience = audience(args, &scenario, console.language)?;
    let last =
        args.only_round.or(args.rounds).map(|rounds| Round(rounds.try_into().unwrap_or(i32::MAX)));
    let opening = Opening::of(&scenario);
    if opening.diverged {
        console.notice(&say!(console.language, "save-strayed"));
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
    let post = |format| post::write(voice, format, events, battle.scene(), audience);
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
    let sides = scenario.opening.setting.sides.iter().map(String::as_str);
    let side = scenario.glossary.identify(NameKind::Side, typed, sides);
    side.map(|side| Some(SideId(side))).map_err(|fault| usage_error("--for", &fault, l))
}

fn one_round(round: Round, battle: &Battle, l: Language) -> Result<&[LogEntry], CliError> {
    let last = battle.scene().round;
    let events = if round <= last { post::events_of(round, battle.events()) } else { &[] };
    if events.is_empty() {
        return Err(say!(l, "post-no-such-round", round = round, last = last).into());
    }
    Ok(events)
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
