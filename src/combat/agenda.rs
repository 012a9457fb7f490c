//! Where a battle has got to, and how it ends.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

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
    /// The outcome of a battle whose round has ended in this scene, if it is over.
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
    pub fn after_a_round(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::BetweenRounds, Self::Over)
    }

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

/// Where the round has got to, and what is left of it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Agenda {
    pub phase: Phase,
    /// Those who have yet to give their orders or defences. The last is next.
    pub awaited: Vec<FighterId>,
    /// The beats still to be played, once the declarations have closed. The first is next.
    pub beats: VecDeque<Beat>,
}

/// Fighters who act at the same instant.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub initiative: Score,
    /// In the order in which their dice are rolled and their actions are told.
    pub actors: SmallVec<[FighterId; 4]>,
}

impl Agenda {
    /// Moves on to the first beat of the queue, or with none left to upkeep.
    pub fn move_to_next_beat(&mut self) {
        self.phase = self.beats.front().map_or(Phase::Upkeep, |beat| Phase::Beat(beat.initiative));
    }

    /// Takes a fighter out of the beats to come. The next beat stays even if that empties it,
    /// since saves and rulings name the phase by it.
    pub fn drop_from_beats(&mut self, id: FighterId) {
        for beat in &mut self.beats {
            beat.actors.retain(|actor| *actor != id);
        }
        let phase = self.phase;
        self.beats.retain(|beat| !beat.actors.is_empty() || phase == Phase::Beat(beat.initiative));
    }

    pub fn awaits(&self, id: FighterId) -> bool {
        self.awaited.iter().rev().any(|&awaited| awaited == id)
    }

    pub fn stop_awaiting(&mut self, id: FighterId) {
        if let Some(place) = self.awaited.iter().rposition(|&awaited| awaited == id) {
            self.awaited.remove(place);
        }
    }
}
