//! Opens a scenario and applies `--seed`, `--rule` and `--control` to it.

use std::path::Path;

use strum::VariantNames;

use super::{args::SetupArgs, console::CliError};
use crate::{
    chronicle,
    language::{Language, say},
    rules::{FormatVersion, HouseRules, Seed},
    scenario::{self, Controller, Fault, NameKind, Scenario},
};

impl SetupArgs {
    /// Flags override the file.
    pub fn open(&self, path: &Path, language: Language) -> Result<Scenario, CliError> {
        let rules = self.rules(language)?;
        let scenario = Scenario::open(path)?;
        let control = self.control.iter().map(|flag| parse_control(flag, &scenario, language));
        let control: Vec<_> = control.collect::<Result<_, _>>()?;
        Ok(scenario.with_edits(|file| {
            if let Some(seed) = self.seed {
                file.seed = Some(Seed(seed));
            }
            for (name, value) in rules {
                file.rules.set(name, value);
            }
            for (side, player) in control {
                file.control.set(side, player);
            }
        })?)
    }

    pub fn rules(&self, language: Language) -> Result<Vec<(String, String)>, CliError> {
        let rule = |flag: &String| {
            let (name, value) = split_pair("--rule", "NAME=VALUE", flag, language)?;
            let mut rules = HouseRules::defaults(FormatVersion::NEWEST);
            let rule = scenario::set_rule(&mut rules, name, value);
            let rule = rule.map_err(|fault| usage_error("--rule", &fault, language))?;
            // Normalise the value, since it may be written to a save.
            Ok((name.to_owned(), rules.get(rule)))
        };
        self.rule.iter().map(rule).collect()
    }
}

pub fn split_pair<'a>(
    flag: &str,
    form: &str,
    text: &'a str,
    language: Language,
) -> Result<(&'a str, &'a str), CliError> {
    // Split at the last `=`: a side's name may contain one, and no value does.
    let pair = text.rsplit_once('=').map(|(name, value)| (name.trim(), value.trim()));
    pair.ok_or_else(|| {
        say!(language, "usage-needs-pair", flag = flag, form = form, found = text).into()
    })
}

pub fn usage_error(argument: &str, fault: &Fault, language: Language) -> CliError {
    format!("{argument}: {}", chronicle::fault(fault, language)).into()
}

fn parse_control(
    flag: &str,
    scenario: &Scenario,
    language: Language,
) -> Result<(String, Controller), CliError> {
    let (side, player) = split_pair("--control", "SIDE=PLAYER", flag, language)?;
    let sides = &scenario.opening.setting.sides;
    let side = scenario
        .glossary
        .identify(NameKind::Side, side, sides.iter().map(String::as_str))
        .map_err(|fault| usage_error("--control", &fault, language))?;
    let unknown = |_| {
        usage_error(
            "--control",
            &Fault::unknown(NameKind::Player, player, Controller::VARIANTS.iter().copied()),
            language,
        )
    };
    Ok((sides[side].clone(), player.parse().map_err(unknown)?))
}
