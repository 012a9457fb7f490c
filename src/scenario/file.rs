//! The file format, field for field. Nothing here has been checked.

use serde::{Deserialize, Serialize};

use super::Controller;
pub use super::pairs::{Pairs, RuleSettings};
use crate::{
    board::{Cell, Facing},
    combat::{BeatId, Phase},
    language::Gender,
    rules::{
        Effect, Face, FighterState, FormatVersion, Hp, ItemKind, Name, Order, Points, PowerKind,
        PowerRange, Score, Seed, Skill, defense::DefenseKind,
    },
};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a struct of the format. The fields after `optional` may be left out of a file, and are
/// not written when they have their default value.
macro_rules! record {
    (
        $(#[$meta:meta])* $name:ident as $serde_name:literal {
            $($required:ident: $required_type:ty,)*
        } optional {
            $($optional:ident: $optional_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename = $serde_name, deny_unknown_fields)]
        pub struct $name {
            $(pub $required: $required_type,)*
            $(#[serde(default, skip_serializing_if = "is_default")] pub $optional: $optional_type,)*
        }
    };
}

// Declared after `record!`, which it uses.
mod fighter;
mod goal;
mod save;
pub use fighter::*;
pub use goal::*;
pub use save::*;

record! {
    #[derive(Default)]
    ScenarioFile as "Scenario" {} optional {
        version: Option<i64>,
        name: Option<String>,
        description: Option<String>,
        translations: Pairs<String, Translation>,
        seed: Option<Seed>,
        map: Option<Vec<String>>,
        size: Option<(i64, i64)>,
        dark: bool,
        rules: RuleSettings,
        control: Pairs<String, Controller>,
        goals: Pairs<String, Vec<GoalFile>>,
        deploy: Pairs<String, AreaFile>,
        steadfast: Option<Vec<String>>,
        powers: Vec<PowerFile>,
        items: Vec<ItemFile>,
        horses: Vec<HorseFile>,
        lying: Vec<(Cell, ThingFile)>,
        shadows: Vec<DarkAreaFile>,
        fighters: Vec<FighterFile>,
        rounds: Vec<RoundFile>,
        narration: NarrationFile,
        state: Option<StateFile>,
    }
}

impl ScenarioFile {
    /// A file that names no version is of the first.
    pub fn format_version(&self) -> FormatVersion {
        match self.version {
            None | Some(..=1) => FormatVersion::One,
            Some(2..) => FormatVersion::Two,
        }
    }

    /// The same file with its version written out.
    pub fn with_version(self) -> Self {
        Self { version: Some(self.format_version().number()), ..self }
    }
}

record! {
    /// A scenario's own texts in another language.
    #[derive(Default)]
    Translation as "Translation" {} optional {
        name: Option<String>,
        description: Option<String>,
        words: Pairs<String, String>,
    }
}

record! {
    PowerFile as "Power" {
        name: String,
        kind: PowerKind,
        cost: i64,
        effect: Effect<String>,
    } optional {
        range: PowerRange,
        takes: Option<i64>,
    }
}

record! {
    ItemFile as "Item" {
        name: String,
    } optional {
        kind: ItemKind,
        effect: Option<Effect<String>>,
        range: PowerRange,
        spent: Option<bool>,
        fragile: Option<bool>,
        text: Option<String>,
        gender: Option<Gender>,
    }
}

record! {
    /// The horse under a fighter.
    #[derive(Copy, Default)]
    MountFile as "Horse" {} optional {
        agi: Option<i64>,
        con: Option<i64>,
    }
}

record! {
    /// A horse with no rider.
    HorseFile as "Horse" {
        at: Cell,
    } optional {
        agi: Option<i64>,
        con: Option<i64>,
    }
}

impl HorseFile {
    /// The horse without its cell.
    pub fn mount(&self) -> MountFile {
        MountFile { agi: self.agi, con: self.con }
    }
}

record! {
    #[derive(Default)]
    RoundFile as "Round" {} optional {
        initiative: Pairs<String, Face>,
        orders: Vec<(String, Order<String>)>,
        defenses: Pairs<String, Vec<Vec<PartFile>>>,
        dice: Pairs<String, Vec<Face>>,
        rulings: Vec<(RoundPoint, RulingFile)>,
        stopped: Option<RoundPoint>,
        expect: Vec<ExpectFile>,
    }
}

/// A point in a round: where a save stopped, or where a ruling was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Stopped")]
pub enum RoundPoint {
    BeforeInitiative,
    /// Whoever has no order listed has yet to give one.
    Declaring,
    /// Whoever has no defences listed has yet to assign them.
    Defending,
    /// The fighters of this initiative act next.
    BeforeBeat(Score),
    /// The `nth` beat of held blows, from 1, that follows the beat of an initiative.
    BeforeHeldBlow {
        after: Score,
        nth: u32,
    },
    BeforeUpkeep,
}

impl RoundPoint {
    /// The beat that it comes just before.
    pub fn beat(self) -> Option<BeatId> {
        match self {
            Self::BeforeBeat(initiative) => Some(BeatId::of(initiative)),
            Self::BeforeHeldBlow { after, nth } => Some(BeatId { initiative: after, held: nth }),
            Self::BeforeInitiative | Self::Declaring | Self::Defending | Self::BeforeUpkeep => None,
        }
    }
}

/// The time between two rounds counts as the start of the second.
impl From<Phase> for RoundPoint {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::BetweenRounds | Phase::Over(_) => Self::BeforeInitiative,
            Phase::Orders => Self::Declaring,
            Phase::Defenses => Self::Defending,
            Phase::Beat(BeatId { initiative, held: 0 }) => Self::BeforeBeat(initiative),
            Phase::Beat(BeatId { initiative, held }) => {
                Self::BeforeHeldBlow { after: initiative, nth: held }
            }
            Phase::Upkeep => Self::BeforeUpkeep,
        }
    }
}

record! {
    /// One part of a defence.
    PartFile as "Part" {
        against: String,
        with: DefenseKind,
        value: Skill,
    } optional {
        blow: Option<i64>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Expect")]
pub enum ExpectFile {
    Hp(String, Hp),
    At(String, Cell),
    Facing(String, Facing),
    Initiative(String, Score),
    Chance(String, Vec<Skill>),
    Holding(String, Vec<Name>),
    Is(String, FighterState),
    IsNot(String, FighterState),
    Winner(String),
    Draw,
    Allowed(String, Order<String>),
    Refused(String, Order<String>),
    Carrying(String, Vec<Name>),
    Magic(String, Points),
    Faith(String, Points),
    Tested(String, Vec<(Skill, bool)>),
    Said(String, Vec<String>),
    Terrain(Cell, String),
    Lying(Cell, Vec<Name>),
}
