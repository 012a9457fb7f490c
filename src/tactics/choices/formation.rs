//! Places that serve the side: a post to hold, a screen for an archer, a place in the line.

use super::{Choice, approach, ready};
use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::{Order, Stance},
    tactics::{
        Motive,
        duty::{Duty, Post},
        situation::Situation,
        worth::Worth,
    },
};

/// In rounds of blows: what it is worth to be at one's post, and to have a friend at one's side.
const AT_ITS_POST: f64 = 0.5;
const IN_LINE: f64 = 0.05;
/// A guard may stand this much farther from its ward than one walk.
const SLACK: i32 = 3;
/// A screen stands so many cells in front, so that the ward is out of reach of whoever it stops.
const SCREEN_AHEAD: usize = 2;

/// Waits at a post, or makes for it. False if there is no way there.
pub fn hold(situation: &Situation, post: Post, choices: &mut Vec<Choice>) -> bool {
    let Situation { me, round_of_blows, .. } = *situation;
    let gain = round_of_blows * AT_ITS_POST;
    let (place, motive) = match post {
        Post::Narrows(place) => (place, Motive::HoldNarrows),
        Post::Blocking(place) => (place, Motive::BarTheWay),
        Post::Waiting => (me.at(), Motive::WaitThemOut),
        Post::Shadows => (me.at(), Motive::KeepToTheDark),
        Post::Guarding(ward) => {
            let enemy = situation.nearest_foe().at();
            let is_near = ward.is_within(Metres(me.fighter.walk().0 + SLACK), me.at());
            let is_in_front = me.at().distance_squared(enemy) < ward.distance_squared(enemy);
            let ahead = if is_near && is_in_front {
                Some(me.at())
            } else {
                in_front_of(situation, ward, enemy)
            };
            (ahead.unwrap_or(me.at()), Motive::Guard)
        }
    };
    if place == me.at() {
        choices.push(ready::standing_ready(situation, motive, gain));
        return true;
    }
    let step = approach::step_toward(situation, place, motive, gain);
    let has_a_way = step.is_some();
    choices.extend(step);
    has_a_way
}

/// A free cell a little way from a ward, toward an enemy.
fn in_front_of(situation: &Situation, ward: Cell, enemy: Cell) -> Option<Cell> {
    let way = Facing::toward(ward, enemy)?;
    let ahead = (0..SCREEN_AHEAD).fold(ward, |cell, _| cell.step(way));
    let [left, right] = way.flanks().map(|hand| ahead.step(hand));
    let is_free = |&cell: &Cell| cell == situation.me.at() || situation.is_free(cell);
    [ahead, left, right, ward.step(way)].into_iter().find(is_free)
}

/// Steps between the worst danger and its ward. The outlook prices what that spares.
pub fn screen(situation: &Situation, duty: &Duty) -> Option<Choice> {
    let (me, danger) = (situation.me, duty.dangers.first()?);
    let to = in_front_of(situation, danger.ward, danger.from).filter(|&to| to != me.at())?;
    if !PathCost::unhindered(me.at(), to).fits(me.fighter.walk()) {
        return None;
    }
    let end = Stance { at: to, facing: Facing::toward(to, danger.from)? };
    let order = Order::Walk { to, facing: Some(end.facing) };
    Some(Choice {
        orders: [order].into(),
        motive: Motive::Screen,
        gain: Worth::ZERO,
        end,
        strike: None,
    })
}

/// Comes up beside the nearest friend who is ahead, and has no enemy in reach yet.
pub fn join_line(situation: &Situation) -> Option<Choice> {
    let Situation { view, me, ref allies, round_of_blows, .. } = *situation;
    let enemy = situation.foes[0].later.at();
    let mut blades = allies.iter().filter(|ally| ally.rating.is_melee()).map(|ally| ally.later.at);
    let friend = blades
        .find(|at| at.metres_to(enemy) + 1.0 < me.at().metres_to(enemy) && !at.touches(enemy))?;
    let hands = Facing::toward(friend, enemy)?.flanks();
    let places = hands
        .into_iter()
        .map(|hand| friend.step(hand).step(hand))
        .filter(|&cell| situation.is_free(cell));
    let (cost, to) = places.map(|cell| (PathCost::unhindered(me.at(), cell), cell)).min()?;
    let walks =
        (me.at().metres_to(enemy) - to.metres_to(enemy)) / f64::from(me.fighter.walk().0.max(1));
    let gain = approach::gain_of_closing(situation, walks) + round_of_blows * IN_LINE;
    let in_one_move = cost.fits(me.fighter.run(view.rules()).max(me.fighter.walk()));
    (in_one_move && view.map().has_sight(to, enemy))
        .then(|| situation.move_to(to, cost, Motive::FormLine, gain))
}
