//! Where a battle has got to, and how it ends.

use bevy_ecs::prelude::*;

use crate::rules::{Fighter, FighterId, Round, Scene, Score, SideId};

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Only this side has anyone left standing.
    Victory(SideId),
    /// Nobody is left standing, or the rounds ran out.
    Draw,
}

impl Outcome {
    /// How a battle that stands so after a round has ended, if it has.
    pub(super) fn of(scene: &Scene) -> Option<Self> {
        let mut standing = scene.fighters.iter().filter(|it| it.is_conscious()).map(Fighter::side);
        match standing.next() {
            None => Some(Self::Draw),
            Some(side) if standing.all(|other| other == side) => Some(Self::Victory(side)),
            Some(_) => (scene.round >= scene.setting.rules.round_limit).then_some(Self::Draw),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    BetweenRounds,
    Orders,
    Defenses,
    /// The fighters of this initiative act next.
    Beat(Score),
    Upkeep,
    Over(Outcome),
}

impl Phase {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_in_a_round(self) -> bool {
        !matches!(self, Self::BetweenRounds | Self::Over(_))
    }

    /// The round being played, or between rounds the next.
    pub fn round_at_hand(self, scene: &Scene) -> Round {
        scene.round + Round((!self.is_in_a_round()).into())
    }

    /// Whether a fighter's beat is still to come in the round being played.
    pub fn is_before_the_beat_of(self, fighter: &Fighter) -> bool {
        let able = fighter.is_conscious() && !fighter.status.this_round.fell;
        fighter.initiative_total().filter(|_| able).is_some_and(|own| match self {
            Self::Orders | Self::Defenses => true,
            Self::Beat(next) => own <= next,
            Self::BetweenRounds | Self::Upkeep | Self::Over(_) => false,
        })
    }
}

/// Where the round has got to.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Agenda {
    pub phase: Phase,
    /// Those who have yet to give their orders or defences. The last is next.
    pub awaited: Vec<FighterId>,
}

/// The phase of the fastest beat among these initiatives, or upkeep when none is left.
pub fn first_beat(initiatives: impl Iterator<Item = Score>) -> Phase {
    initiatives.max().map_or(Phase::Upkeep, Phase::Beat)
}
