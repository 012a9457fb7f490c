//! Which side gains by waiting: the one with time or a ritual on its side, or with far the heavier fire.

use super::{
    clock::Clock,
    rating::{MainAttack, Rating},
    situation::ritual_of,
};
use crate::rules::{Fighter, Round, View};

/// In a larger battle nobody waits, since weighing both sides whole would be slow.
const MOST_WEIGHED: usize = 64;
/// A side can wait if its shots and spells outweigh the enemy's by this much.
const OUTSHOOTS: f64 = 1.5;
/// It is outnumbered if the enemy has this many blades for each of its own.
const OUTNUMBERED: f64 = 1.4;

/// A side with time on its side waits under this much more fire than it returns, or under any
/// for its last rounds.
const BEARABLE_FIRE: f64 = 5.0;
const NEARLY_WON: Round = Round(3);

/// What one side brings to a stand-off.
#[derive(Clone, Copy, Default)]
struct Strength {
    blades: f64,
    /// The damage that it deals from afar in a round.
    fire: f64,
    has_a_ritual: bool,
    /// The goals favour it, and the enemy cannot shoot it down in the meantime.
    has_time: bool,
}

impl Strength {
    fn outwaits(self, other: Self) -> bool {
        let gains = self.has_time || self.has_a_ritual || self.fire > other.fire * OUTSHOOTS;
        gains && !other.has_a_ritual && !other.has_time
    }
}

#[derive(Clone, Copy, Default)]
pub struct StandOff {
    ours: Strength,
    theirs: Strength,
}

impl StandOff {
    pub fn of(view: View, me: &Fighter, clock: Option<Clock>) -> Self {
        let mut stand_off = Self::default();
        if view.id_count() > MOST_WEIGHED {
            return stand_off;
        }
        for fighter in view.fighters().filter(|it| it.is_conscious()) {
            let rating = Rating::of(view, fighter);
            let side =
                if fighter.is_enemy_of(me) { &mut stand_off.theirs } else { &mut stand_off.ours };
            if rating.is_melee() {
                side.blades += 1.0;
            } else {
                side.fire += rating.damage_rate;
            }
            side.has_a_ritual |= works_rituals(view, rating);
        }
        if let Some(Clock { is_ours, left }) = clock {
            let Self { ours, theirs } = &mut stand_off;
            let (waiting, other) = if is_ours { (ours, theirs) } else { (theirs, ours) };
            waiting.has_time = left.is_some_and(|left| left <= NEARLY_WON)
                || other.fire <= waiting.fire + BEARABLE_FIRE;
        }
        stand_off
    }

    /// Whether the enemy's blades have to come to us.
    pub fn favours_us(self) -> bool {
        self.ours.outwaits(self.theirs) && self.theirs.blades > 0.0
    }

    pub fn favours_them(self) -> bool {
        self.theirs.outwaits(self.ours)
    }

    /// Whether we are short of blades, and would lose nothing by waiting in a narrow place.
    pub fn calls_for_narrows(self) -> bool {
        let Self { ours, theirs } = self;
        theirs.blades > 0.0
            && theirs.blades >= ours.blades * OUTNUMBERED
            && theirs.fire <= ours.fire
            && !self.favours_them()
    }
}

pub fn works_rituals(view: View, rating: Rating) -> bool {
    matches!(rating.main_attack, MainAttack::Power { takes, .. } if takes > Round(1))
        || ritual_of(view, rating.fighter).is_some()
}
