//! Looking for enemies when none is known of.
//!
//! A view holds no memory of where the side has looked. So the map is cut into a fixed tour, and
//! the round says which stop each searcher is due at.

use super::{Advice, Motive, travel};
use crate::{
    board::{Area, Cell, Facing, Metres},
    rules::{Condition, Fighter, GoalKind, Order, Round, View, movement, senses},
};

/// A side that is not alert walks to the middle of the map until this round, and then searches.
const UNSUSPECTING_UNTIL: Round = Round(6);
/// Someone in cover is found only from next to it, so the stops there are this close.
const BLOCK: usize = 3;
/// One to arrive, and one to turn about or to make up for a door.
const ROUNDS_A_STOP: usize = 2;

pub fn advise(view: View, me: &Fighter) -> Advice {
    if me.is(Condition::Prone) {
        return Advice { orders: vec![Order::StandUp], motive: Motive::Rise };
    }
    let map = view.map_for(me);
    let suspects = me.is(Condition::Alert) || view.round() > UNSUSPECTING_UNTIL;
    let middle = Cell::new(map.width() / 2, map.height() / 2);
    let mut own_goals = view.goals().iter().filter(|goal| goal.side == me.side());
    let wanted = own_goals
        .clone()
        .filter(|goal| goal.is_reached_by(me) || matches!(goal.kind, GoalKind::Hold { .. }));
    let ground = wanted.filter_map(|goal| goal.kind.area()).next();
    let has_time = own_goals.any(|goal| matches!(goal.kind, GoalKind::Survive { .. }))
        || view.to_come().any(|it| it.is_enemy_of(me));
    let free = |cell| movement::looks_free(view, me, cell) && !is_claimed(view, cell);
    let (area, motive) = match (ground, suspects.then(|| stop_due(view, me)).flatten()) {
        (Some(area), _) if !area.contains(me.at()) => (area, Motive::Race),
        _ if has_time || ground.is_some() => {
            return Advice {
                orders: vec![Order::Ready { facing: None }],
                motive: Motive::WaitThemOut,
            };
        }
        (_, Some(stop)) => (Area::around(stop, 0), Motive::Search),
        (_, None) => (Area::around(middle, 0), Motive::Scout),
    };
    let landmark = (area.centre(), Metres(area.width.max(area.height) / 2));
    let route = map.route(me.at(), landmark, [], |cell| {
        area.contains(cell) && (ground.is_none() || free(cell))
    });
    if let Some(open) = travel::opening_of_door(map, &route) {
        return Advice { orders: vec![open], motive };
    }
    // Running loses the defence, but a walk would not reach the stop in time.
    let hurries = (suspects || ground.is_some()) && !route.cost().fits(me.walk());
    let budget = if hurries { me.run(view.rules()) } else { me.walk() };
    let order = match travel::stops(map, &route, budget).filter(|stop| free(stop.0)).last() {
        Some((to, cost)) if cost.fits(me.walk()) => Order::Walk { to, facing: None },
        Some((to, _)) => Order::Run { to, facing: None },
        None => Order::Wait { facing: Some(Facing::opposite(me.stance.facing)) },
    };
    Advice { orders: vec![order], motive }
}

fn is_claimed(view: View, cell: Cell) -> bool {
    view.fighters().flat_map(|friend| view.orders_of(friend)).any(|order| order.path.end() == cell)
}

/// The searchers are spread evenly along the tour.
fn stop_due(view: View, me: &Fighter) -> Option<Cell> {
    let tour = tour(view);
    let searchers: Vec<_> =
        view.fighters().filter(|other| other.is_conscious() && !other.is_enemy_of(me)).collect();
    let place = searchers.iter().position(|searcher| searcher.id == me.id)?;
    let due = place * tour.len() / searchers.len() + view.round().0 as usize / ROUNDS_A_STOP;
    tour.get(due.checked_rem(tour.len())?).copied()
}

/// To and fro across the map: a stop in each block with cover, and in some of the others.
fn tour(view: View) -> Vec<Cell> {
    let map = view.map();
    let centres = |length: i32| (1..=length).step_by(BLOCK).enumerate();
    let is_cover = |cell| senses::conceals(view, cell);
    let mut tour = Vec::new();
    for (row, y) in centres(map.height()) {
        let start = tour.len();
        for (column, x) in centres(map.width()) {
            let centre = Cell::new(x, y);
            let floor = || centre.square(1).filter(|&cell| map.is_walkable(cell));
            if floor().any(is_cover) || (row % 2 == 0 && column % 2 == 0) {
                tour.extend(floor().min_by_key(|cell| cell.distance_squared(centre)));
            }
        }
        if row % 2 == 1 {
            tour[start..].reverse();
        }
    }
    tour
}
