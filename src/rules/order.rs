//! Everything that a fighter can be told to do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{EnumDiscriminants, EnumIter, IntoStaticStr};

use super::{
    FighterId, Name, ThingId,
    defense::AssignedDefense,
    skill_test::{Difficulty, Test},
};
use crate::board::{Cell, Facing, Metres, Path};

/// One action, or one blow of an action. Generic over how it names fighters, as files use text.
///
/// The rulebook describes each order, and the file manual each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(deny_unknown_fields)]
#[strum_discriminants(name(OrderKind), derive(EnumIter, IntoStaticStr, Hash))]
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

impl OrderKind {
    pub(crate) fn is_blow(self) -> bool {
        self.is_plain_blow() || self == Self::AllOut
    }

    /// A blow of the kind of which a fighter with several attacks has several.
    pub(crate) fn is_plain_blow(self) -> bool {
        matches!(self, Self::Attack | Self::CalledShot | Self::Disarm)
    }

    pub(crate) fn takes_the_whole_round(self) -> bool {
        matches!(self, Self::Aim | Self::Ritual)
    }

    /// Whether it takes the fighter's eyes off its back.
    pub(crate) fn distracts(self) -> bool {
        self.takes_the_whole_round()
            || matches!(self, Self::Read | Self::Talk | Self::FirstAid | Self::SkillTest)
    }
}

impl<F> Order<F> {
    pub(crate) const WAIT: Self = Self::Wait { facing: None };

    pub(crate) fn kind(&self) -> OrderKind {
        self.into()
    }

    /// The fighter that it is directed at, if it names one.
    pub(crate) fn target(&self) -> Option<&F> {
        match self {
            Self::Attack { target, .. }
            | Self::CalledShot { target, .. }
            | Self::Disarm { target, .. }
            | Self::AllOut { target, .. }
            | Self::Aim { target } => Some(target),
            Self::Use { target, .. }
            | Self::Read { target, .. }
            | Self::Spell { target, .. }
            | Self::Ritual { target, .. }
            | Self::Miracle { target, .. }
            | Self::FirstAid { target } => target.as_ref(),
            _ => None,
        }
    }

    /// The cell that it is directed at, if it names one.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Walk { to, .. } | Self::Run { to, .. } => Some(to),
            Self::Open { at } | Self::Close { at } | Self::Mount { at } => Some(at),
            Self::Use { at, .. }
            | Self::Read { at, .. }
            | Self::Spell { at, .. }
            | Self::Ritual { at, .. }
            | Self::Miracle { at, .. }
            | Self::PickUp { at, .. } => at,
            _ => None,
        }
    }

    /// The weapon, item or power that it is done with, if it names one.
    pub(crate) fn instrument(&self) -> Option<&Name> {
        match self {
            Self::Attack { weapon, .. }
            | Self::CalledShot { weapon, .. }
            | Self::Disarm { weapon, .. }
            | Self::AllOut { weapon, .. } => weapon.as_ref(),
            Self::Drink { item } | Self::Use { item, .. } | Self::Read { item, .. } => Some(item),
            Self::Spell { power, .. }
            | Self::Ritual { power, .. }
            | Self::Miracle { power, .. } => Some(power),
            Self::PickUp { thing, .. } | Self::Draw { thing } | Self::Drop { thing } => Some(thing),
            _ => None,
        }
    }

    /// The same order with its fighters and names spelled another way.
    pub(crate) fn respell<G>(self, who: impl Fn(F) -> G, what: impl Fn(Name) -> Name) -> Order<G> {
        let test = |test| match test {
            Test::Skill(name) => Test::Skill(what(name)),
            other => other,
        };
        match self {
            Self::Attack { target, weapon } => {
                Order::Attack { target: who(target), weapon: weapon.map(what) }
            }
            Self::CalledShot { target, part, weapon } => {
                let part = match part {
                    Part::Item(name) => Part::Item(what(name)),
                    other => other,
                };
                Order::CalledShot { target: who(target), part, weapon: weapon.map(what) }
            }
            Self::Disarm { target, weapon } => {
                Order::Disarm { target: who(target), weapon: weapon.map(what) }
            }
            Self::AllOut { target, weapon } => {
                Order::AllOut { target: who(target), weapon: weapon.map(what) }
            }
            Self::TotalDefense => Order::TotalDefense,
            Self::Aim { target } => Order::Aim { target: who(target) },
            Self::Walk { to, facing } => Order::Walk { to, facing },
            Self::Run { to, facing } => Order::Run { to, facing },
            Self::StandUp => Order::StandUp,
            Self::Wait { facing } => Order::Wait { facing },
            Self::Open { at } => Order::Open { at },
            Self::Close { at } => Order::Close { at },
            Self::Drink { item } => Order::Drink { item: what(item) },
            Self::Use { item, target, at } => {
                Order::Use { item: what(item), target: target.map(who), at }
            }
            Self::Read { item, target, at } => {
                Order::Read { item: what(item), target: target.map(who), at }
            }
            Self::Spell { power, target, at } => {
                Order::Spell { power: what(power), target: target.map(who), at }
            }
            Self::Ritual { power, target, at } => {
                Order::Ritual { power: what(power), target: target.map(who), at }
            }
            Self::Miracle { power, target, at } => {
                Order::Miracle { power: what(power), target: target.map(who), at }
            }
            Self::FirstAid { target } => Order::FirstAid { target: target.map(who) },
            Self::SkillTest { test: of, difficulty } => {
                Order::SkillTest { test: test(of), difficulty }
            }
            Self::Improvise { what, test: of, difficulty } => {
                Order::Improvise { what, test: test(of), difficulty }
            }
            Self::PickUp { thing, at } => Order::PickUp { thing: what(thing), at },
            Self::Draw { thing } => Order::Draw { thing: what(thing) },
            Self::Drop { thing } => Order::Drop { thing: what(thing) },
            Self::Mount { at } => Order::Mount { at },
            Self::Dismount => Order::Dismount,
            Self::Talk { words } => Order::Talk { words },
            Self::Shout { words } => Order::Shout { words },
        }
    }
}

/// An order that was found legal, with what finding so settled.
#[derive(Clone, Debug, PartialEq)]
pub struct DeclaredOrder {
    pub order: Order,
    /// The walk that it makes. A blow is struck from its end.
    pub path: Path,
    /// How far a blow may walk to find its target.
    pub stride: Metres,
    /// The weapon that strikes, or the thing that is handled.
    pub thing: Option<ThingId>,
    /// A blow that looks like a surprise: its victim does not hear of it.
    pub unannounced: bool,
    /// A shot that follows another at the same target has no help from an aim.
    pub follow_up: bool,
}

impl DeclaredOrder {
    /// An order that moves nobody and handles nothing.
    pub fn on_the_spot(order: Order, at: Cell) -> Self {
        let (path, stride) = (Path::staying(at), Metres(0));
        Self { order, path, stride, thing: None, unannounced: false, follow_up: false }
    }

    /// The victim, if this is a blow.
    pub fn victim(&self) -> Option<FighterId> {
        self.order.target().copied().filter(|_| self.order.kind().is_blow())
    }
}

/// What a fighter has settled for this round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Empty until it has declared.
    pub orders: SmallVec<[DeclaredOrder; 1]>,
    /// None until it has assigned them.
    pub defenses: Option<Vec<AssignedDefense>>,
    /// The Narrator gave these orders, whatever the rules say.
    pub forced: bool,
}
