//! What a fight leaves behind: blood, scorches, and arrows in the ground or in a fighter.

use bevy::prelude::*;

use super::{Rgba8, art::EffectShape, centre};
use crate::{
    combat::{BlowReport, FighterEvent, LogEntry, Perception, RollResult},
    rules::{FighterId, Scene, SideId, damage::DamageKind},
};

/// Older marks go, so that the board stays readable.
pub const MOST_LITTER: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Litter {
    pub shape: EffectShape,
    pub colour: Rgba8,
    /// From the centre of the fighter that it is stuck in, if any.
    pub at: Vec2,
    pub stuck_in: Option<FighterId>,
    pub direction: Vec2,
}

/// A shot that misses flies on, and a little wide.
pub(super) fn where_a_shot_ends(blow: &BlowReport, from: Vec2, to: Vec2) -> Vec2 {
    let direction = (to - from).normalize_or_zero();
    let wide = (blow.roll.0 % 7 - 3) as f32 * 0.1 + if blow.roll.0 % 2 == 0 { 0.55 } else { -0.55 };
    if blow.result == RollResult::Miss {
        to + direction * 0.6 + direction.perp() * wide
    } else {
        to
    }
}

/// What `viewer` saw these events leave.
pub fn left_by(before: &Scene, events: &[LogEntry], viewer: Option<SideId>) -> Vec<Litter> {
    let mut left = Vec::new();
    for entry in events {
        let Some((who, event)) =
            entry.fighter_event().filter(|_| entry.perception(viewer) == Perception::Whole)
        else {
            continue;
        };
        let stain = |on: FighterId, shape, colour, seed: i32| {
            let direction = Vec2::from_angle(seed as f32);
            Litter {
                shape,
                colour,
                at: centre(before.fighter(on).at()) + direction * 0.3,
                stuck_in: None,
                direction,
            }
        };
        match event {
            FighterEvent::Blow(blow) => {
                let bleeds = !before.fighter(blow.target).health.lifeless;
                if bleeds && blow.injury.as_ref().is_some_and(|injury| injury.totals.dealt.0 >= 4) {
                    left.push(stain(
                        blow.target,
                        EffectShape::Splash,
                        Rgba8([110, 14, 10, 170]),
                        blow.roll.0,
                    ));
                }
                left.extend(arrow(before, blow));
            }
            FighterEvent::Harmed { harm, injury }
                if matches!(
                    harm.kind,
                    DamageKind::Fire | DamageKind::Electric | DamageKind::Acid
                ) =>
            {
                left.push(stain(
                    who,
                    EffectShape::Cloud,
                    Rgba8([12, 8, 6, 170]),
                    injury.totals.base.0,
                ));
            }
            _ => {}
        }
    }
    left
}

fn arrow(before: &Scene, blow: &BlowReport) -> Option<Litter> {
    let weapon = before.whole().weapon(blow.declared.thing);
    weapon.range.filter(|_| weapon.kind.is_physical())?;
    let (from, to) = (centre(blow.declared.path.end()), centre(before.fighter(blow.target).at()));
    let direction = Vec2::from_angle((blow.roll.0 % 5 - 2) as f32 * 0.14)
        .rotate((to - from).normalize_or(Vec2::X));
    let stuck_in = (blow.result != RollResult::Miss).then_some(blow.target);
    let at = if stuck_in.is_some() { direction * -0.14 } else { where_a_shot_ends(blow, from, to) };
    Some(Litter {
        shape: EffectShape::Shaft,
        colour: Rgba8::hex(0xe0cfa8),
        at,
        stuck_in,
        direction,
    })
}
