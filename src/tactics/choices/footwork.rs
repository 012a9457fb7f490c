//! Standing, turning, and the short moves of a fight: behind an enemy, or away from blades.

use super::{
    Choice,
    approach::{self, gain_of_closing},
    formation, goals,
};
use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::{Condition, Fighter, Order, senses},
    tactics::{
        Motive,
        duty::Duty,
        foe::{Foe, OPENING},
        rating::Rating,
        situation::Situation,
        worth::Worth,
    },
};

/// Only the backs of so many of the nearest enemies are considered.
const BACKS: usize = 3;
/// Far enough to leave an enemy's reach.
const SIDESTEP: Metres = Metres(3);
/// Far enough to make a charge at the edge of its reach fall short.
const STEP_BACK: Metres = Metres(2);

pub fn offer(situation: &Situation, duty: &Duty, choices: &mut Vec<Choice>) {
    let Situation { me, ref foes, .. } = *situation;
    let blades = || foes.iter().filter(|foe| foe.rating.range().is_none());
    let pressed =
        blades().any(|foe| foe.rating.is_near(foe.stride, me.at())) && situation.can_close_in();
    let can_move = !me.fighter.is(Condition::Prone);
    let lets_them_come =
        situation.may_wait() && situation.stand_off.favours_us() && situation.has_a_mark(me);
    let is_in_place = can_move && goals::offer(situation, &duty.mission, choices);
    let holds = can_move
        && (lets_them_come
            || is_in_place
            || duty.mission.keeps_back
            || duty.post.is_some_and(|post| formation::hold(situation, post, choices)));
    let before = choices.len();
    if can_move && !holds && !situation.engaged {
        if break_deadlock(situation, choices) {
            return;
        }
        approach::advance(situation, choices);
        if me.is_melee() && choices.len() > before {
            choices.extend(formation::join_line(situation));
        }
    }
    // Total defence is not for one who could advance instead: arrows would pin it for good.
    if pressed || choices.len() == before {
        stand(situation, pressed, choices);
    } else {
        choices.push(waiting(situation));
    }
    if !can_move {
        return;
    }
    choices.extend(formation::screen(situation, duty));
    let struck_at = situation.blows_at(me.fighter).any(|blow| !blow.is_shot(situation.view));
    let is_shy = me.range().is_some() || duty.mission.keeps_back;
    let hunted = || foes.iter().any(|foe| foe.could_charge(me.at()));
    if me.is_melee() && !holds {
        flank(situation, struck_at, choices);
        if !struck_at {
            step_back(situation, choices);
        }
    }
    if struck_at || (is_shy && hunted()) {
        let motive = if me.range().is_some() { Motive::KeepClear } else { Motive::Evade };
        let walk = me.fighter.walk();
        let budgets =
            if situation.engaged && SIDESTEP < walk { &[SIDESTEP, walk][..] } else { &[walk] };
        withdraw(situation, motive, Worth::ZERO, budgets, choices);
    }
}

fn waiting(situation: &Situation) -> Choice {
    let Situation { view, me, ref foes, .. } = *situation;
    let end = situation.stance_at(me.at());
    let is_behind = |foe: &Foe| senses::is_behind(view, me.fighter, foe.later.at());
    let turns = end != me.fighter.stance;
    let motive = if turns && foes.iter().any(is_behind) { Motive::GuardBack } else { Motive::Hold };
    let order = Order::Wait { facing: turns.then_some(end.facing) };
    Choice { orders: [order].into(), motive, gain: Worth::ZERO, end, strike: None }
}

fn stand(situation: &Situation, pressed: bool, choices: &mut Vec<Choice>) {
    let shot_at = situation.blows_at(situation.me.fighter).next().is_some();
    if pressed || shot_at {
        choices.push(situation.on_the_spot(Order::TotalDefense, Motive::Brace, Worth::ZERO));
    }
    choices.push(waiting(situation));
}

/// A body in a doorway can keep two sides apart for good, unless one of them gives ground.
fn break_deadlock(situation: &Situation, choices: &mut Vec<Choice>) -> bool {
    let Situation { view, me, ref foes, round_of_blows, .. } = *situation;
    let foe = &foes[0];
    let stays = |body: &Fighter| !body.is_conscious() && !body.health.is_bleeding();
    let is_deadlock = me.is_melee()
        && foe.rating.at().is_within(SIDESTEP, me.at())
        && !foe.is_pinned
        && view.living_around(foe.rating.at(), 1).any(stays)
        && !situation.can_close_in();
    if !is_deadlock {
        return false;
    }
    let before = choices.len();
    if foe.later.at() == foe.rating.at() {
        withdraw(situation, Motive::GiveGround, round_of_blows, &[SIDESTEP], choices);
    }
    if choices.len() == before {
        choices.push(waiting(situation));
    }
    true
}

fn flank(situation: &Situation, struck_at: bool, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, .. } = *situation;
    let (walk, run) = (me.fighter.walk(), me.fighter.run(view.rules()));
    for foe in foes.iter().take(BACKS) {
        // A runner has no defence, so it runs only to the back of one whom a friend keeps busy.
        let budget = if foe.is_pinned { run.max(walk) } else { walk };
        if !PathCost::unhindered_to_touch(me.at(), foe.later.at()).fits(budget) {
            continue;
        }
        // From beside its path I would stop it short, and meet it face to face.
        let stops_it = |cell: Cell| {
            let mut path =
                view.orders_of(foe.rating.fighter).flat_map(|it| it.path.strides().skip(1));
            view.rules().zone_of_control && path.any(|(from, _)| from.is_around(cell, 1))
        };
        let behind = situation.weak_sides_of(&foe.later);
        let behind = behind.filter(|&cell| cell != me.at() && !stops_it(cell));
        let costed = behind.map(|cell| (PathCost::unhindered(me.at(), cell), cell));
        let Some((cost, to)) = costed.min() else { continue };
        // The way to a back leads round the enemy's reach, unless it is a single step.
        let goes_round = view.rules().zone_of_control && !to.touches(me.at());
        let cost = if goes_round { cost + PathCost::DIAGONAL } else { cost };
        if !cost.fits(budget) {
            continue;
        }
        let closes = !(struck_at || situation.engaged);
        let walks = cost.metres() / f64::from(walk.0.max(1));
        let gain = if closes { gain_of_closing(situation, walks) } else { Worth::ZERO };
        choices.push(situation.move_to(to, cost, Motive::Flank, gain));
    }
}

/// Lets a band that rushes in come the last of the way.
fn step_back(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, .. } = *situation;
    let chargers = foes.iter().filter(|foe| foe.could_advance_and_charge(me.at()));
    if view.round() == OPENING && situation.may_wait() && chargers.count() > 1 {
        withdraw(situation, Motive::StepBack, Worth::ZERO, &[STEP_BACK], choices);
    }
}

fn withdraw(
    situation: &Situation,
    motive: Motive,
    gain: Worth,
    budgets: &[Metres],
    choices: &mut Vec<Choice>,
) {
    let me = situation.me;
    let enemy = situation.nearest_foe().at();
    let leads_away =
        |&way: &Facing| Facing::toward(me.at(), enemy).is_none_or(|ahead| way.turns_to(ahead) >= 2);
    for &budget in budgets {
        let ends = Facing::ALL
            .into_iter()
            .filter(leads_away)
            .filter_map(|way| straight_on(situation, me, way, budget));
        choices.extend(
            ends.map(|at| situation.move_to(at, PathCost::unhindered(me.at(), at), motive, gain)),
        );
    }
}

/// The farthest free cell in one direction.
fn straight_on(situation: &Situation, me: Rating, way: Facing, budget: Metres) -> Option<Cell> {
    let is_open = |cell: Cell| {
        let next = cell.step(way);
        situation.view.map().allows_step(cell, next)
            && PathCost::unhindered(me.at(), next).fits(budget)
            && situation.foes.iter().all(|foe| foe.rating.at() != next)
    };
    let mut end = me.at();
    while is_open(end) {
        end = end.step(way);
    }
    let back = std::iter::successors(Some(end), |cell| Some(cell.step(way.opposite())));
    back.take_while(|&cell| cell != me.at()).find(|&cell| situation.is_free(cell))
}
