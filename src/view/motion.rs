//! One beat as a little film: all its walks at once, then its blows, then what they did.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{centre, marks::Route, shown::Pose};
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry, Perception, RollResult},
    rules::{Fighter, FighterId, Hp, Name, Scene, SideId, defense::DefenseKind},
};

// In seconds, at the usual speed.
const PAUSE: f32 = 0.45;
const LUNGE: f32 = 0.16;
const FLINCH: f32 = 0.3;
const CALLOUT: f32 = 0.85;
/// Between two blows of one fighter, or two callouts over one.
const STAGGER: f32 = 0.3;
/// However many blows a beat has, they all land within this.
const LONGEST_FLURRY: f32 = 1.5;

/// What rises over a token.
#[derive(Clone, Debug, PartialEq)]
pub enum Callout {
    Wound(Hp),
    Critical(Hp),
    Healing(Hp),
    Miss,
    Stopped(DefenseKind),
    LostHold,
    OrderLost,
    Revealed,
    Effect(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Lunge,
    Arrow,
    Spark,
}

struct Strike {
    by: FighterId,
    from: Vec2,
    to: Vec2,
    reach: Reach,
    starts: f32,
    lands: f32,
}

pub struct Motion {
    after: Scene,
    walks: Vec<(FighterId, Route)>,
    walking: f32,
    strikes: Vec<Strike>,
    callouts: Vec<(FighterId, Callout, f32)>,
    /// When the scene gives way to `after`.
    lands: f32,
    length: f32,
    elapsed: f32,
}

impl Motion {
    /// Shows only what `viewer` saw of the events that led from one scene to the other.
    pub fn new(before: &Scene, after: Scene, events: &[LogEntry], viewer: Option<SideId>) -> Self {
        let seen = || events.iter().filter(|event| event.sight(viewer) != Perception::Nothing);
        let walks =
            seen().filter_map(LogEntry::fighter_event).filter_map(|(who, deed)| match deed {
                FighterEvent::Moved { path, .. } | FighterEvent::ClosedIn { path, .. }
                    if path.moves() =>
                {
                    Some((who, Route::through(&Vec::from_iter(path.cells()))))
                }
                _ => None,
            });
        let walks: Vec<_> = walks.collect();
        let longest = walks.iter().map(|(_, route)| route.length()).fold(0.0, f32::max);
        let walking = (0.22 * longest.sqrt()).min(1.2);
        let (strikes, callouts) = default();
        let (lands, length, elapsed) = (walking, walking, 0.0);
        let mut motion = Self { after, walks, walking, strikes, callouts, lands, length, elapsed };
        for event in seen() {
            match &event.what {
                BattleEvent::Fighter(who, deed) => {
                    motion.stage(before, *who, deed, event.sight(viewer) == Perception::Whole);
                }
                BattleEvent::RoundBegan | BattleEvent::Ended(_) => motion.last_until(PAUSE),
                BattleEvent::Alerted(_) | BattleEvent::Ruled(_) => {}
            }
        }
        motion
    }

    fn stage(&mut self, before: &Scene, who: FighterId, deed: &FighterEvent, actor_seen: bool) {
        let place = |id| centre(before.fighter(id).at());
        let callout = match deed {
            FighterEvent::Blow(blow) => {
                let shot = before.whole().is_shot(&blow.declared);
                let reach = if shot { Reach::Arrow } else { Reach::Lunge };
                if actor_seen {
                    self.strike(who, centre(blow.declared.path.end()), place(blow.target), reach);
                }
                let stopped = blow.stopped_by(&before.setting.rules).filter(|_| actor_seen);
                let callout = match (blow.result, &blow.injury) {
                    (RollResult::Miss, _) => stopped.map_or(Callout::Miss, Callout::Stopped),
                    (RollResult::Hit, Some(injury)) => Callout::Wound(injury.tally.dealt),
                    (RollResult::Critical, Some(injury)) => Callout::Critical(injury.tally.dealt),
                    (_, None) => return,
                };
                return self.call(blow.target, callout);
            }
            FighterEvent::Invoked { order } => {
                let aimed_at = order.cell().map(centre).or(order.target().copied().map(place));
                return self.strike(who, place(who), aimed_at.unwrap_or(place(who)), Reach::Spark);
            }
            FighterEvent::Harmed { injury, .. } => Callout::Wound(injury.tally.dealt),
            FighterEvent::Healed { amount, .. } => Callout::Healing(*amount),
            FighterEvent::LostHold { .. } | FighterEvent::Broke { .. } => Callout::LostHold,
            FighterEvent::OrderLost { .. }
            | FighterEvent::AimBroken { .. }
            | FighterEvent::RitualBroken => Callout::OrderLost,
            FighterEvent::Revealed => Callout::Revealed,
            FighterEvent::Affected { source, .. } => Callout::Effect(source.clone()),
            FighterEvent::Initiative(_)
            | FighterEvent::Moved { .. }
            | FighterEvent::ClosedIn { .. }
            | FighterEvent::Bled { .. }
            | FighterEvent::Waited { turned: None } => return,
            _ => return self.last_until(self.lands + PAUSE),
        };
        self.call(who, callout);
    }

    fn strike(&mut self, by: FighterId, from: Vec2, to: Vec2, reach: Reach) {
        let earlier = self.strikes.iter().filter(|strike| strike.by == by).count();
        let starts = self.walking + (earlier as f32 * STAGGER).min(LONGEST_FLURRY);
        let lands = match reach {
            Reach::Lunge => starts + LUNGE,
            Reach::Arrow | Reach::Spark => starts + LUNGE + 0.06 * from.distance(to).sqrt(),
        };
        self.strikes.push(Strike { by, from, to, reach, starts, lands });
        self.lands = self.lands.max(lands);
        self.last_until(lands + FLINCH);
    }

    fn call(&mut self, over: FighterId, callout: Callout) {
        let struck = self.strikes.last().map_or(self.walking, |strike| strike.lands);
        let earlier = self.callouts.iter().rfind(|(other, ..)| *other == over);
        let queued = earlier.map_or(0.0, |(.., rises)| rises + STAGGER);
        let rises = queued.clamp(struck, struck + LONGEST_FLURRY);
        self.callouts.push((over, callout, rises));
        self.last_until(rises + CALLOUT);
    }

    /// Holds the last picture at least until then.
    pub fn last_until(&mut self, seconds: f32) {
        self.length = self.length.max(seconds);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.elapsed += seconds;
    }

    pub fn is_over(&self) -> bool {
        self.elapsed >= self.length
    }

    /// The scene after the beat, once its blows have landed.
    pub fn landed(&self) -> Option<&Scene> {
        (self.elapsed >= self.lands).then_some(&self.after)
    }

    /// How far through a span the film is, if it is inside it.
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

    /// Each arrow or spark in flight, with its place and direction.
    pub(super) fn missiles(&self) -> impl Iterator<Item = (Reach, Vec2, Vec2)> {
        self.strikes.iter().filter(|strike| strike.reach != Reach::Lunge).filter_map(|strike| {
            let flown = self.through(strike.starts, strike.lands - strike.starts)?;
            Some((strike.reach, strike.from.lerp(strike.to, flown), strike.to - strike.from))
        })
    }

    /// Wounds that have only just landed, and how fresh each is, from 1 to 0.
    fn fresh_wounds(&self) -> impl Iterator<Item = (FighterId, &Callout, f32)> {
        let wounds = (self.callouts.iter())
            .filter(|(_, what, _)| matches!(what, Callout::Wound(_) | Callout::Critical(_)));
        wounds.filter_map(|(over, what, at)| Some((*over, what, 1.0 - self.through(*at, FLINCH)?)))
    }

    pub(super) fn pose(&self, before: &Fighter, now: &Fighter) -> Pose {
        let mut pose = Pose::at_rest(now);
        let settled = ((self.elapsed - self.lands) / FLINCH).clamp(0.0, 1.0);
        pose.slump = Pose::at_rest(before).slump.lerp(pose.slump, settled);
        let walk = self.walks.iter().find(|(who, _)| *who == now.id);
        if let Some((_, route)) = walk.filter(|_| self.landed().is_none()) {
            let walked = EaseFunction::SmoothStep.sample_clamped(self.elapsed / self.walking);
            (pose.place, pose.way) = route.at(walked * route.length());
        }
        for strike in self.strikes.iter().filter(|strike| strike.by == now.id) {
            let Some(way) = (strike.to - strike.from).try_normalize() else { continue };
            if self.elapsed >= strike.starts && self.landed().is_none() {
                pose.way = way;
            }
            if let Some(share) = self.through(strike.starts, 2.0 * LUNGE) {
                let thrust = if strike.reach == Reach::Lunge { 0.5 } else { -0.1 };
                pose.place += way * thrust * (share * PI).sin();
            }
        }
        for (.., fresh) in self.fresh_wounds().filter(|(over, ..)| *over == now.id) {
            pose.flinch = fresh;
            pose.place.x += 0.09 * fresh * (fresh * 18.0).sin();
        }
        pose
    }

    /// A critical hit or a fall shakes the whole table.
    pub(super) fn tremor(&self) -> Vec2 {
        let heavy = self.fresh_wounds().filter(|&(over, what, _)| {
            matches!(what, Callout::Critical(_)) || !self.after.fighter(over).is_conscious()
        });
        let fresh = heavy.map(|(.., fresh)| fresh).fold(0.0, f32::max);
        Vec2::from_angle(fresh * 25.0) * fresh * 0.11
    }
}
