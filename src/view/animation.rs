//! The animation of one beat: all its walks at once, then its blows, then their results.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{centre, marks::CellLine, shown::Pose};
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry, Perception, RollResult},
    rules::{
        Effect, Fighter, FighterId, Hp, Name, OrderKind, Scene, SideId, beat::Occasion,
        defense::DefenseKind,
    },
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

/// A word or a number that rises over a token.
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
    Effect(Name, Effect),
    Unaffected,
    KnockedDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StrikeKind {
    Lunge,
    Arrow,
    Spark,
}

struct Strike {
    by: FighterId,
    from: Vec2,
    to: Vec2,
    kind: StrikeKind,
    starts: f32,
    lands: f32,
}

pub struct BeatAnimation {
    after: Scene,
    walks: Vec<(FighterId, CellLine)>,
    /// When the walks start, which is after any parting blow, and how long they take.
    sets_out: f32,
    walking: f32,
    strikes: Vec<Strike>,
    /// Each with the time at which it starts to rise.
    callouts: Vec<(FighterId, Callout, f32)>,
    /// When the scene gives way to `after`.
    lands: f32,
    length: f32,
    elapsed: f32,
}

impl BeatAnimation {
    /// Shows only what `viewer` saw of the events that led from one scene to the other.
    pub fn new(before: &Scene, after: Scene, events: &[LogEntry], viewer: Option<SideId>) -> Self {
        let seen = || events.iter().filter(|event| event.perception(viewer) != Perception::Nothing);
        let walks =
            seen().filter_map(LogEntry::fighter_event).filter_map(|(who, event)| match event {
                FighterEvent::Moved { path, .. } | FighterEvent::ClosedIn { path, .. }
                    if path.moves() =>
                {
                    Some((who, CellLine::through(&Vec::from_iter(path.cells()))))
                }
                _ => None,
            });
        let walks: Vec<_> = walks.collect();
        let longest = walks.iter().map(|(_, route)| route.length()).fold(0.0, f32::max);
        let walking = (0.22 * longest.sqrt()).min(1.2);
        let is_parting = |(_, event): (_, &FighterEvent)| matches!(event, FighterEvent::Blow(blow) if blow.occasion == Occasion::Parting);
        let sets_out = if seen().filter_map(LogEntry::fighter_event).any(is_parting) {
            2.0 * LUNGE
        } else {
            0.0
        };
        let mut animation = Self {
            after,
            walks,
            sets_out,
            walking,
            strikes: Vec::new(),
            callouts: Vec::new(),
            lands: sets_out + walking,
            length: sets_out + walking,
            elapsed: 0.0,
        };
        for entry in seen() {
            match &entry.what {
                BattleEvent::Fighter(who, event) => {
                    let actor_seen = entry.perception(viewer) == Perception::Whole;
                    animation.add_event(before, *who, event, actor_seen);
                }
                BattleEvent::RoundBegan | BattleEvent::Ended(_) => animation.last_until(PAUSE),
                BattleEvent::Alerted { .. } | BattleEvent::GoalMet(_) | BattleEvent::Ruled(_) => {}
            }
        }
        animation
    }

    fn add_event(
        &mut self,
        before: &Scene,
        who: FighterId,
        event: &FighterEvent,
        actor_seen: bool,
    ) {
        let position = |id| centre(before.fighter(id).at());
        let callout = match event {
            FighterEvent::Blow(blow) => {
                let shot = before.whole().is_shot(&blow.declared);
                let kind = if shot { StrikeKind::Arrow } else { StrikeKind::Lunge };
                if actor_seen {
                    self.add_strike(
                        who,
                        centre(blow.declared.path.end()),
                        position(blow.target),
                        kind,
                    );
                }
                let stopped = blow.stopped_by(&before.setting.rules).filter(|_| actor_seen);
                let callout = match (blow.result, &blow.injury) {
                    (RollResult::Miss, _) => stopped.map_or(Callout::Miss, Callout::Stopped),
                    (RollResult::Hit, Some(injury)) => Callout::Wound(injury.totals.dealt),
                    (RollResult::Critical, Some(injury)) => Callout::Critical(injury.totals.dealt),
                    (_, None) if blow.declared.order.kind() == OrderKind::Shove => {
                        Callout::KnockedDown
                    }
                    (_, None) => return,
                };
                self.add_callout(blow.target, callout);
                return;
            }
            FighterEvent::Invoked { order } => {
                let aimed_at = order.cell().map(centre).or(order.target().copied().map(position));
                self.add_strike(
                    who,
                    position(who),
                    aimed_at.unwrap_or(position(who)),
                    StrikeKind::Spark,
                );
                return;
            }
            FighterEvent::Harmed { injury, .. } => Callout::Wound(injury.totals.dealt),
            FighterEvent::Healed { amount, .. } | FighterEvent::Regenerated { amount } => {
                Callout::Healing(*amount)
            }
            FighterEvent::LostHold { .. } | FighterEvent::Broke { .. } => Callout::LostHold,
            FighterEvent::OrderLost { .. }
            | FighterEvent::AimBroken { .. }
            | FighterEvent::RitualBroken => Callout::OrderLost,
            FighterEvent::Revealed => Callout::Revealed,
            FighterEvent::Affected { source, effect } => {
                Callout::Effect(source.clone(), effect.clone())
            }
            FighterEvent::Unaffected { .. } => Callout::Unaffected,
            FighterEvent::Initiative(_)
            | FighterEvent::Moved { .. }
            | FighterEvent::ClosedIn { .. }
            | FighterEvent::Bled { .. }
            | FighterEvent::Waited { turned: None } => return,
            _ => {
                self.last_until(self.lands + PAUSE);
                return;
            }
        };
        self.add_callout(who, callout);
    }

    fn add_strike(&mut self, by: FighterId, from: Vec2, to: Vec2, kind: StrikeKind) {
        let earlier = self.strikes.iter().filter(|strike| strike.by == by).count();
        let walks_first = self.sets_out == 0.0 || self.walks.iter().any(|(who, _)| *who == by);
        let free = if walks_first { self.sets_out + self.walking } else { 0.0 };
        let starts = free + (earlier as f32 * STAGGER).min(LONGEST_FLURRY);
        let lands = match kind {
            StrikeKind::Lunge => starts + LUNGE,
            StrikeKind::Arrow | StrikeKind::Spark => {
                starts + LUNGE + 0.06 * from.distance(to).sqrt()
            }
        };
        self.strikes.push(Strike { by, from, to, kind, starts, lands });
        self.lands = self.lands.max(lands);
        self.last_until(lands + FLINCH);
    }

    fn add_callout(&mut self, over: FighterId, callout: Callout) {
        let struck = self.strikes.last().map_or(self.walking, |strike| strike.lands);
        let earlier = self.callouts.iter().rfind(|(other, ..)| *other == over);
        let queued = earlier.map_or(0.0, |(.., rises)| rises + STAGGER);
        let rises = queued.clamp(struck, struck + LONGEST_FLURRY);
        self.callouts.push((over, callout, rises));
        self.last_until(rises + CALLOUT);
    }

    /// Makes the animation last at least this long.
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

    /// Each arrow or spark in flight, with its position and direction.
    pub(super) fn missiles(&self) -> impl Iterator<Item = (StrikeKind, Vec2, Vec2)> {
        self.strikes.iter().filter(|strike| strike.kind != StrikeKind::Lunge).filter_map(|strike| {
            let flown = self.through(strike.starts, strike.lands - strike.starts)?;
            Some((strike.kind, strike.from.lerp(strike.to, flown), strike.to - strike.from))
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
        if let Some((_, route)) =
            walk.filter(|_| self.elapsed >= self.sets_out && self.landed().is_none())
        {
            let walked = EaseFunction::SmoothStep
                .sample_clamped((self.elapsed - self.sets_out) / self.walking);
            (pose.position, pose.direction) = route.at(walked * route.length());
        }
        for strike in self.strikes.iter().filter(|strike| strike.by == now.id) {
            let Some(direction) = (strike.to - strike.from).try_normalize() else { continue };
            if self.elapsed >= strike.starts && self.landed().is_none() {
                pose.direction = direction;
            }
            if let Some(share) = self.through(strike.starts, 2.0 * LUNGE) {
                let thrust = if strike.kind == StrikeKind::Lunge { 0.5 } else { -0.1 };
                pose.position += direction * thrust * (share * PI).sin();
            }
        }
        for (.., fresh) in self.fresh_wounds().filter(|(over, ..)| *over == now.id) {
            pose.flinch = fresh;
            pose.position.x += 0.09 * fresh * (fresh * 18.0).sin();
        }
        pose
    }

    /// The camera's offset, as a critical hit or a fall shakes the board.
    pub(super) fn shake(&self) -> Vec2 {
        let heavy = self.fresh_wounds().filter(|&(over, what, _)| {
            matches!(what, Callout::Critical(_)) || !self.after.fighter(over).is_conscious()
        });
        let fresh = heavy.map(|(.., fresh)| fresh).fold(0.0, f32::max);
        Vec2::from_angle(fresh * 25.0) * fresh * 0.11
    }
}
