//! Getting to where the fight is: along a route, through a door, or to a window to shoot from.

use smallvec::SmallVec;

use super::Choice;
use crate::{
    board::{Cell, Doors, Facing, Metres, Path},
    rules::{Order, Round, movement},
    tactics::{
        Motive,
        foe::Foe,
        rating::{MainAttack, is_named_by_a_goal},
        situation::{self, Situation},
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
/// How far an archer with no shot looks for a window.
const LOOPHOLES_WITHIN: i32 = 30;

/// Whom to approach: one who works a ritual, one near whom a goal names, or else the nearest that
/// there is room to attack.
fn goal<'a>(situation: &'a Situation) -> &'a Foe<'a> {
    let Situation { view, me, ref foes, .. } = *situation;
    let has_room = |foe: &&Foe| {
        me.range().is_some() || situation.places_around(foe.later.at()).next().is_some()
    };
    let chants = |foe: &&Foe| situation::ritual_of(view, foe.rating.fighter).is_some();
    let open = || foes.iter().filter(has_room);
    let near = foes[0].later.at().metres_to(me.at()) + f64::from(me.fighter.walk().0);
    let decides = |foe: &&Foe| {
        is_named_by_a_goal(view, foe.rating.fighter) && foe.later.at().metres_to(me.at()) <= near
    };
    open()
        .find(chants)
        .or_else(|| open().find(decides))
        .or_else(|| open().next())
        .unwrap_or(&foes[0])
}

/// Enemies farther than one move will not be where they are now, so only the nearer ones count.
pub fn route_to(
    situation: &Situation,
    landmark: (Cell, Metres),
    arrived: impl Fn(Cell) -> bool,
) -> Path {
    let Situation { view, me, .. } = *situation;
    let one_move = me.fighter.run(view.rules()).max(me.fighter.walk());
    view.map_for(me.fighter).route(
        me.at(),
        landmark,
        movement::known_obstacles(view, me.fighter, one_move),
        arrived,
    )
}

/// One move along the way to a cell, or the opening of a door on it. None if no way leads there.
pub fn step_toward(
    situation: &Situation,
    place: Cell,
    motive: Motive,
    gain: Worth,
) -> Option<Choice> {
    let Situation { view, me, .. } = *situation;
    let route = Some(route_to(situation, (place, Metres(0)), |cell| cell == place))
        .filter(|it| it.end() == place)?;
    if let Some(open) = travel::opening_of_door(view.map(), &route) {
        return Some(situation.on_the_spot(open, Motive::OpenTheWay, gain));
    }
    let stops = travel::stops(view.map_for(me.fighter), &route, me.fighter.walk());
    let (to, cost) = stops.filter(|&(cell, _)| situation.is_free(cell)).last()?;
    Some(situation.move_to(to, cost, motive, gain))
}

/// With no cell on my side from which an enemy can be seen, goes to a window onto its side, and opens it.
fn find_loophole(situation: &Situation, enemy: Cell) -> Option<Choice> {
    let Situation { view, me, .. } = *situation;
    let map = view.map();
    let mine = map.region_of(me.at(), Doors::Open).filter(|region| !region.contains(enemy))?;
    let theirs = map.region_of(enemy, Doors::Open)?;
    let lets_sight_through = |&gap: &Cell| {
        let terrain = map.terrain(gap);
        !terrain.is_walkable() && !terrain.opened().unwrap_or(terrain).is_opaque()
    };
    let gaps = map.cells_around(me.at(), LOOPHOLES_WITHIN).filter(lets_sight_through);
    let places = gaps
        .flat_map(|gap| Facing::CARDINAL.map(|way| (gap, gap.step(way), gap.step(way.opposite()))));
    let places = places.filter(|&(_, near, far)| {
        mine.contains(near) && theirs.contains(far) && (near == me.at() || situation.is_free(near))
    });
    // The same window from both sides, so that two who look for each other meet at it.
    let (gap, place, _) = places.min_by_key(|&(gap, ..)| {
        (gap.distance_squared(enemy) + gap.distance_squared(me.at()), gap)
    })?;
    let gain = gain_of_closing(situation, A_DOOR);
    if place != me.at() {
        return step_toward(situation, place, Motive::FindShot, gain);
    }
    let order = if map.terrain(gap).is_opaque() {
        Order::Open { at: gap }
    } else {
        Order::Ready { facing: Facing::toward(place, gap) }
    };
    Some(situation.on_the_spot(order, Motive::FindShot, gain))
}

/// The way to where a foe on a cell can be attacked, or else as near to it as any way leads.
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
        serves && ((crowded && map.is_walkable(cell)) || cell == me.at() || situation.is_free(cell))
    };
    let radius = match me.main_attack {
        MainAttack::Melee(_) => Metres(1),
        MainAttack::Ranged(_, range) => range.normal,
        MainAttack::Power { range, .. } => range,
    };
    route_to(situation, (goal, radius), arrived)
}

pub fn gain_of_closing(situation: &Situation, walks: f64) -> Worth {
    let restless = RESTLESSNESS * f64::from(situation.view.round().min(RESTLESS_BY).0);
    situation.round_of_blows * (SETTING_OUT + restless + EACH_WALK * walks)
}

pub fn advance(situation: &Situation, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, .. } = *situation;
    let (map, walk) = (view.map_for(me.fighter), me.fighter.walk());
    let goal = goal(situation).later.at();
    let route = route(situation, goal);
    if !me.is_melee()
        && !map.has_sight(route.end(), goal)
        && let Some(choice) = find_loophole(situation, goal)
    {
        choices.push(choice);
        return;
    }

    if let Some(open) = travel::opening_of_door(map, &route) {
        choices.push(situation.on_the_spot(
            open,
            Motive::OpenTheWay,
            gain_of_closing(situation, A_DOOR),
        ));
        return;
    }

    let stops = travel::stops(map, &route, me.fighter.run(view.rules()).max(walk));
    let stops: SmallVec<[_; 32]> = stops.filter(|&(cell, _)| situation.is_free(cell)).collect();
    let is_safe = |cell| !foes.iter().any(|foe| foe.could_advance_and_charge(cell));
    let safe = stops.iter().take_while(|&&(cell, _)| is_safe(cell));
    // A runner has no defence, so it stops short of a blade that is free to meet it.
    let is_met = |cell: Cell| {
        foes.iter()
            .any(|foe| foe.rating.is_melee() && !foe.is_pinned && foe.later.at().touches(cell))
    };
    let candidates = [
        (stops.iter().rfind(|&&(cell, cost)| cost.fits(walk) || !is_met(cell)), Motive::Advance),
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
