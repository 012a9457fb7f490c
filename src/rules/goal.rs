//! What a side can win by, besides being the last standing.

use super::{Fighter, FighterId, Round, Scene, SideId};
use crate::board::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GoalKind {
    /// That fighter, or with none any of the side, is conscious in the area.
    Reach {
        who: Option<FighterId>,
        area: Area,
    },
    Fell {
        who: FighterId,
    },
    Survive {
        rounds: Round,
    },
    /// The side alone has had someone conscious in the area at that many upkeeps in a row.
    Hold {
        area: Area,
        rounds: Round,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub side: SideId,
    pub kind: GoalKind,
    /// For `Hold`, the upkeeps in a row so far.
    pub held: Round,
}

impl GoalKind {
    pub fn area(self) -> Option<Area> {
        match self {
            Self::Reach { area, .. } | Self::Hold { area, .. } => Some(area),
            Self::Fell { .. } | Self::Survive { .. } => None,
        }
    }

    pub fn fighter(self) -> Option<FighterId> {
        match self {
            Self::Reach { who, .. } => who,
            Self::Fell { who } => Some(who),
            Self::Survive { .. } | Self::Hold { .. } => None,
        }
    }
}

impl Goal {
    /// In a scene whose round has ended.
    pub fn is_met(&self, scene: &Scene) -> bool {
        let mut standing = scene.fighters.iter().filter(|it| it.is_conscious());
        match self.kind {
            GoalKind::Reach { area, .. } => {
                standing.any(|it| self.is_reached_by(it) && area.contains(it.at()))
            }
            GoalKind::Fell { who } => !scene.fighter(who).is_in_the_running(),
            GoalKind::Survive { rounds } => {
                scene.round >= rounds && standing.any(|it| it.side() == self.side)
            }
            GoalKind::Hold { rounds, .. } => self.held >= rounds,
        }
    }

    /// Whether it is a `Reach` that this fighter would meet by being in the area.
    pub fn is_reached_by(&self, fighter: &Fighter) -> bool {
        matches!(self.kind, GoalKind::Reach { who, .. } if who.map_or(fighter.side() == self.side, |who| who == fighter.id))
    }

    /// What `held` becomes at an upkeep.
    pub fn held_after_upkeep(&self, scene: &Scene) -> Round {
        let GoalKind::Hold { area, .. } = self.kind else { return Round(0) };
        let inside =
            || scene.fighters.iter().filter(|it| it.is_conscious() && area.contains(it.at()));
        let holds = inside().next().is_some() && inside().all(|it| it.side() == self.side);
        if holds { self.held + Round(1) } else { Round(0) }
    }
}
