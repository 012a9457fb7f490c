//! Knobs: the parameters of a set-up that a comparison or a sweep can vary.

mod parse;
mod stat;
#[cfg(test)]
mod tests;

use std::{fmt, ops::RangeInclusive};

pub use stat::Figure;
use strum::{IntoEnumIterator, VariantNames};

use crate::{
    rules::{BadRule, FighterId, HouseRules, RuleName, SideId},
    scenario::{BadFile, Controller, Fault, Kind, Place, Problem, Scenario},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Rule(RuleName),
    Figure(FighterId, Figure),
    Player(SideId),
}

/// A value for a knob. It displays in the syntax of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// One of a house rule's few settings.
    Choice(&'static str),
    Player(Controller),
}

/// The values that a knob takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Numbers(RangeInclusive<i32>),
    Choices(Vec<Value>),
}

impl Knob {
    /// Every knob of a set-up: the house rules, the players, and each fighter's stats.
    pub fn all(scenario: &Scenario) -> impl Iterator<Item = Self> {
        let stats = scenario.opening.fighters.iter().flat_map(|fighter| {
            Figure::all(scenario, fighter.id).map(|stat| Self::Figure(fighter.id, stat))
        });
        let players = scenario.opening.sides().map(Self::Player);
        RuleName::iter().map(Self::Rule).chain(players).chain(stats)
    }

    pub fn domain(self) -> Domain {
        match self {
            // Setting a rule to empty text fails with the values that it accepts.
            Self::Rule(rule) => match HouseRules::default().set(rule, "") {
                Err(BadRule::NotBetween(range)) => Domain::Numbers(range),
                Err(BadRule::NotAmong(words)) => {
                    Domain::Choices(words.iter().copied().map(Value::Choice).collect())
                }
                Ok(()) => Domain::Choices(Vec::new()),
            },
            Self::Figure(_, stat) => Domain::Numbers(stat.range()),
            Self::Player(_) => {
                let computers = Controller::iter().filter(|&player| player != Controller::Human);
                Domain::Choices(computers.map(Value::Player).collect())
            }
        }
    }

    /// Its value in a set-up. `None` for a stat that the fighter lacks, such as a shield skill.
    pub fn current(self, scenario: &Scenario) -> Option<Value> {
        match self {
            Self::Rule(rule) => self.read(&scenario.opening.setting.rules.get(rule)).ok(),
            Self::Figure(id, stat) => stat.get(scenario, id).map(Value::Number),
            Self::Player(side) => Some(Value::Player(match scenario.control.get(side.0)? {
                Controller::Human => Controller::Tactical,
                &computer => computer,
            })),
        }
    }

    /// The set-up with this knob set to `value`, checked again, and without its rounds.
    pub fn apply(self, scenario: &Scenario, value: Value) -> Result<Scenario, BadFile> {
        let error = |fault| scenario.blame(Problem { place: Place::File, fault });
        let value = self.read(&value.to_string()).map_err(error)?;
        let stale = || error(Fault::unknown(Kind::Field, &value.to_string(), []));
        let mut file = scenario.file.clone();
        file.rounds.clear();
        file.state = None;
        match (self, value) {
            (Self::Rule(rule), _) => file.rules.set(<&str>::from(rule).into(), value.to_string()),
            (Self::Figure(id, stat), Value::Number(number)) => {
                let fighter = file.fighters.get_mut(id.0);
                fighter.and_then(|fighter| stat.set(fighter, number)).ok_or_else(stale)?;
            }
            (Self::Player(side), Value::Player(player)) => {
                let name = scenario.opening.setting.sides.get(side.0).ok_or_else(stale)?;
                file.control.set(name.clone(), player);
            }
            _ => return Err(stale()),
        }
        scenario.clone().amended(|old| *old = file)
    }

    /// Parses a value for this knob, as a file or a flag gives it.
    pub fn read(self, text: &str) -> Result<Value, Fault> {
        let bad = |wanted| Fault::BadRule {
            rule: self.field().to_owned(),
            found: text.to_owned(),
            wanted,
        };
        match (self, self.domain()) {
            (Self::Player(_), _) => text.parse().map(Value::Player).map_err(|_| {
                Fault::unknown(Kind::Player, text, Controller::VARIANTS.iter().copied())
            }),
            (_, Domain::Numbers(range)) => {
                let number = text.parse().ok().filter(|number| range.contains(number));
                number.map(Value::Number).ok_or_else(|| bad(BadRule::NotBetween(range)))
            }
            (_, Domain::Choices(choices)) => {
                let words: Vec<_> = choices.iter().map(Value::to_string).collect();
                let found = words.iter().position(|word| word.eq_ignore_ascii_case(text));
                let unknown = || Fault::unknown(Kind::Word, text, words.iter().map(String::as_str));
                found.map(|index| choices[index]).ok_or_else(unknown)
            }
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Choice(word) => f.write_str(word),
            Self::Player(player) => f.write_str(player.into()),
        }
    }
}
