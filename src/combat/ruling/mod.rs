//! The Narrator's rulings, once checked.

mod apply;
mod revise;

use std::sync::Arc;

pub(super) use apply::apply;
use strum::IntoStaticStr;

use super::Phase;
use crate::rules::{
    BattleSetting, Condition, Fighter, FighterId, Name, Order, Scene, SideId,
    skill_test::Adjustment,
};

/// A ruling that has been checked against one moment of one battle.
#[derive(Debug, PartialEq)]
pub struct Ruling {
    pub(crate) kind: RulingKind,
    pub(crate) phase: Phase,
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
}

impl RulingKind {
    /// The fighter that it is about.
    pub fn subject(&self) -> Option<FighterId> {
        match self {
            Self::Sheet { after: fighter, .. } | Self::Add(fighter) => Some(fighter.id),
            Self::EndEffect(id, _) | Self::Remove(id) | Self::Test(id, _) | Self::Force(id, _) => {
                Some(*id)
            }
            Self::Line(_) => None,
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
