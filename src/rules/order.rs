//! Everything that a fighter can be told to do.

mod names;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, EnumIter, IntoStaticStr};

use super::{
    FighterId, Name,
    skill_test::{Difficulty, Test},
};
use crate::board::{Cell, Facing};

/// One action, or one blow of an action. Generic over how it names fighters, as files use text.
///
/// The rulebook describes each order, and the file manual each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(deny_unknown_fields)]
#[strum_discriminants(
    name(OrderKind),
    derive(EnumIter, strum::EnumCount, IntoStaticStr, Hash, enumset::EnumSetType)
)]
#[strum_discriminants(enumset(no_super_impls))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "described in the manual, under these very names")]
pub enum Order<F = FighterId> {
    Attack {
        target: F,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
    CalledShot {
        target: F,
        part: Part,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
    Disarm {
        target: F,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
    AllOut {
        target: F,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
    TotalDefense,
    Aim {
        target: F,
    },
    Walk {
        to: Cell,
        #[serde(skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    Run {
        to: Cell,
        #[serde(skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    StandUp,
    Wait {
        #[serde(skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    Open {
        at: Cell,
    },
    Close {
        at: Cell,
    },
    Drink {
        item: Name,
    },
    Use {
        item: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    Read {
        item: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    Spell {
        power: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    Ritual {
        power: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    Miracle {
        power: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    FirstAid {
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<F>,
    },
    SkillTest {
        test: Test,
        #[serde(default)]
        difficulty: Difficulty,
    },
    Improvise {
        what: Arc<str>,
        test: Test,
        #[serde(default)]
        difficulty: Difficulty,
    },
    PickUp {
        thing: Name,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
    },
    Draw {
        thing: Name,
    },
    Drop {
        thing: Name,
    },
    Mount {
        at: Cell,
    },
    Dismount,
    Talk {
        words: Arc<str>,
    },
    Shout {
        words: Arc<str>,
    },
    Charge {
        target: F,
        from: Cell,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
    Ready {
        #[serde(skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    Shove {
        target: F,
    },
    Throw {
        target: F,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<Name>,
    },
}

/// What a called shot is aimed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "parts of the body")]
#[non_exhaustive]
pub enum Part {
    Head,
    Neck,
    Torso,
    Arm,
    Leg,
    Shield,
    /// Anything held or carried, by its name.
    Item(Name),
}

impl Part {
    pub(crate) const BODY: [Self; 5] = [Self::Head, Self::Neck, Self::Torso, Self::Arm, Self::Leg];
}

/// What an order names, whichever order it is.
struct Operands<'a, F> {
    target: Option<&'a F>,
    cell: Option<Cell>,
    instrument: Option<&'a Name>,
}

impl<F> Order<F> {
    pub(crate) const WAIT: Self = Self::Wait { facing: None };

    pub(crate) fn kind(&self) -> OrderKind {
        self.into()
    }

    #[inline(always)]
    fn operands(&self) -> Operands<'_, F> {
        let (target, cell, instrument) = match self {
            Self::Attack { target, weapon }
            | Self::CalledShot { target, weapon, .. }
            | Self::Disarm { target, weapon }
            | Self::Throw { target, weapon }
            | Self::AllOut { target, weapon } => (Some(target), None, weapon.as_ref()),
            Self::Charge { target, from, weapon } => (Some(target), Some(*from), weapon.as_ref()),
            Self::Aim { target } | Self::Shove { target } => (Some(target), None, None),
            Self::FirstAid { target } => (target.as_ref(), None, None),
            Self::Walk { to: at, .. }
            | Self::Run { to: at, .. }
            | Self::Open { at }
            | Self::Close { at }
            | Self::Mount { at } => (None, Some(*at), None),
            Self::Use { item: name, target, at }
            | Self::Read { item: name, target, at }
            | Self::Spell { power: name, target, at }
            | Self::Ritual { power: name, target, at }
            | Self::Miracle { power: name, target, at } => (target.as_ref(), *at, Some(name)),
            Self::PickUp { thing, at } => (None, *at, Some(thing)),
            Self::Drink { item: name }
            | Self::Draw { thing: name }
            | Self::Drop { thing: name } => (None, None, Some(name)),
            Self::TotalDefense
            | Self::StandUp
            | Self::Wait { .. }
            | Self::Ready { .. }
            | Self::SkillTest { .. }
            | Self::Improvise { .. }
            | Self::Dismount
            | Self::Talk { .. }
            | Self::Shout { .. } => (None, None, None),
        };
        Operands { target, cell, instrument }
    }

    /// The fighter that it is directed at, if it names one.
    pub(crate) fn target(&self) -> Option<&F> {
        self.operands().target
    }

    /// The cell that it is directed at, if it names one.
    pub(crate) fn cell(&self) -> Option<Cell> {
        self.operands().cell
    }

    /// The weapon, item or power that it is done with, if it names one.
    pub(crate) fn instrument(&self) -> Option<&Name> {
        self.operands().instrument
    }

    /// What a called shot is aimed at.
    pub(crate) fn part(&self) -> Option<&Part> {
        if let Self::CalledShot { part, .. } = self { Some(part) } else { None }
    }

    /// Whether it can name the way that the fighter faces afterwards.
    pub(crate) fn takes_a_facing(&self) -> bool {
        matches!(
            self,
            Self::Walk { .. } | Self::Run { .. } | Self::Wait { .. } | Self::Ready { .. }
        )
    }

    /// The way that the fighter is to face afterwards, if it names one.
    pub(crate) fn facing(&self) -> Option<Facing> {
        if let Self::Walk { facing, .. }
        | Self::Run { facing, .. }
        | Self::Wait { facing }
        | Self::Ready { facing } = self
        {
            *facing
        } else {
            None
        }
    }

    /// The same order at another fighter, if it names one.
    pub(crate) fn with_target<G: Clone>(self, target: G) -> Order<G> {
        self.map_names(|_| target.clone(), |name| name)
    }

    /// The same order at another cell, if it can name one.
    pub(crate) fn with_cell(mut self, cell: Cell) -> Self {
        if let Self::Walk { to: at, .. }
        | Self::Run { to: at, .. }
        | Self::Open { at }
        | Self::Close { at }
        | Self::Charge { from: at, .. }
        | Self::Mount { at } = &mut self
        {
            *at = cell;
        } else if let Self::Use { at, .. }
        | Self::Read { at, .. }
        | Self::Spell { at, .. }
        | Self::Ritual { at, .. }
        | Self::Miracle { at, .. }
        | Self::PickUp { at, .. } = &mut self
        {
            *at = Some(cell);
        }
        self
    }

    /// The same order with another facing, if it takes one.
    pub(crate) fn with_facing(mut self, way: Option<Facing>) -> Self {
        if let Self::Walk { facing, .. }
        | Self::Run { facing, .. }
        | Self::Wait { facing }
        | Self::Ready { facing } = &mut self
        {
            *facing = way;
        }
        self
    }

    /// The same called shot at another part.
    pub(crate) fn with_part(mut self, aimed_at: Part) -> Self {
        if let Self::CalledShot { part, .. } = &mut self {
            *part = aimed_at;
        }
        self
    }
}
