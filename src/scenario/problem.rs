//! What can be wrong with a file, as typed values. `chronicle` puts them into words.

use std::{ops::Range, sync::Arc};

use strum::{EnumIter, IntoStaticStr};

use super::{SourceText, ValuePath, slips::Slip};
use crate::{
    board::{Cell, Terrain},
    language::IoFault,
    rules::{DiceError, Die, Face, Round, WantedValue, damage::DamageKind, legality::Refusal},
};

/// A file that cannot be used, with all that was found wrong with it.
#[derive(Clone, Debug)]
pub struct BadFile {
    pub(crate) source: Arc<SourceText>,
    pub(crate) problems: Vec<Problem>,
}

impl BadFile {
    pub(crate) fn new(source: Arc<SourceText>, problems: Vec<Problem>) -> Self {
        Self { source, problems }
    }
}

/// One fault, and where in the file it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub place: Place,
    pub fault: Fault,
}

impl Problem {
    /// The index of the entry of the top-level `list` that the problem is in, if any.
    pub fn entry_of(&self, list: &'static str) -> Option<usize> {
        match &self.place {
            Place::Value(value_path) => value_path.entry_of(list),
            Place::File | Place::Text(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    File,
    /// Bytes of the text.
    Text(Range<usize>),
    /// A value, which is looked up in the text only when it must be shown.
    Value(ValuePath),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    NoSuchFile {
        nearest_bundled: &'static str,
    },
    Unreadable(IoFault),
    IsFolder,
    NotText,
    Empty,
    OverLimit(Limit),
    NewerVersion(i64),
    NoStatBlock,
    EmptyStatBlocks,
    NoSuchTextFile,
    /// Replaces all further problems once this many have been reported.
    TooMany(usize),

    Expected(ExpectedToken),
    Slip {
        slip: Slip,
        found: String,
        right: String,
    },
    CurlyQuotes,
    EndsTooSoon,
    WrongLength {
        found: usize,
    },
    MissingField(&'static str),
    GivenTwice(String),
    /// `known` is empty if there are too many names to list.
    Unknown {
        kind: NameKind,
        found: String,
        nearest: Option<String>,
        known: Vec<String>,
    },

    NotBetween {
        found: i64,
        min: i64,
        max: i64,
    },
    BadDice(String, DiceError),
    BadRule {
        rule: String,
        found: String,
        wanted: WantedValue,
    },
    NotACell(String),
    /// A knob of a weapon, on a fighter who has none that it suits.
    NoWeaponFor {
        fighter: String,
        field: &'static str,
    },
    BlankName,
    RepeatedName(String),

    NoMap,
    MapAndSize,
    RaggedRow {
        found: usize,
        wanted: usize,
    },
    NoFighters,
    NoChapters,
    /// A campaign was given where a battle is wanted.
    IsCampaign,
    NoRoomToDeploy {
        side: String,
        cells: usize,
    },
    OffMap {
        name: String,
        cell: Cell,
        last: Cell,
    },
    CornerOffMap {
        cell: Cell,
        last: Cell,
    },
    AreaHasNoFloor,
    CastOutOfOrder(String),
    NotWalkable {
        name: String,
        cell: Cell,
        terrain: Terrain,
    },
    SharedCell {
        name: String,
        other: String,
        cell: Cell,
    },

    UnknownWeapon {
        found: String,
        nearest: String,
    },
    ValueAndPoints,
    BackwardRange,
    NoHandFree(String),
    CannotBeWarded(DamageKind),
    CannotBeAiming(String),
    HostileToOneself,

    MixedDefenseKinds,
    NoSuchFace {
        fighter: String,
        face: Face,
        die: Die,
    },
    FaceLeftOver {
        fighter: String,
        face: Face,
        round: Round,
    },
    IllegalOrder {
        fighter: String,
        round: Round,
        why: Refusal,
    },
    IllegalDefense {
        fighter: String,
        round: Round,
        why: Refusal,
    },
    RoundAfterEnd {
        ended: Round,
    },
    StoppedEarly,
    NoSuchThing {
        thing: String,
        owner: String,
    },

    InTwoPlaces(String),
    ItemNamedShield,
    Removed(String),
    NoSuchEffect {
        fighter: String,
        source: String,
    },
    CannotAct(String),
    BlankLine,
    EffectDoesNotLast,
    /// With the fighter.
    LacksSkill(String),
    FaceCount {
        dice: crate::rules::Dice,
        found: usize,
    },
    MomentNeverCame,

    // These are only ever notices.
    AlikeNames {
        kind: NameKind,
        found: String,
        other: String,
    },
    /// An entry of `skills` that no blow or defence reads, and the spelling that they do read.
    IgnoredSkill {
        skill: String,
        instead: String,
    },
    Idle(IdleField),
}

/// A field that does nothing where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum IdleField {
    RangedDefense,
    RangedOneHanded,
    MeleeAmmo,
    Unthrowable,
    NaturalInHand,
    StowedOffHand,
    NoShieldToStow,
    PotionRange,
    PowerUnaffordable,
}

/// What sort of name was not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NameKind {
    Field,
    Word,
    Fighter,
    Side,
    Armor,
    Power,
    Item,
    Name,
    Rule,
    Glyph,
    Language,
    Player,
    Stock,
    LaterChapter,
}

/// What the parser wanted to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExpectedToken {
    Comma,
    Colon,
    OpenParen,
    CloseParen,
    OpenList,
    CloseList,
    OpenMap,
    CloseMap,
    Text,
    CloseQuote,
    Escape,
    CloseComment,
    Integer,
    SmallerInteger,
    Boolean,
    Word,
    End,
    Value,
}

/// A quantity that the file format caps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Limit {
    FileSize,
    MapSide,
    Fighters,
    #[strum(serialize = "figure")]
    Number,
    Attacks,
    Rounds,
    NameLength,
    Nesting,
    Goals,
    Chapters,
}

impl Limit {
    pub const fn max(self) -> usize {
        match self {
            Self::FileSize => 16 << 20,
            Self::MapSide => 512,
            Self::Fighters => 2_000,
            Self::Number | Self::Rounds => 10_000,
            Self::Attacks | Self::Goals | Self::Chapters => 100,
            Self::NameLength => 200,
            Self::Nesting => 64,
        }
    }
}

impl Fault {
    /// An unknown name, with the nearest known one as a suggestion.
    pub fn unknown<'a>(
        kind: NameKind,
        found: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const LONGEST_LIST: usize = 48;
        let known: Vec<_> = known.into_iter().collect();
        let nearest = crate::language::nearest(found, known.iter().copied()).map(str::to_owned);
        let listed = if known.len() <= LONGEST_LIST { &known[..] } else { &[] };
        let found = found.chars().take(Limit::NameLength.max()).collect();
        Self::Unknown {
            kind,
            found,
            nearest,
            known: listed.iter().map(|&name| name.to_owned()).collect(),
        }
    }

    pub fn at(self, value_path: ValuePath) -> Problem {
        Problem { place: Place::Value(value_path), fault: self }
    }
}
