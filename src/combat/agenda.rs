//! Where a battle has got to, and how it ends.

use std::{cmp::Reverse, collections::VecDeque};

use bevy_ecs::prelude::*;
use smallvec::{SmallVec, smallvec};

use super::Need;
use crate::rules::{Fighter, FighterId, Round, Scene, Score, SideId, Verdict};

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side has met a goal, or alone has anyone left standing.
    Victory(SideId),
    /// Nobody is left standing, several sides won at once, or the rounds ran out.
    Draw,
}

impl Outcome {
    /// The outcome of a battle whose round has ended in this scene, if it is over.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        match scene.field.verdict {
            Some(Verdict::Winner(side)) => return Some(Self::Victory(side)),
            Some(Verdict::Draw) => return Some(Self::Draw),
            None => {}
        }
        let mut running =
            scene.fighters.iter().filter(|it| it.is_in_the_running()).map(Fighter::side);
        let first = running.next();
        let last_standing = first.filter(|&side| running.all(|other| other == side));
        let mut winners = scene.goals_met().map(|goal| goal.side).chain(last_standing);
        match winners.next() {
            Some(side) if winners.all(|other| other == side) => Some(Self::Victory(side)),
            Some(_) => Some(Self::Draw),
            None => (first.is_none() || scene.round >= scene.setting.rules.round_limit)
                .then_some(Self::Draw),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    BetweenRounds,
    Orders,
    Defenses,
    /// This beat is played next.
    Beat(BeatId),
    Upkeep,
    Over(Outcome),
}

/// Names a beat within its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeatId {
    pub initiative: Score,
    /// 0 for the fighters of that initiative, and from 1 for the beats of held blows that follow.
    pub held: u32,
}

impl BeatId {
    pub fn of(initiative: Score) -> Self {
        Self { initiative, held: 0 }
    }

    pub fn is_before(self, other: Self) -> bool {
        (Reverse(self.initiative), self.held) < (Reverse(other.initiative), other.held)
    }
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
        let able = fighter.keeps_its_orders() && !fighter.status.this_round.acted_early;
        fighter.initiative_total().filter(|_| able).is_some_and(|own| match self {
            Self::Orders | Self::Defenses => true,
            Self::Beat(next) => !BeatId::of(own).is_before(next),
            Self::BetweenRounds | Self::Upkeep | Self::Over(_) => false,
        })
    }

    /// Whether a fighter's beat is still to come, or it holds a blow for a later one.
    pub fn may_yet_act(self, fighter: &Fighter) -> bool {
        self.is_before_the_beat_of(fighter)
            || (fighter.status.holds_a_blow && matches!(self, Self::Beat(_)))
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
    pub id: BeatId,
    /// In the order in which their dice are rolled and their actions are told.
    pub actors: SmallVec<[FighterId; 4]>,
}

/// What a battle does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextStep {
    pub phase: Phase,
    /// Whose orders or defences it needs before that phase can be played.
    pub awaited: Option<FighterId>,
}

impl NextStep {
    /// What keeps the phase from being played, but for a die.
    pub fn need(self) -> Option<Need> {
        match self.phase {
            Phase::Orders => self.awaited.map(Need::Orders),
            Phase::Defenses => self.awaited.map(Need::Defenses),
            Phase::Over(outcome) => Some(Need::Over(outcome)),
            Phase::BetweenRounds | Phase::Beat(_) | Phase::Upkeep => None,
        }
    }
}

impl Agenda {
    pub fn next_step(&self) -> NextStep {
        NextStep { phase: self.phase, awaited: self.awaited.last().copied() }
    }

    /// Moves on to the first beat of the queue, or with none left to upkeep.
    pub fn move_to_next_beat(&mut self) {
        self.phase = self.beats.front().map_or(Phase::Upkeep, |beat| Phase::Beat(beat.id));
    }

    /// Queues a fighter last: in the last beat if that is this one, and otherwise in a new one.
    pub fn add_to_last_beat(&mut self, id: BeatId, actor: FighterId) {
        match self.beats.back_mut().filter(|last| last.id == id) {
            Some(last) => last.actors.push(actor),
            None => self.beats.push_back(Beat { id, actors: smallvec![actor] }),
        }
    }

    /// Takes a fighter out of the beats to come. The next beat stays even if that empties it,
    /// since saves and rulings name the phase by it.
    pub fn drop_from_beats(&mut self, id: FighterId) {
        for beat in &mut self.beats {
            beat.actors.retain(|actor| *actor != id);
        }
        let phase = self.phase;
        self.beats.retain(|beat| !beat.actors.is_empty() || phase == Phase::Beat(beat.id));
    }

    /// Whether a fighter is in one of the beats still to be played.
    pub fn has_a_beat_for(&self, id: FighterId) -> bool {
        self.beats.iter().any(|beat| beat.actors.contains(&id))
    }

    pub fn awaits(&self, id: FighterId) -> bool {
        self.awaited.iter().rev().any(|&awaited| awaited == id)
    }

    pub fn awaits_defenses_of(&self, id: FighterId) -> bool {
        self.phase == Phase::Defenses && self.awaits(id)
    }

    pub fn stop_awaiting(&mut self, id: FighterId) {
        if let Some(place) = self.awaited.iter().rposition(|&awaited| awaited == id) {
            self.awaited.remove(place);
        }
    }
}
