//! Knobs: the parameters of a set-up that a comparison or a sweep can vary.

mod parse;
mod stat;
#[cfg(test)]
mod tests;

use std::{fmt, ops::RangeInclusive};

pub use stat::FighterStat;
use strum::{IntoEnumIterator, VariantNames};

use crate::{
    rules::{BadRule, FighterId, FormatVersion, HouseRules, RuleName, SideId},
    scenario::{BadFile, Controller, Fault, NameKind, Place, Problem, Scenario},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Rule(RuleName),
    Stat(FighterId, FighterStat),
    Player(SideId),
}

/// A value for a knob. It displays in the syntax of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnobValue {
    Number(i32),
    /// One of a house rule's few settings.
    Choice(&'static str),
    Player(Controller),
}

/// The values that a knob takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnobDomain {
    Numbers(RangeInclusive<i32>),
    Choices(Vec<KnobValue>),
}

impl Knob {
    /// Every knob of a set-up: the house rules, the players, and each fighter's stats.
    pub fn all(scenario: &Scenario) -> impl Iterator<Item = Self> {
        let stats = scenario.opening.fighters.iter().flat_map(|fighter| {
            FighterStat::all(scenario, fighter.id).map(|stat| Self::Stat(fighter.id, stat))
        });
        let players = scenario.opening.sides().map(Self::Player);
        RuleName::iter().map(Self::Rule).chain(players).chain(stats)
    }

    pub fn domain(self) -> KnobDomain {
        match self {
            // Setting a rule to empty text fails with the values that it accepts.
            Self::Rule(rule) => match HouseRules::defaults(FormatVersion::NEWEST).set(rule, "") {
                Err(BadRule::NotBetween(range)) => KnobDomain::Numbers(range),
                Err(BadRule::NotAmong(words)) => {
                    KnobDomain::Choices(words.iter().copied().map(KnobValue::Choice).collect())
                }
                Ok(()) => KnobDomain::Choices(Vec::new()),
            },
            Self::Stat(_, stat) => KnobDomain::Numbers(stat.range()),
            Self::Player(_) => {
                let computers = Controller::iter().filter(|&player| player != Controller::Human);
                KnobDomain::Choices(computers.map(KnobValue::Player).collect())
            }
        }
    }

    /// Its value in a set-up. `None` for a stat that the fighter lacks, such as a shield skill.
    pub fn current(self, scenario: &Scenario) -> Option<KnobValue> {
        match self {
            Self::Rule(rule) => self.read(&scenario.opening.setting.rules.get(rule)).ok(),
            Self::Stat(id, stat) => stat.get(scenario, id).map(KnobValue::Number),
            Self::Player(side) => Some(KnobValue::Player(match scenario.control.get(side.0)? {
                Controller::Human => Controller::Tactical,
                &computer => computer,
            })),
        }
    }

    /// The set-up with this knob set to `value`, checked again, and without its rounds.
    pub fn apply(self, scenario: &Scenario, value: KnobValue) -> Result<Scenario, BadFile> {
        let error = |fault| scenario.bad_file(Problem { place: Place::File, fault });
        let value = self.read(&value.to_string()).map_err(error)?;
        let stale = || error(Fault::unknown(NameKind::Field, &value.to_string(), []));
        let mut file = scenario.file.clone();
        file.rounds.clear();
        file.state = None;
        match (self, value) {
            (Self::Rule(rule), _) => file.rules.set(<&str>::from(rule).into(), value.to_string()),
            (Self::Stat(id, stat), KnobValue::Number(number)) => {
                let fighter = file.fighters.get_mut(id.0);
                fighter.and_then(|fighter| stat.set(fighter, number)).ok_or_else(stale)?;
            }
            (Self::Player(side), KnobValue::Player(player)) => {
                let name = scenario.opening.setting.sides.get(side.0).ok_or_else(stale)?;
                file.control.set(name.clone(), player);
            }
            _ => return Err(stale()),
        }
        scenario.clone().with_edits(|old| *old = file)
    }

    /// Parses a value for this knob, as a file or a flag gives it.
    pub fn read(self, text: &str) -> Result<KnobValue, Fault> {
        let bad = |wanted| Fault::BadRule {
            rule: self.field().to_owned(),
            found: text.to_owned(),
            wanted,
        };
        match (self, self.domain()) {
            (Self::Player(_), _) => text.parse().map(KnobValue::Player).map_err(|_| {
                Fault::unknown(NameKind::Player, text, Controller::VARIANTS.iter().copied())
            }),
            (_, KnobDomain::Numbers(range)) => {
                let number = text.parse().ok().filter(|number| range.contains(number));
                number.map(KnobValue::Number).ok_or_else(|| bad(BadRule::NotBetween(range)))
            }
            (_, KnobDomain::Choices(choices)) => {
                let words: Vec<_> = choices.iter().map(KnobValue::to_string).collect();
                let found = words.iter().position(|word| word.eq_ignore_ascii_case(text));
                let unknown =
                    || Fault::unknown(NameKind::Word, text, words.iter().map(String::as_str));
                found.map(|index| choices[index]).ok_or_else(unknown)
            }
        }
    }
}

impl fmt::Display for KnobValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Choice(word) => f.write_str(word),
            Self::Player(player) => f.write_str(player.into()),
        }
    }
}
