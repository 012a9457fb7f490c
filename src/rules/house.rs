//! House rules: the rulings that a scenario or a flag may change.

use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{Round, Skill};
use crate::board::{Metres, RearArc};

macro_rules! choices {
    ($($name:ident { $($variant:ident),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[derive(Display, EnumString, VariantNames)]
        #[strum(ascii_case_insensitive)]
        pub enum $name { $($variant),+ }
    )+};
}

choices! {
    DeclarationRule { Open, Blind }
    RunningLoses { Defense, Dodge }
    ShotsMetBy { ShieldOrDodge, Shield, Anything }
    ShotTest { Resisted, Plain }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub sure_miss_above: Skill,
    pub rear_arc: RearArc,
    pub fighting_distracts: bool,
    pub declaration: DeclarationRule,
    pub attack_step: Metres,
    pub bodies_give_cover: bool,
    pub aim_clearance: Metres,
    pub run_factor: i32,
    pub running_loses: RunningLoses,
    pub charge_moves: bool,
    pub shots_met_by: ShotsMetBy,
    pub shot_test: ShotTest,
    pub round_limit: Round,
    pub parting_blows: bool,
    pub zone_of_control: bool,
    pub moves_adapt: bool,
    pub blows_adapt: bool,
    pub defenses_adapt: bool,
}

/// The version of the file format, which decides the defaults of some house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FormatVersion {
    One = 1,
    Two = 2,
}

impl FormatVersion {
    /// The newest that this program reads, and that of whatever it sets up anew.
    pub const NEWEST: Self = Self::Two;

    pub fn number(self) -> i64 {
        self as i64
    }
}

impl HouseRules {
    pub fn defaults(version: FormatVersion) -> Self {
        let fights_hold = version >= FormatVersion::Two;
        Self {
            sure_miss_above: Skill(95),
            rear_arc: RearArc::Half,
            fighting_distracts: true,
            declaration: DeclarationRule::Open,
            attack_step: Metres(0),
            bodies_give_cover: false,
            aim_clearance: Metres(10),
            run_factor: 3,
            running_loses: RunningLoses::Defense,
            charge_moves: true,
            shots_met_by: ShotsMetBy::ShieldOrDodge,
            shot_test: ShotTest::Resisted,
            round_limit: Round(100),
            parting_blows: fights_hold,
            zone_of_control: fights_hold,
            moves_adapt: fights_hold,
            blows_adapt: fights_hold,
            defenses_adapt: fights_hold,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum RuleName {
    SureMissAbove,
    RearArc,
    FightingDistracts,
    Declaration,
    AttackStep,
    BodiesGiveCover,
    AimClearance,
    RunFactor,
    RunningLoses,
    ChargeMoves,
    ShotsMetBy,
    ShotTest,
    RoundLimit,
    PartingBlows,
    ZoneOfControl,
    MovesAdapt,
    BlowsAdapt,
    DefensesAdapt,
}

/// What a refused value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRule {
    NotAmong(&'static [&'static str]),
    NotBetween(RangeInclusive<i32>),
}

impl HouseRules {
    const LARGEST: i32 = 10_000;

    /// A rule's value, as `set` reads it.
    pub fn get(&self, rule: RuleName) -> String {
        match rule {
            RuleName::SureMissAbove => self.sure_miss_above.to_string(),
            RuleName::RearArc => self.rear_arc.degrees().to_string(),
            RuleName::FightingDistracts => self.fighting_distracts.to_string(),
            RuleName::Declaration => self.declaration.to_string(),
            RuleName::AttackStep => self.attack_step.to_string(),
            RuleName::BodiesGiveCover => self.bodies_give_cover.to_string(),
            RuleName::AimClearance => self.aim_clearance.to_string(),
            RuleName::RunFactor => self.run_factor.to_string(),
            RuleName::RunningLoses => self.running_loses.to_string(),
            RuleName::ChargeMoves => self.charge_moves.to_string(),
            RuleName::ShotsMetBy => self.shots_met_by.to_string(),
            RuleName::ShotTest => self.shot_test.to_string(),
            RuleName::RoundLimit => self.round_limit.to_string(),
            RuleName::PartingBlows => self.parting_blows.to_string(),
            RuleName::ZoneOfControl => self.zone_of_control.to_string(),
            RuleName::MovesAdapt => self.moves_adapt.to_string(),
            RuleName::BlowsAdapt => self.blows_adapt.to_string(),
            RuleName::DefensesAdapt => self.defenses_adapt.to_string(),
        }
    }

    /// The one reader of a rule's value, for files and flags alike.
    pub fn set(&mut self, rule: RuleName, value: &str) -> Result<(), BadRule> {
        match rule {
            RuleName::SureMissAbove => self.sure_miss_above = Skill(number(value, 50..=100)?),
            RuleName::RearArc => self.rear_arc = rear_arc(value)?,
            RuleName::FightingDistracts => self.fighting_distracts = switch(value)?,
            RuleName::Declaration => self.declaration = choice(value)?,
            RuleName::AttackStep => self.attack_step = Metres(number(value, 0..=Self::LARGEST)?),
            RuleName::BodiesGiveCover => self.bodies_give_cover = switch(value)?,
            RuleName::AimClearance => {
                self.aim_clearance = Metres(number(value, 0..=Self::LARGEST)?)
            }
            RuleName::RunFactor => self.run_factor = number(value, 1..=Self::LARGEST)?,
            RuleName::RunningLoses => self.running_loses = choice(value)?,
            RuleName::ChargeMoves => self.charge_moves = switch(value)?,
            RuleName::ShotsMetBy => self.shots_met_by = choice(value)?,
            RuleName::ShotTest => self.shot_test = choice(value)?,
            RuleName::RoundLimit => self.round_limit = Round(number(value, 1..=Self::LARGEST)?),
            RuleName::PartingBlows => self.parting_blows = switch(value)?,
            RuleName::ZoneOfControl => self.zone_of_control = switch(value)?,
            RuleName::MovesAdapt => self.moves_adapt = switch(value)?,
            RuleName::BlowsAdapt => self.blows_adapt = switch(value)?,
            RuleName::DefensesAdapt => self.defenses_adapt = switch(value)?,
        }
        Ok(())
    }
}

fn number(value: &str, range: RangeInclusive<i32>) -> Result<i32, BadRule> {
    let number = value.replace('_', "").parse().ok();
    number.filter(|number| range.contains(number)).ok_or(BadRule::NotBetween(range))
}

fn switch(value: &str) -> Result<bool, BadRule> {
    value.to_lowercase().parse().map_err(|_| BadRule::NotAmong(&["true", "false"]))
}

fn choice<T: FromStr + VariantNames>(value: &str) -> Result<T, BadRule> {
    value.parse().map_err(|_| BadRule::NotAmong(T::VARIANTS))
}

fn rear_arc(value: &str) -> Result<RearArc, BadRule> {
    let arc = RearArc::ALL.into_iter().find(|arc| value.parse() == Ok(arc.degrees()));
    arc.ok_or(BadRule::NotAmong(&["90", "180", "270"]))
}
