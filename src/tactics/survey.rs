//! Finds the fighters and blows near a fighter. Nothing else in `Tactical` scans the whole field.

use smallvec::{SmallVec, smallvec};

use super::{rating::is_named_by_a_goal, situation::ritual_of};
use crate::{
    board::Cell,
    rules::{Fighter, FighterId, View, odds::Blow},
};

/// Only so many of the nearest are thought about, which keeps a large battle quick.
pub const NEAREST_FOES: usize = 6;
const NEAREST_FRIENDS: usize = 8;
/// Likewise, only so many of the blows declared at them.
const MOST_BLOWS: usize = 128;
const USUALLY_TAKEN: usize = 16;

pub struct Survey<'a> {
    /// The nearest who are conscious, and after them as many more who work a ritual, or whom a goal names.
    pub enemies: Vec<&'a Fighter>,
    /// The nearest who live.
    pub friends: Vec<&'a Fighter>,
    /// Those heard declared at the fighter, or at any of those enemies.
    pub blows: Vec<Blow<'a>>,
    /// The cells within one move on which someone stands.
    pub taken: Vec<Cell>,
}

impl<'a> Survey<'a> {
    pub fn of(view: View<'a>, me: &'a Fighter) -> Self {
        let is_other = |other: &&Fighter| other.id != me.id && other.health.is_alive();
        let one_move = me.run(view.rules()).max(me.walk());
        let mut friends = Nearest::new(NEAREST_FRIENDS);
        let mut enemies = Nearest::new(NEAREST_FOES);
        let (mut urgent, mut taken) = (Vec::new(), Vec::with_capacity(USUALLY_TAKEN));
        for other in view.fighters().filter(is_other) {
            let distance = other.at().distance_squared(me.at());
            if other.at().is_within(one_move, me.at()) {
                taken.push(other.at());
            }
            if other.health.yielded {
                continue;
            } else if !other.is_enemy_of(me) {
                friends.offer(distance, other);
            } else if other.is_conscious() {
                enemies.offer(distance, other);
                if ritual_of(view, other).is_some() || is_named_by_a_goal(view, other) {
                    urgent.push((distance, other));
                }
            }
        }
        let (friends, mut enemies) = (friends.in_order(), enemies.in_order());
        urgent.retain(|(_, far)| enemies.iter().all(|near| near.id != far.id));
        urgent.sort_unstable_by_key(rank);
        enemies.extend(urgent.into_iter().take(NEAREST_FOES).map(|(_, far)| far));

        let mut matters: SmallVec<[bool; 32]> = smallvec![false; view.id_count()];
        enemies.iter().chain([&me]).for_each(|near| matters[near.id.0] = true);
        let heard = view.blows_at(|target| matters[target.0]).filter(|(_, by, _)| is_other(by));
        let blows = heard.filter_map(|(_, attacker, declared)| Blow::of(view, attacker, declared));
        let blows = blows.take(MOST_BLOWS).collect();
        Self { enemies, friends, blows, taken }
    }
}

/// The few nearest of those offered. Of equals, the first in the file stays ahead.
struct Nearest<'a> {
    room: usize,
    /// At this distance or more, enough nearer fighters are known already.
    too_far: i64,
    kept: SmallVec<[(i64, &'a Fighter); NEAREST_FRIENDS]>,
}

impl<'a> Nearest<'a> {
    /// Sorting each one in would be slow, so this many pile up between cuts.
    const PILE: usize = 64;

    fn new(room: usize) -> Self {
        Self { room, too_far: i64::MAX, kept: SmallVec::new() }
    }

    fn offer(&mut self, distance: i64, fighter: &'a Fighter) {
        if distance < self.too_far {
            self.kept.push((distance, fighter));
            if self.kept.len() == Self::PILE {
                self.cut();
            }
        }
    }

    #[cold]
    fn cut(&mut self) {
        self.too_far = self.kept.select_nth_unstable_by_key(self.room - 1, rank).1.0;
        self.kept.truncate(self.room);
    }

    fn in_order(mut self) -> Vec<&'a Fighter> {
        self.kept.sort_unstable_by_key(rank);
        self.kept.iter().take(self.room).map(|&(_, fighter)| fighter).collect()
    }
}

fn rank(&(distance, fighter): &(i64, &Fighter)) -> (i64, FighterId) {
    (distance, fighter.id)
}
