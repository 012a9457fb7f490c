//! `zephyrus odds`: the exact odds of one blow.

use super::{
    args::{OddsArgs, SetupArgs},
    console::{CliError, CliStatus, Console},
    setup::usage_error,
};
use crate::{
    chronicle::{Voice, json, text},
    lab,
    language::say,
    rules::Fighter,
    scenario::NameKind,
};

pub fn odds(args: &OddsArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let language = console.language;
    let scenario = setup.open(&args.file, language)?;
    let scene = &scenario.opening;
    let find = |argument, typed: &str| {
        let index = scenario.glossary.identify(
            NameKind::Fighter,
            typed,
            scene.fighters.iter().map(Fighter::name),
        );
        index
            .map(|index| &scene.fighters[index])
            .map_err(|fault| usage_error(argument, &fault, language))
    };
    let (attacker, target) = (find("ATTACKER", &args.attacker)?, find("TARGET", &args.target)?);

    let result = lab::odds::of_one_blow(scene, attacker.id, &args.maneuver.at(target.id));
    let voice = Voice::new(&scenario, language);
    console.print(&match &result {
        _ if args.json => format!("{:#}", json::odds(voice, &result)),
        Ok((declared, odds)) => text::odds(voice, attacker, target, declared, odds),
        Err(why) => say!(language, "odds-illegal", why = voice.refusal(why)),
    })?;
    Ok(CliStatus::Done)
}
