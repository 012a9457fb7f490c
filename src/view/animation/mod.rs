//! The animation of one beat: all its walks at once, then its blows, then their results.

mod cue;
mod flourish;
mod magic;
mod pose;
mod staging;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::flourish::Flourish;
pub use self::{
    cue::{Callout, Cue},
    flourish::FlourishFrame,
};
use super::{litter::Litter, marks::CellLine};
use crate::rules::{FighterId, Scene};

// In seconds, at the usual speed.
const PAUSE: f32 = 0.45;
/// From the start of a blow, through its wind-up, to its landing.
const WIND_UP: f32 = 0.3;
const FLINCH: f32 = 0.3;
const CALLOUT: f32 = 0.85;
/// Between two blows of one fighter, or two callouts over one.
const STAGGER: f32 = 0.45;
/// However many blows a beat has, they all land within this.
const LONGEST_FLURRY: f32 = 1.8;

/// How an attacker moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Swing,
    Thrust,
    /// With the whole body.
    Lunge,
    Shot,
    Casting,
}

/// How the one who is struck moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reaction {
    Parry,
    Brace,
    Sidestep,
    Flinch,
    Reel,
}

struct Strike {
    by: FighterId,
    from: Vec2,
    to: Vec2,
    stroke: Stroke,
    starts: f32,
    lands: f32,
}

struct Response {
    by: FighterId,
    reaction: Reaction,
    /// The way that the blow was going.
    direction: Vec2,
    at: f32,
}

pub struct BeatAnimation {
    after: Scene,
    walks: Vec<(FighterId, CellLine)>,
    /// When the walks start, which is after any parting blow, and how long they take.
    sets_out: f32,
    walking: f32,
    strikes: Vec<Strike>,
    responses: Vec<Response>,
    flourishes: Vec<Flourish>,
    /// Each with the time at which it starts to rise.
    callouts: Vec<(FighterId, Callout, f32)>,
    /// Those yet to be heard, each with its time.
    cues: Vec<(Cue, f32)>,
    /// What it leaves on the ground, once it has landed.
    pub(super) litter: Vec<Litter>,
    /// When the scene gives way to `after`.
    lands: f32,
    length: f32,
    elapsed: f32,
}

impl BeatAnimation {
    /// Makes the animation last at least this long.
    pub fn last_until(&mut self, seconds: f32) {
        self.length = self.length.max(seconds);
    }

    /// Returns the sounds that have come due.
    pub fn advance(&mut self, seconds: f32) -> Vec<Cue> {
        self.elapsed += seconds;
        self.cues.extract_if(.., |(_, at)| *at <= self.elapsed).map(|(cue, _)| cue).collect()
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.length
    }

    /// The scene after the beat, once its blows have landed.
    pub fn landed(&self) -> Option<&Scene> {
        (self.elapsed >= self.lands).then_some(&self.after)
    }

    /// How far through a span of time the animation is, from 0 to 1, if it is inside it.
    fn through(&self, starts: f32, length: f32) -> Option<f32> {
        Some((self.elapsed - starts) / length).filter(|share| (0.0..1.0).contains(share))
    }

    /// Each callout in the air, and how far it has risen, from 0 to 1.
    pub fn callouts(&self) -> impl Iterator<Item = (FighterId, &Callout, f32)> {
        let risen = |rises| self.through(rises, CALLOUT);
        self.callouts
            .iter()
            .filter_map(move |(over, what, rises)| Some((*over, what, risen(*rises)?)))
    }

    pub(super) fn flourishes(&self) -> impl Iterator<Item = FlourishFrame> {
        self.flourishes.iter().filter_map(|it| Some(it.frame(self.through(it.starts, it.lasts)?)))
    }

    pub(super) fn involves(&self, id: FighterId) -> bool {
        self.walks.iter().any(|&(who, _)| who == id)
            || self.strikes.iter().any(|it| it.by == id)
            || self.responses.iter().any(|it| it.by == id)
    }

    /// What must be in view at this instant, and what should be too if there is room.
    pub fn action(&self) -> Option<[Vec2; 2]> {
        let strike = self.strikes.iter().rfind(|it| it.starts <= self.elapsed);
        let of_strike = strike.map(|it| {
            if self.elapsed < it.starts + WIND_UP { [it.from, it.to] } else { [it.to, it.from] }
        });
        let of_walk = || {
            self.walks.first().map(|(_, route)| {
                [route.at(self.walked() * route.length()).0, route.at(f32::MAX).0]
            })
        };
        of_strike.or_else(of_walk)
    }

    fn walked(&self) -> f32 {
        EaseFunction::SmoothStep.sample_clamped((self.elapsed - self.sets_out) / self.walking)
    }
}
