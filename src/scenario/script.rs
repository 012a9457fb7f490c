//! A file's rounds, with every name turned into an id.

use serde::Serialize;

use super::{
    ValuePath,
    file::{RoundPoint, RulingFile},
};
use crate::{
    board::{Cell, Facing},
    rules::{
        Face, FighterId, FighterState, Hp, Name, Order, Points, Score, Skill, defense::DefenseKind,
    },
};

/// One round of a file. Each list keeps the file's order, so that an index locates its text.
#[derive(Clone, Debug)]
pub struct ScriptedRound {
    pub place: ValuePath,
    pub initiative: Vec<(FighterId, Face)>,
    pub orders: Vec<(FighterId, Order)>,
    pub defenses: Vec<(FighterId, Vec<Vec<ScriptedPart>>)>,
    pub dice: Vec<(FighterId, Vec<Face>)>,
    /// Not yet checked: each is checked against the battle when its point in the round is reached.
    pub rulings: Vec<(RoundPoint, RulingFile)>,
    pub stopped: Option<RoundPoint>,
    pub expect: Vec<Expectation>,
}

#[derive(Clone, Copy, Debug)]
pub struct ScriptedPart {
    pub against: FighterId,
    pub with: DefenseKind,
    pub value: Skill,
    /// Which of the attacker's announced blows, from 0. By default, the next.
    pub blow: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Expectation {
    pub subject: Subject,
    pub fact: Fact,
}

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Fighter(FighterId),
    Cell(Cell),
    Battle,
}

/// A value that a rule test can expect, and that is compared with the observed one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Fact {
    Hp(Hp),
    At(Cell),
    Facing(Facing),
    Initiative(Option<Score>),
    Chance(Vec<Skill>),
    Holding(Vec<Name>),
    Carrying(Vec<Name>),
    Is(FighterState),
    IsNot(FighterState),
    Magic(Points),
    Faith(Points),
    Tested(Vec<(Skill, bool)>),
    Said(Vec<String>),
    Allowed(#[serde(skip)] Order),
    Refused(#[serde(skip)] Order),
    Terrain(String),
    Lying(Vec<Name>),
    Winner(String),
    Draw,
    Unfinished,
    /// The fighter has been removed, or has not been added yet.
    Absent,
}

impl Fact {
    /// The fact in the syntax of a file, without its subject.
    pub fn to_ron(&self) -> String {
        let one_line = ron::ser::PrettyConfig::new().compact_arrays(true);
        super::parse::options().to_string_pretty(self, one_line).unwrap_or_default()
    }

    pub fn is_checked_as_the_round_begins(&self) -> bool {
        matches!(self, Self::Allowed(_) | Self::Refused(_))
    }
}
