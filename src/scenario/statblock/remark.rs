//! What the importer skipped, guessed or defaulted. `chronicle` puts it into words.

use super::StatField;
use crate::{rules::Dice, scenario::Fault};

/// A piece of the text, shortened if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// From 1.
    pub line: usize,
    pub text: String,
}

/// A `String` here is a name: a weapon's, or for `Renamed` the one that was taken.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    NotUnderstood(Quote),
    /// A value of 0 for hit points or attacks, which was ignored.
    Unused(Quote),
    /// A whole block, for a value on this line.
    SkippedBlock {
        line: usize,
        fault: Fault,
    },
    /// Ammunition or poison, with no weapon for it.
    NoWeaponFor(Quote),
    /// A skill at throwing, where the rules use the melee skill.
    ThrowingSkill(Quote),
    /// Damage or a range printed after a skill, for which the rules fix their own.
    OwnDamage(Quote),
    /// A second value for something. The first is kept.
    Repeated(Quote),

    /// A range, of which the middle was taken.
    Middle(Quote),
    /// Dice, of which the mean was taken.
    Mean(Quote, i64),
    /// Kept, but far beyond what sheets have.
    Unlikely(Quote),
    FlatDamage(Quote, Dice),
    ScannedDice(Quote, Dice),
    /// A poison that lacks its dice or its duration.
    GuessedPoison(Quote, Dice, i32),
    /// It sounds like a weapon that shoots or is thrown, and these ranges are a guess.
    NoRange(String, i64, i64),
    /// Its penalties apply to the printed attributes.
    Armor(Quote),
    /// Garbled or given in two ways, and read as this.
    GuessedValue(Quote, i64),
    /// One of several lines that could be the name.
    GuessedName(Quote),
    Renamed(String),
    GuessedDamage(String, Dice),
    /// One distance, taken for both the normal and the maximum range.
    GuessedRange(String),

    NoName,
    Defaults(Vec<StatField>),
    NoWeapons,
    NoSkill(String),
    NoDefense(String),
    NoBrawlDefense(Quote),
    ArmouryDamage(String),
    ArmouryRange(String),
}

/// The categories of remark, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    LeftOut,
    Guessed,
    Defaulted,
}

impl Remark {
    pub fn concern(&self) -> Concern {
        match self {
            Self::NotUnderstood(_)
            | Self::Unused(_)
            | Self::SkippedBlock { .. }
            | Self::NoWeaponFor(_)
            | Self::ThrowingSkill(_)
            | Self::OwnDamage(_)
            | Self::Repeated(_) => Concern::LeftOut,
            Self::Middle(_)
            | Self::Mean(..)
            | Self::Unlikely(_)
            | Self::FlatDamage(..)
            | Self::ScannedDice(..)
            | Self::GuessedPoison(..)
            | Self::NoRange(..)
            | Self::Armor(_)
            | Self::GuessedValue(..)
            | Self::GuessedName(_)
            | Self::Renamed(_)
            | Self::GuessedDamage(..)
            | Self::GuessedRange(_) => Concern::Guessed,
            Self::NoName
            | Self::Defaults(_)
            | Self::NoWeapons
            | Self::NoSkill(_)
            | Self::NoDefense(_)
            | Self::NoBrawlDefense(_)
            | Self::ArmouryDamage(_)
            | Self::ArmouryRange(_) => Concern::Defaulted,
        }
    }
}
