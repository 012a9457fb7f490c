//! The Narrator's rulings, once checked.

mod apply;
mod revise;

use std::sync::Arc;

pub(super) use apply::apply;
use strum::IntoStaticStr;

use super::{Phase, RollResult};
use crate::{
    board::{Area, Terrain},
    rules::{
        ActiveEffect, BattleSetting, Condition, DeclaredOrders, Dice, Face, Fighter, FighterId,
        Name, Order, Scene, SideId, Skill, Verdict,
        skill_test::{Adjustment, Test},
    },
};

/// A ruling that has been checked against one moment of one battle.
#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub(crate) kind: RulingKind,
    pub(crate) phase: Phase,
    /// The Narrator's own words for it. If they are blank, it is not told.
    pub(crate) words: Option<Arc<str>>,
    /// With any side or thing that the ruling brings.
    pub(crate) setting: Arc<BattleSetting>,
}

#[derive(Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RulingKind {
    Sheet {
        before: Box<Fighter>,
        after: Box<Fighter>,
    },
    EndEffect(FighterId, Name),
    Add(Box<Fighter>),
    Remove(FighterId),
    Test(FighterId, Adjustment),
    /// With no orders, it takes back those that the fighter has.
    Force(FighterId, Vec<Order>),
    Line(Arc<str>),
    /// Legal orders in place of those that the fighter has.
    Change(FighterId, DeclaredOrders),
    Affect(FighterId, ActiveEffect),
    Check(Box<CheckReport>),
    Dice {
        by: Option<FighterId>,
        dice: Dice,
        faces: Vec<Face>,
    },
    Paint(Area, Terrain),
    EndDarkness,
    Light,
    End(Verdict),
}

/// A test that the Narrator called for, outside anyone's orders.
#[derive(Debug, PartialEq)]
pub struct CheckReport {
    pub fighter: FighterId,
    pub test: Test,
    pub value: Skill,
    pub adjustment: Adjustment,
    /// Who resists it, with what, and the value of that.
    pub against: Option<(FighterId, Test, Skill)>,
    pub chance: Skill,
    pub roll: Face,
    pub result: RollResult,
}

impl RulingKind {
    /// The fighter that it is about.
    pub fn subject(&self) -> Option<FighterId> {
        match self {
            Self::Sheet { after: fighter, .. } | Self::Add(fighter) => Some(fighter.id),
            Self::EndEffect(id, _)
            | Self::Remove(id)
            | Self::Test(id, _)
            | Self::Force(id, _)
            | Self::Change(id, _)
            | Self::Affect(id, _) => Some(*id),
            Self::Check(check) => Some(check.fighter),
            Self::Dice { by, .. } => *by,
            Self::Line(_) | Self::Paint(..) | Self::EndDarkness | Self::Light | Self::End(_) => {
                None
            }
        }
    }

    /// The side of the first hidden fighter that it names.
    fn secret_of(&self, scene: &Scene) -> Option<SideId> {
        let named: Vec<&Fighter> = match self {
            Self::Sheet { before, after } => vec![after, before],
            Self::Add(fighter) => vec![fighter],
            Self::Force(id, orders) => {
                let targets = orders.iter().filter_map(Order::target);
                [id].into_iter().chain(targets).map(|&id| scene.fighter(id)).collect()
            }
            Self::Check(check) => {
                let other = check.against.as_ref().map(|&(id, ..)| id);
                [check.fighter].into_iter().chain(other).map(|id| scene.fighter(id)).collect()
            }
            _ => self.subject().map(|id| scene.fighter(id)).into_iter().collect(),
        };
        named.into_iter().find(|fighter| fighter.is(Condition::Hidden)).map(Fighter::side)
    }
}

impl Ruling {
    /// Whether a battle is still as it was when this was checked against it.
    pub(super) fn fits(&self, scene: &Scene, phase: Phase) -> bool {
        let same_fighters = match &self.kind {
            RulingKind::Sheet { before, .. } => scene.fighters.get(before.id.0) == Some(before),
            RulingKind::Add(fighter) => fighter.id.0 == scene.fighters.len(),
            kind => kind.subject().is_none_or(|id| scene.whole().fighter(id).is_some()),
        };
        same_fighters && phase == self.phase
    }
}
