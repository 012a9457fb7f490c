//! `zephyrus odds`: the exact odds of one blow, where the two stand and at every distance.

use super::{
    args::{OddsArgs, OddsManeuver, SetupArgs},
    console::{CliError, CliStatus, Console},
    setup::{usage_error, with_set_flags},
};
use crate::{
    chronicle::{Voice, json, text},
    lab::{
        odds::{self, Maneuver},
        output::ranges,
        overlay::{self, BlowQuery},
    },
    language::say,
    rules::Fighter,
    scenario::NameKind,
};

pub fn odds(args: &OddsArgs, setup: &SetupArgs, console: &Console) -> Result<CliStatus, CliError> {
    let language = console.language;
    let scenario = with_set_flags(setup.open(&args.file, console)?, &args.set, language)?;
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

    let (maneuver, result) = match args.maneuver {
        OddsManeuver::Blow(maneuver) => {
            (maneuver, odds::of_one_blow(scene, attacker.id, &maneuver.at(target.id)))
        }
        OddsManeuver::Aim => {
            (Maneuver::ATTACK, odds::of_an_aimed_shot(scene, attacker.id, target.id))
        }
    };
    let distances = overlay::by_distance(
        scene,
        &BlowQuery { maneuver, ..BlowQuery::new(attacker.id, target.id) },
    );
    let voice = Voice::new(&scenario, language);
    if args.json {
        let mut answer = json::odds(voice, &result);
        if result.is_ok() {
            answer["by_distance"] = ranges::json(&distances);
        }
        console.print(&format!("{answer:#}"))?;
        return Ok(CliStatus::Done);
    }
    console.print(&match &result {
        Ok((declared, odds)) => text::odds(voice, attacker, target, declared, odds),
        Err(why) => say!(language, "odds-illegal", why = voice.refusal(why)),
    })?;
    if distances.iter().any(|at| at.from_front.is_ok()) {
        console.print(&format!("\n{}", ranges::text(voice, &distances)))?;
    }
    Ok(CliStatus::Done)
}
