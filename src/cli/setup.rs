//! Opens a scenario and applies `--seed`, `--rule` and `--control` to it.

use std::path::Path;

use super::{
    args::SetupArgs,
    console::{CliError, Console},
};
use crate::{
    chronicle::{self, Style},
    lab::knob::{self, Knob, KnobSettings},
    language::{Language, say},
    rules::{FormatVersion, HouseRules, Seed, SideId},
    scenario::{self, Controller, Fault, NameKind, Scenario},
};

impl SetupArgs {
    /// Flags override the file.
    pub fn open(&self, path: &Path, console: &Console) -> Result<Scenario, CliError> {
        let language = console.language;
        self.rules(language)?;
        let scenario = Scenario::open(path)?;
        if let Some(notices) = chronicle::notices(&scenario, language, Style::Coloured) {
            console.notice(&notices);
        }
        self.apply(scenario, language)
    }

    pub fn apply(&self, scenario: Scenario, language: Language) -> Result<Scenario, CliError> {
        let rules = self.rules(language)?;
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
            // Normalised, since they may be written to a save.
            Ok((<&str>::from(rule).to_owned(), rules.get(rule)))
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
    let side = side_named("--control", side, scenario, language)?;
    let player =
        Controller::meant(player).map_err(|fault| usage_error("--control", &fault, language))?;
    Ok((scenario.opening.side_name(side).to_owned(), player))
}

/// Reads `KNOB=VALUE` flags.
pub fn knob_settings(
    flag: &str,
    pairs: &[String],
    scenario: &Scenario,
    l: Language,
) -> Result<KnobSettings, CliError> {
    let setting = |pair: &String| {
        let (knob, value) = split_pair(flag, "KNOB=VALUE", pair, l)?;
        let setting = Knob::parse(scenario, knob).and_then(|knob| Ok((knob, knob.read(value)?)));
        setting.map_err(|fault| usage_error(flag, &fault, l))
    };
    pairs.iter().map(setting).collect()
}

/// The scenario with the knobs of `--set` turned.
pub fn with_set_flags(
    scenario: Scenario,
    pairs: &[String],
    l: Language,
) -> Result<Scenario, CliError> {
    let settings = knob_settings("--set", pairs, &scenario, l)?;
    if settings.is_empty() {
        return Ok(scenario);
    }
    knob::apply(&scenario, &settings).map_err(|fault| usage_error("--set", &fault, l))
}

pub fn side_named(
    flag: &str,
    typed: &str,
    scenario: &Scenario,
    l: Language,
) -> Result<SideId, CliError> {
    let sides = scenario.opening.setting.sides.iter().map(String::as_str);
    let side = scenario.glossary.identify(NameKind::Side, typed, sides);
    side.map(SideId).map_err(|fault| usage_error(flag, &fault, l))
}
