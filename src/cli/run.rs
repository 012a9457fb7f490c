//! `zephyrus run`: the file's rounds, then the computer's, and the story.

use std::path::Path;

use super::{
    args::{Format, RunArgs, SetupArgs},
    console::{Console, Failure, Status},
};
use crate::{
    chronicle::{Voice, json, text},
    combat::Battle,
    language::say,
    play::{self, Opening, Save},
    rules::Round,
    scenario::write,
};

pub fn run(args: &RunArgs, setup: &SetupArgs, console: &Console) -> Result<Status, Failure> {
    let scenario = setup.open(&args.file, console.language)?;
    let last = args.rounds.map(|rounds| Round(rounds.try_into().unwrap_or(i32::MAX)));
    let opening = Opening::of(&scenario);
    if opening.strayed {
        console.notice(&say!(console.language, "save-strayed"));
    }
    let mut transcript = args.save.is_some().then(|| opening.transcript());
    let mut watch = |battle: &Battle| transcript.iter_mut().for_each(|it| it.watch(battle));
    let mut battle = opening.play(last, &mut watch)?;
    play::play_out_watched(&mut battle, &scenario.control, last, watch);

    let voice = Voice::of(&scenario, battle.scene(), console.language);
    console.print(&match args.format {
        Format::Text => text::battle(voice, battle.events(), battle.scene()),
        Format::Json => {
            format!("{:#}", json::battle(voice, battle.events(), battle.scene(), battle.outcome()))
        }
    })?;
    if let Some((path, transcript)) = args.save.as_ref().zip(transcript) {
        keep(transcript.save(&scenario, &battle), path, console)?;
    }
    Ok(Status::Done)
}

fn keep(save: Option<Save>, path: &Path, console: &Console) -> Result<(), Failure> {
    let l = console.language;
    let save = save.ok_or_else(|| say!(l, "save-too-large"))?;
    write::atomically(path, save.text.as_bytes()).map_err(|error| {
        say!(l, "save-failed", file = path.to_string_lossy().as_ref(), cause = error.to_string())
    })?;
    if save.dropped_rounds {
        console.notice(&say!(l, "save-dropped-rounds"));
    }
    Ok(())
}
