//! Knobs: the parameters of a set-up that a comparison or a sweep can vary.

mod axis;
mod parse;
mod stat;
#[cfg(test)]
mod tests;
mod value;

pub use axis::{Axis, AxisError};
pub use stat::FighterStat;
use strum::IntoEnumIterator;
pub use value::{KnobDomain, KnobValue};

use crate::{
    rules::{FighterId, FormatVersion, HouseRules, RuleName, SideId, WantedValue},
    scenario::{Controller, Fault, NameKind, Scenario, file::ScenarioFile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Rule(RuleName),
    Stat(FighterId, FighterStat),
    Player(SideId),
}

pub type KnobSettings = Vec<(Knob, KnobValue)>;

/// The set-up with these knobs turned. It is checked once, so two fighters can swap cells.
pub fn apply(scenario: &Scenario, settings: &[(Knob, KnobValue)]) -> Result<Scenario, Fault> {
    let mut file = scenario.file.clone().set_up();
    for &(knob, value) in settings {
        knob.write(scenario, &mut file, value)?;
    }
    let changed = scenario.clone().with_edits(|old| *old = file);
    changed.map_err(|mut bad| bad.problems.swap_remove(0).fault)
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
            // Setting a rule to nonsense fails with the values that it accepts.
            Self::Rule(rule) => match HouseRules::defaults(FormatVersion::NEWEST).set(rule, "?") {
                Err(WantedValue::Between(range)) => KnobDomain::Numbers(range),
                Err(WantedValue::OneOf(words)) => {
                    KnobDomain::Choices(words.iter().copied().map(KnobValue::Choice).collect())
                }
                Err(WantedValue::Orders) | Ok(()) => KnobDomain::Orders,
            },
            Self::Stat(_, stat) => stat.domain(),
            Self::Player(_) => {
                let computers = Controller::iter().filter(|&player| player != Controller::Human);
                KnobDomain::Choices(computers.map(KnobValue::Player).collect())
            }
        }
    }

    /// The side whose wins a study of this knob follows, unless it is told otherwise.
    pub fn side(self, scenario: &Scenario) -> SideId {
        match self {
            Self::Rule(_) => SideId(0),
            Self::Stat(id, _) => scenario.opening.fighter(id).side(),
            Self::Player(side) => side,
        }
    }

    /// Its value in a set-up. `None` for a stat that the fighter lacks, such as a shield skill.
    pub fn current(self, scenario: &Scenario) -> Option<KnobValue> {
        match self {
            Self::Rule(rule) => self.read(&scenario.opening.setting.rules.get(rule)).ok(),
            Self::Stat(id, stat) => stat.get(scenario, id),
            Self::Player(side) => Some(KnobValue::Player(match scenario.control.get(side.0)? {
                Controller::Human => Controller::Tactical,
                &computer => computer,
            })),
        }
    }

    fn write(
        self,
        scenario: &Scenario,
        file: &mut ScenarioFile,
        value: KnobValue,
    ) -> Result<(), Fault> {
        // Reading it again refuses a value that was made for another knob.
        let value = self.read(&value.to_string())?;
        let stale = || Fault::unknown(NameKind::Field, self.field(), []);
        match (self, value) {
            (Self::Rule(rule), _) => file.rules.set(<&str>::from(rule).into(), value.to_string()),
            (Self::Stat(id, stat), _) => {
                let raw = file.fighters.get_mut(id.0).ok_or_else(stale)?;
                stat.set(raw, value).ok_or_else(stale)?;
            }
            (Self::Player(side), KnobValue::Player(player)) => {
                let name = scenario.opening.setting.sides.get(side.0).ok_or_else(stale)?;
                file.control.set(name.clone(), player);
            }
            (Self::Player(_), _) => return Err(stale()),
        }
        Ok(())
    }
}
