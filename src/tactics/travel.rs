//! Following a route, one move or one door at a time.

use crate::{
    board::{Cell, Map, Metres, Path, PathCost, Terrain},
    rules::Order,
};

/// The order that opens the route's next step, if that is a closed door.
pub fn opening_of_door(map: &Map, route: &Path) -> Option<Order> {
    let &at = route.steps.first()?;
    (map.terrain(at) == Terrain::ClosedDoor).then_some(Order::Open { at })
}

/// The cells of a route that one move can get to, each with its cost.
pub fn stops(map: &Map, route: &Path, budget: Metres) -> impl Iterator<Item = (Cell, PathCost)> {
    let costed = route.strides().scan(PathCost::default(), |cost, (from, to)| {
        *cost = *cost + PathCost::unhindered(from, to);
        Some((to, *cost))
    });
    costed.take_while(move |&(cell, cost)| cost.fits(budget) && map.is_walkable(cell))
}
