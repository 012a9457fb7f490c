//! Turns a beat's events into walks, strikes, flourishes and sounds, each with its time.

use bevy::prelude::*;

use super::{
    BeatAnimation, CALLOUT, Callout, Cue, FLINCH, Flourish, LONGEST_FLURRY, PAUSE, Reaction,
    Response, STAGGER, Strike, Stroke, WIND_UP, magic::SpellLook,
};
use crate::{
    combat::{BattleEvent, BlowReport, FighterEvent, LogEntry, Perception, RollResult},
    rules::{
        FighterId, Order, OrderKind, Scene, SideId, WeaponLook, beat::Occasion,
        defense::DefenseKind, maneuvers::power,
    },
    view::{Rgba8, art::EffectShape, centre, litter, marks::CellLine},
};

const STEEL: Rgba8 = Rgba8::hex(0xcfd8e0);
const RED: Rgba8 = Rgba8::hex(0xe8281c);
const STEP_EVERY: f32 = 0.19;

impl BeatAnimation {
    /// Shows only what `viewer` saw of the events that led from one scene to the other.
    pub fn new(before: &Scene, after: Scene, events: &[LogEntry], viewer: Option<SideId>) -> Self {
        let seen = || events.iter().filter(|event| event.perception(viewer) != Perception::Nothing);
        let deeds = || seen().filter_map(LogEntry::fighter_event);
        let walks = deeds().filter_map(|(who, event)| match event {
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
        let has_parting_blow = deeds().any(|(_, event)| matches!(event, FighterEvent::Blow(blow) if blow.occasion == Occasion::Parting));
        let sets_out = if has_parting_blow { 2.0 * WIND_UP } else { 0.0 };
        let steps = (0..(walking / STEP_EVERY).ceil() as u8)
            .map(|step| (Cue::Step, sets_out + f32::from(step) * STEP_EVERY));
        let mut animation = Self {
            after,
            walks,
            sets_out,
            walking,
            strikes: Vec::new(),
            responses: Vec::new(),
            flourishes: Vec::new(),
            callouts: Vec::new(),
            cues: steps.collect(),
            litter: litter::left_by(before, events, viewer),
            lands: sets_out + walking,
            length: sets_out + walking,
            elapsed: 0.0,
        };
        for entry in seen() {
            match &entry.what {
                BattleEvent::Fighter(who, event) => {
                    animation.add_event(before, *who, event, entry.perception(viewer))
                }
                BattleEvent::RoundBegan => {
                    animation.cues.push((Cue::Dice, 0.0));
                    animation.last_until(PAUSE);
                }
                BattleEvent::Ended(_) => animation.last_until(PAUSE),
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
        perception: Perception,
    ) {
        let (at, now) = (centre(self.after.fighter(who).at()), self.last_landing());
        let callout = match event {
            FighterEvent::Blow(blow) => return self.add_blow(before, who, blow, perception),
            FighterEvent::Invoked { order } => return self.add_spell(before, who, order),
            FighterEvent::Harmed { harm, injury } => {
                self.responses.push(Response {
                    by: who,
                    reaction: Reaction::Flinch,
                    direction: Vec2::ZERO,
                    at: now,
                });
                if self.strikes.is_empty() {
                    self.add_impact(SpellLook::of_harm(harm.kind), at, now);
                }
                Callout::Wound(injury.totals.dealt)
            }
            FighterEvent::Fell | FighterEvent::Died if before.fighter(who).is_conscious() => {
                let dust = Flourish::burst(
                    EffectShape::Cloud,
                    Rgba8::hex(0xc8b898).faded(0.6),
                    at,
                    1.9,
                    now + 0.15,
                );
                self.flourishes.push(dust.lasting(0.7));
                self.cues.push((Cue::Fall, now + 0.2));
                return self.last_until(now + CALLOUT);
            }
            FighterEvent::RitualWorked { .. } => {
                self.flourishes.push(Flourish::burst(
                    EffectShape::Hoop,
                    Rgba8::MAGIC,
                    at,
                    2.4,
                    now,
                ));
                self.cues.push((Cue::Spell, now));
                return self.last_until(now + PAUSE);
            }
            FighterEvent::Worked { .. } => {
                self.cues.push((Cue::Wood, now));
                return self.last_until(now + PAUSE);
            }
            FighterEvent::Healed { amount, .. } | FighterEvent::Regenerated { amount } => {
                Callout::Healing(*amount)
            }
            FighterEvent::LostHold { .. } | FighterEvent::Broke { .. } => Callout::LostHold,
            FighterEvent::OrderLost { .. }
            | FighterEvent::AimBroken { .. }
            | FighterEvent::RitualBroken => Callout::OrderLost,
            FighterEvent::Revealed => Callout::Revealed,
            FighterEvent::Arrived { .. } => Callout::Arrived,
            FighterEvent::Yielded => Callout::Yielded,
            FighterEvent::Affected { source, effect } => {
                Callout::Effect(source.clone(), effect.clone())
            }
            FighterEvent::Unaffected { .. } => Callout::Unaffected,
            FighterEvent::Initiative(_)
            | FighterEvent::Moved { .. }
            | FighterEvent::ClosedIn { .. }
            | FighterEvent::Bled { .. }
            | FighterEvent::Waited { turned: None } => return,
            _ => return self.last_until(self.lands + PAUSE),
        };
        self.add_callout(who, callout);
    }

    fn add_blow(
        &mut self,
        before: &Scene,
        who: FighterId,
        blow: &BlowReport,
        perception: Perception,
    ) {
        let (from, to) =
            (centre(blow.declared.path.end()), centre(before.fighter(blow.target).at()));
        let is_seen = perception == Perception::Whole;
        // A blow from nowhere must not show which way it came.
        let direction = if is_seen { (to - from).normalize_or_zero() } else { Vec2::ZERO };
        if is_seen {
            self.add_attack(before, who, blow, [from, to]);
        }
        let now = self.last_landing();
        let (edge, burst) = (to - direction * 0.45, |shape, colour, at, size| {
            Flourish::burst(shape, colour, at, size, now)
        });
        let stopped = blow.stopped_by(&before.setting.rules).filter(|_| is_seen);
        let totals = blow.injury.as_ref().map(|injury| injury.totals);
        let (callout, reaction, flourish, cue) = match (blow.result, stopped, totals) {
            (RollResult::Miss, None, _) => return self.add_callout(blow.target, Callout::Miss),
            (RollResult::Miss, Some(kind), _) => {
                let (reaction, flourish, cue) = match kind {
                    DefenseKind::Parry => (
                        Reaction::Parry,
                        burst(EffectShape::Sparks, Rgba8::hex(0xfff0a0), edge, 1.1),
                        Cue::Steel,
                    ),
                    DefenseKind::Shield => (
                        Reaction::Brace,
                        burst(EffectShape::Shield, Rgba8::hex(0xa8d8ff), edge, 0.95),
                        Cue::Wood,
                    ),
                    DefenseKind::Dodge => (
                        Reaction::Sidestep,
                        burst(EffectShape::Streaks, Rgba8::WHITE, to, 1.0).facing(direction.perp()),
                        Cue::Step,
                    ),
                };
                (Callout::Stopped(kind), reaction, flourish, cue)
            }
            (_, _, None) if blow.declared.order.kind() == OrderKind::Shove => (
                Callout::KnockedDown,
                Reaction::Reel,
                burst(EffectShape::Hoop, Rgba8::PARCHMENT, edge, 1.0),
                Cue::Fall,
            ),
            (_, _, None) => return self.cues.push((Cue::Steel, now)),
            (_, _, Some(totals))
                if totals.dealt.0 <= 1 && totals.dealt + totals.heroic < totals.boosted =>
            {
                (
                    Callout::Armor(totals.dealt),
                    Reaction::Brace,
                    burst(EffectShape::Hoop, STEEL, to, 1.35),
                    Cue::Armor,
                )
            }
            (RollResult::Hit, _, Some(totals)) => (
                Callout::Wound(totals.dealt),
                Reaction::Flinch,
                burst(EffectShape::Slash, RED, to, 1.2),
                Cue::Wound,
            ),
            (RollResult::Critical, _, Some(totals)) => {
                self.flourishes.push(burst(EffectShape::Burst, Rgba8::GOLD.faded(0.85), to, 2.3));
                (
                    Callout::Critical(totals.dealt),
                    Reaction::Reel,
                    burst(EffectShape::Slash, RED, to, 1.6),
                    Cue::Critical,
                )
            }
        };
        self.responses.push(Response { by: blow.target, reaction, direction, at: now });
        self.flourishes.push(flourish);
        self.cues.push((cue, now));
        self.add_callout(blow.target, callout);
    }

    /// The attacker's part of a blow.
    fn add_attack(
        &mut self,
        before: &Scene,
        who: FighterId,
        blow: &BlowReport,
        [from, to]: [Vec2; 2],
    ) {
        let (view, direction) = (before.whole(), (to - from).normalize_or(Vec2::X));
        let weapon = view.weapon(blow.declared.thing);
        let stroke = match weapon.look {
            _ if view.is_shot(&blow.declared) => Stroke::Shot,
            _ if weapon.natural || blow.declared.order.kind() == OrderKind::Shove => Stroke::Lunge,
            WeaponLook::Sword | WeaponLook::Axe | WeaponLook::Mace => Stroke::Swing,
            WeaponLook::Spear | WeaponLook::Dagger => Stroke::Thrust,
            _ => Stroke::Lunge,
        };
        let [starts, lands] = self.add_strike(who, [from, to], stroke);
        let released = starts + WIND_UP * 0.7;
        if blow.from_behind {
            self.callouts.push((who, Callout::FromBehind, starts));
        }
        if stroke != Stroke::Shot {
            let shape =
                if stroke == Stroke::Swing { EffectShape::Arc } else { EffectShape::Streaks };
            let (at, size) =
                if stroke == Stroke::Swing { (from, 2.2) } else { (from.lerp(to, 0.55), 0.7) };
            let trail = Flourish::burst(shape, Rgba8::WHITE.faded(0.75), at, size, released)
                .facing(direction)
                .lasting(0.22);
            self.flourishes.push(Flourish { sizes: [size; 2], ..trail });
            self.cues.push((Cue::Swing, released));
        } else if weapon.kind.is_physical() {
            let to = litter::where_a_shot_ends(blow, from, to);
            self.flourishes.push(Flourish::missile(
                EffectShape::Arrow,
                Rgba8::PARCHMENT,
                [from, to],
                [released, lands],
            ));
            self.cues.push((Cue::Bowstring, released));
        } else {
            self.add_magic(SpellLook::of_harm(weapon.kind), [from, to], [released, lands]);
        }
    }

    fn add_spell(&mut self, before: &Scene, who: FighterId, order: &Order) {
        let position = |id| centre(before.fighter(id).at());
        let ends = [
            position(who),
            order
                .cell()
                .map(centre)
                .or(order.target().copied().map(position))
                .unwrap_or(position(who)),
        ];
        let [starts, lands] = self.add_strike(who, ends, Stroke::Casting);
        let declared =
            before.plan(who).orders.iter().find(|it| it.order.instrument() == order.instrument());
        if let Some(spec) =
            declared.and_then(|it| power::effect_of(before.whole(), before.fighter(who), it))
        {
            self.add_magic(SpellLook::of(&spec.effect), ends, [starts + WIND_UP * 0.7, lands]);
        }
    }

    fn add_magic(&mut self, look: SpellLook, [from, to]: [Vec2; 2], [leaves, lands]: [f32; 2]) {
        let missile = Flourish::missile(look.shapes[0], look.colour, [from, to], [leaves, lands]);
        if look.shapes[0] == EffectShape::Bolt {
            // Lightning is there all at once, link by link.
            let links = (from.distance(to) / 0.92).ceil().min(60.0);
            let link = |nth: u8| from.lerp(to, (f32::from(nth) + 0.5) / links);
            let flash = Flourish { fades: true, starts: lands - 0.1, lasts: 0.4, ..missile };
            self.flourishes.extend((0..links as u8).map(|nth| Flourish {
                from: link(nth),
                to: link(nth),
                ..flash
            }));
        } else if from != to {
            self.flourishes.push(missile);
            self.flourishes.push(Flourish {
                colour: Rgba8::WHITE.mixed(look.colour, 0.4),
                sizes: [0.5; 2],
                ..missile
            });
        }
        self.add_impact(look, to, lands);
    }

    fn add_impact(&mut self, look: SpellLook, at: Vec2, starts: f32) {
        let impact = Flourish::burst(look.shapes[1], look.colour, at, 1.7, starts).lasting(0.7);
        let rises = matches!(
            impact.shape,
            EffectShape::Crosses | EffectShape::Chevrons | EffectShape::Bubbles
        );
        self.flourishes.push(if rises {
            impact.facing(Vec2::NEG_Y).drifting(Vec2::NEG_Y * 0.4)
        } else {
            impact
        });
        self.cues.push((look.cue, starts));
        self.last_until(starts + impact.lasts);
    }

    /// Returns when it starts, and when it lands.
    fn add_strike(&mut self, by: FighterId, [from, to]: [Vec2; 2], stroke: Stroke) -> [f32; 2] {
        let earlier = self.strikes.iter().filter(|strike| strike.by == by).count();
        let walks_first = self.sets_out == 0.0 || self.walks.iter().any(|(who, _)| *who == by);
        let free = if walks_first { self.sets_out + self.walking } else { 0.0 };
        let starts = free + (earlier as f32 * STAGGER).min(LONGEST_FLURRY);
        let flight = if matches!(stroke, Stroke::Shot | Stroke::Casting) {
            0.08 * from.distance(to).sqrt()
        } else {
            0.0
        };
        let lands = starts + WIND_UP + flight;
        self.strikes.push(Strike { by, from, to, stroke, starts, lands });
        self.lands = self.lands.max(lands);
        self.last_until(lands + FLINCH);
        [starts, lands]
    }

    fn last_landing(&self) -> f32 {
        self.strikes.last().map_or(self.walking, |strike| strike.lands)
    }

    fn add_callout(&mut self, over: FighterId, callout: Callout) {
        let struck = self.last_landing();
        let earlier = self.callouts.iter().rfind(|(other, ..)| *other == over);
        let queued = earlier.map_or(0.0, |(.., rises)| rises + STAGGER);
        let rises = queued.clamp(struck, struck + LONGEST_FLURRY);
        self.callouts.push((over, callout, rises));
        self.last_until(rises + CALLOUT);
    }
}
