//! The few places worth moving to: along the way to an enemy, behind one, or away from blades.

use super::Choice;
use crate::{
    board::{Cell, Facing, Metres, Path, PathCost},
    rules::{Condition, Order, Round, movement, senses},
    tactics::{
        Motive,
        rating::{MainAttack, Rating},
        situation::{self, Foe, Situation},
        travel,
        worth::Worth,
    },
};

/// In rounds of blows: what any move toward the enemy gains, and what each walk's length adds.
const SETTING_OUT: f64 = 0.1;
const EACH_WALK: f64 = 0.08;
/// Each of the first rounds adds this to setting out, so that two lines do not stare for long.
const RESTLESSNESS: f64 = 0.08;
const RESTLESS_BY: Round = Round(6);
/// Opening a door counts as this many walks.
const A_DOOR: f64 = 3.0;
/// Only the backs of so many of the nearest enemies are considered.
const BACKS: usize = 3;
/// Far enough to leave an enemy's reach.
const SIDESTEP: Metres = Metres(3);

pub fn offer(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { me, ref foes, .. } = *situation;
    let blades = || foes.iter().filter(|foe| foe.rating.range().is_none());
    let pressed = blades().any(|foe| foe.rating.is_near(foe.stride, me.at()));
    let before = choices.len();
    if !me.fighter.is(Condition::Prone) {
        advance(situation, choices);
    }
    // Total defence is not for one who could advance instead: arrows would pin it for good.
    if pressed || choices.len() == before {
        stand(situation, pressed, choices);
    } else {
        choices.push(waiting(situation));
    }
    if me.fighter.is(Condition::Prone) {
        return;
    }
    let struck_at = situation.blows_at(me.fighter).any(|blow| !blow.is_shot(situation.view));
    let hunted = || blades().any(|foe| foe.later().is_near(foe.later_stride, me.at()));
    if me.range().is_none() {
        flank(situation, struck_at, choices);
    }
    if struck_at || (me.range().is_some() && hunted()) {
        let motive = if me.range().is_some() { Motive::KeepClear } else { Motive::Evade };
        withdraw(situation, motive, Worth::ZERO, choices);
    }
}

fn waiting(situation: &Situation) -> Choice {
    let Situation { view, me, ref foes, .. } = *situation;
    let end = situation.stance_at(me.at());
    let is_behind = |foe: &Foe| senses::is_behind(view, me.fighter, foe.later.at());
    let turns = end != me.fighter.stance;
    let motive = if turns && foes.iter().any(is_behind) { Motive::GuardBack } else { Motive::Hold };
    let order = Order::Wait { facing: turns.then_some(end.facing) };
    Choice { orders: vec![order], motive, gain: Worth::ZERO, end }
}

fn stand(situation: &Situation, pressed: bool, choices: &mut Vec<Choice>) {
    let shot_at = situation.blows_at(situation.me.fighter).next().is_some();
    if pressed || shot_at {
        choices.push(situation.on_the_spot(Order::TotalDefense, Motive::Brace, Worth::ZERO));
    }
    choices.push(waiting(situation));
}

/// Whom to approach: one who works a ritual, or else the nearest that there is room to attack.
fn goal<'a>(situation: &'a Situation) -> &'a Foe<'a> {
    let Situation { view, me, ref foes, .. } = *situation;
    let has_room = |foe: &&Foe| {
        me.range().is_some() || situation.places_around(foe.later.at()).next().is_some()
    };
    let chants = |foe: &&Foe| situation::ritual_of(view, foe.rating.fighter).is_some();
    let open = || foes.iter().filter(has_room);
    open().find(chants).or_else(|| open().next()).unwrap_or(&foes[0])
}

fn route(situation: &Situation, goal: Cell) -> Path {
    let Situation { view, me, .. } = *situation;
    let map = view.map();
    let crowded = situation.places_around(goal).next().is_none();
    let arrived = |cell: Cell| {
        let within = |range| cell.is_within(range, goal) && map.has_sight(cell, goal);
        let serves = match me.main_attack {
            MainAttack::Melee(_) => map.in_reach(cell, goal),
            MainAttack::Ranged(_, range) => within(range.normal),
            MainAttack::Power { range, .. } => within(range),
        };
        serves && (crowded || cell == me.at() || situation.is_free(cell))
    };
    let radius = match me.main_attack {
        MainAttack::Melee(_) => Metres(1),
        MainAttack::Ranged(_, range) => range.normal,
        MainAttack::Power { range, .. } => range,
    };
    let blockers = movement::known_blockers(view, me.fighter, Metres::UNLIMITED);
    map.route(me.at(), (goal, radius), blockers, arrived)
}

fn gain_of_closing(situation: &Situation, walks: f64) -> Worth {
    let restless = RESTLESSNESS * f64::from(situation.view.round().min(RESTLESS_BY).0);
    situation.round_of_blows * (SETTING_OUT + restless + EACH_WALK * walks)
}

fn advance(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, round_of_blows, .. } = *situation;
    if situation.engaged {
        return;
    }
    let (map, walk) = (view.map(), me.fighter.walk());
    let route = route(situation, goal(situation).later.at());

    if let Some(open) = travel::opening_of_door(map, &route) {
        choices.push(situation.on_the_spot(
            open,
            Motive::OpenTheWay,
            gain_of_closing(situation, A_DOOR),
        ));
        return;
    }

    let stops = travel::stops(map, &route, me.fighter.run(view.rules()).max(walk));
    let stops: Vec<_> = stops.filter(|&(cell, _)| situation.is_free(cell)).collect();
    // A body in a doorway can keep two sides apart for good, unless one of them gives ground.
    let face_to_face = situation.nearest_foe().at().is_within(SIDESTEP, me.at());
    if stops.is_empty() && face_to_face && situation.patience < 1.0 && me.range().is_none() {
        withdraw(situation, Motive::GiveGround, round_of_blows * SETTING_OUT, choices);
    }
    let could_charge = |foe: &Foe, cell| {
        foe.rating.range().is_none() && foe.later().is_near(foe.later_stride, cell)
    };
    let safe = stops.iter().take_while(|stop| !foes.iter().any(|foe| could_charge(foe, stop.0)));
    let candidates = [
        (stops.last(), Motive::Advance),
        (stops.iter().rfind(|(_, cost)| cost.fits(walk)), Motive::Advance),
        (safe.last(), Motive::StayOutOfCharge),
    ];
    for (index, &(stop, motive)) in candidates.iter().enumerate() {
        let is_new = candidates[..index].iter().all(|earlier| earlier.0 != stop);
        if let Some(&(to, cost)) = stop.filter(|_| is_new) {
            let walks = cost.metres() / f64::from(walk.0.max(1));
            // Shuffling about at the edge of the enemy's charge gains next to nothing.
            let share = if motive == Motive::Advance { 1.0 } else { walks.min(1.0) };
            choices.push(situation.move_to(
                to,
                cost,
                motive,
                gain_of_closing(situation, walks) * share,
            ));
        }
    }
}

fn flank(situation: &Situation, struck_at: bool, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, .. } = *situation;
    let (walk, run) = (me.fighter.walk(), me.fighter.run(view.rules()));
    for foe in foes.iter().take(BACKS) {
        let places = situation.places_around(foe.later.at());
        let behind =
            places.filter(|&cell| cell != me.at() && senses::is_behind(view, &foe.later, cell));
        let costed = behind.map(|cell| (PathCost::unhindered(me.at(), cell), cell));
        let Some((cost, to)) = costed.min().filter(|(cost, _)| cost.fits(run.max(walk))) else {
            continue;
        };
        let closes = !(struck_at || situation.engaged);
        let walks = cost.metres() / f64::from(walk.0.max(1));
        let gain = if closes { gain_of_closing(situation, walks) } else { Worth::ZERO };
        choices.push(situation.move_to(to, cost, Motive::Flank, gain));
    }
}

fn withdraw(situation: &Situation, motive: Motive, gain: Worth, choices: &mut Vec<Choice>) {
    let me = situation.me;
    let walk = me.fighter.walk();
    let sidestep = (situation.engaged && SIDESTEP < walk).then_some(SIDESTEP);
    for budget in sidestep.into_iter().chain([walk]) {
        let ends =
            Facing::ALL.into_iter().filter_map(|way| straight_on(situation, me, way, budget));
        choices.extend(
            ends.map(|at| situation.move_to(at, PathCost::unhindered(me.at(), at), motive, gain)),
        );
    }
}

/// The farthest free cell in one direction.
fn straight_on(situation: &Situation, me: Rating, way: Facing, budget: Metres) -> Option<Cell> {
    let ahead = |&cell: &Cell| {
        let next = cell.step(way);
        let open = situation.view.map().allows_step(cell, next)
            && PathCost::unhindered(me.at(), next).fits(budget)
            && situation.foes.iter().all(|foe| foe.rating.at() != next);
        open.then_some(next)
    };
    let line = std::iter::successors(ahead(&me.at()), ahead);
    line.filter(|&cell| situation.is_free(cell)).last()
}
