//! What the battle's goals ask of one fighter: ground to stand on, or a way to bar.

use smallvec::SmallVec;

use super::{Motive, rating::is_named_by_a_goal, situation::Situation, worth::Worth};
use crate::{
    board::{Area, Cell, Metres, Obstacle, PathCost},
    rules::{Fighter, Goal, GoalKind, Round, View},
};

/// In rounds of blows: being the only one of a side on the ground to be held, and being one more.
const HOLDING_ALONE: f64 = 1.2;
const HOLDING_TOGETHER: f64 = 0.35;
/// What contesting it grows by, as the enemy's count nears its end.
const CONTESTING: f64 = 2.5;
/// The share of its worth that a runner stakes on covering the whole way.
const RACING: f64 = 0.3;
/// One who deals less in a round than this is no use in a fight.
const FEEBLE: f64 = 2.0;

#[derive(Default)]
pub struct Mission {
    pub places: SmallVec<[Place; 2]>,
    /// Whether it leaves the closing in to its friends, since the battle hangs on its life.
    pub keeps_back: bool,
}

/// Ground on which it pays to end the round.
#[derive(Clone, Copy)]
pub struct Place {
    pub area: Area,
    pub worth: Worth,
    /// What covering the whole way there is worth, short of arriving.
    pub on_the_way: Worth,
    pub motive: Motive,
}

impl Mission {
    pub fn of(situation: &Situation) -> Self {
        let Situation { view, me, ref allies, ref foes, .. } = *situation;
        if view.goals().is_empty() {
            return Self::default();
        }
        let is_covered =
            !allies.is_empty() && is_named_by_a_goal(view, me.fighter) && situation.patience > 0.0;
        let is_begun = foes.iter().any(|foe| foe.is_pinned) || !situation.may_wait();
        let has_blades = allies.iter().any(|ally| ally.rating.is_melee());
        Self {
            places: view.goals().iter().filter_map(|goal| place(situation, goal)).collect(),
            keeps_back: is_covered
                && (me.damage_rate < FEEBLE
                    || (!is_begun && has_blades && situation.stand_off.favours_us())),
        }
    }

    pub fn worth_at(&self, cell: Cell) -> Worth {
        self.places.iter().filter(|place| place.area.contains(cell)).map(|place| place.worth).sum()
    }
}

fn place(situation: &Situation, goal: &Goal) -> Option<Place> {
    let Situation { me, ref allies, ref foes, round_of_blows, .. } = *situation;
    let is_mine = goal.side == me.fighter.side();
    let everyone = allies.iter().map(|ally| ally.rating).chain(foes.iter().map(|foe| foe.rating));
    let victory = me.worth + everyone.map(|it| it.worth).sum();
    match goal.kind {
        GoalKind::Reach { area, .. } if is_mine && goal.is_reached_by(me.fighter) => Some(Place {
            area,
            worth: victory,
            on_the_way: me.worth * RACING,
            motive: Motive::Race,
        }),
        GoalKind::Hold { area, rounds } => {
            let has_a_friend = allies.iter().any(|ally| area.contains(ally.later.at));
            let has_a_foe = foes.iter().any(|foe| area.contains(foe.later.at()));
            let is_last = goal.held + Round(1) >= rounds;
            let count = f64::from(goal.held.0 + 1) / f64::from(rounds.0);
            let leaves_it_to_blades =
                !me.is_melee() && allies.iter().any(|ally| ally.rating.is_melee());
            let worth = match (is_mine, has_a_foe) {
                _ if has_a_friend && leaves_it_to_blades => return None,
                _ if has_a_friend => round_of_blows * HOLDING_TOGETHER,
                (true, false) | (false, true) if is_last => victory * 0.5,
                _ if leaves_it_to_blades => return None,
                (false, true) => round_of_blows * (HOLDING_ALONE + CONTESTING * count),
                _ => round_of_blows * HOLDING_ALONE,
            };
            let motive = if is_mine { Motive::HoldTheGround } else { Motive::Contest };
            Some(Place {
                area,
                worth,
                on_the_way: worth.min(round_of_blows * HOLDING_ALONE) * 0.7,
                motive,
            })
        }
        GoalKind::Reach { .. } | GoalKind::Fell { .. } | GoalKind::Survive { .. } => None,
    }
}

/// The cell from which to bar the shortest way that friends leave open to an enemy's area: its
/// narrowest that I can get to first.
pub fn place_to_block(situation: &Situation) -> Option<Cell> {
    let Situation { view, me, ref allies, .. } = *situation;
    let (runner, area) = nearest_runner(view, me.fighter)?;
    let blades = allies.iter().filter(|ally| ally.rating.is_melee());
    let zones = blades.flat_map(|ally| ally.later.at.square(1)).map(Obstacle::Halts);
    let landmark = (area.centre(), Metres(area.width.max(area.height)));
    let way = view.map_for(runner).route(runner.at(), landmark, zones, |cell| area.contains(cell));
    if !area.contains(way.end()) {
        return Some(me.at());
    }
    let room = |cell: Cell| cell.square(2).filter(|&it| view.map().is_walkable(it)).count() / 4;
    let is_mine_first = |&cell: &Cell| {
        situation.is_free(cell)
            && PathCost::unhindered(me.at(), cell) <= PathCost::unhindered(runner.at(), cell)
    };
    let outside = way.steps.iter().rev().copied().filter(|&cell| !area.grown(1).contains(cell));
    let narrowest = outside.filter(is_mine_first).min_by_key(|&cell| room(cell));
    // Being on the way is not enough where there is room to go round me.
    let bars_it = way.steps.iter().any(|step| step.is_around(me.at(), 1))
        && narrowest.is_none_or(|cell| room(me.at()) <= room(cell));
    if bars_it { Some(me.at()) } else { narrowest }
}

/// The enemy who is nearest to winning by reaching an area.
fn nearest_runner<'a>(view: View<'a>, me: &'a Fighter) -> Option<(&'a Fighter, Area)> {
    let theirs = view.goals().iter().filter(|goal| goal.side != me.side());
    let runners = theirs.flat_map(|goal| {
        let eligible = view.conscious_enemies_of(me).filter(|it| goal.is_reached_by(it));
        eligible.filter_map(|it| Some((it, goal.kind.area()?)))
    });
    runners.min_by_key(|(it, area)| it.at().distance_squared(area.nearest_to(it.at())))
}
