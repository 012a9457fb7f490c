//! Making for the ground that a goal names.

use super::{Choice, approach, ready};
use crate::{
    board::{Cell, Metres},
    tactics::{
        Motive,
        foe::Foe,
        mission::{Mission, Place},
        situation::Situation,
        travel,
        worth::Worth,
    },
};

/// What progress counts for on a way that enemies have closed.
const ON_A_CLOSED_WAY: f64 = 0.4;

/// Offers the moves toward each place, or standing ready on it. Returns whether I am on one.
pub fn offer(situation: &Situation, mission: &Mission, choices: &mut Vec<Choice>) -> bool {
    let here = mission.places.iter().find(|place| place.area.contains(situation.me.at()));
    match here {
        Some(place) if !situation.engaged => {
            choices.push(ready::standing_ready(situation, place.motive, Worth::ZERO))
        }
        Some(_) => {}
        None => {
            mission.places.iter().for_each(|place| make_for(situation, mission, place, choices))
        }
    }
    here.is_some()
}

fn make_for(situation: &Situation, mission: &Mission, place: &Place, choices: &mut Vec<Choice>) {
    let Situation { view, me, ref foes, .. } = *situation;
    let (map, area, walk) = (view.map_for(me.fighter), place.area, me.fighter.walk());
    let landmark = (area.centre(), Metres(area.width.max(area.height)));
    let route = approach::route_to(situation, landmark, |cell| {
        area.contains(cell) && situation.is_free(cell)
    });
    let is_open = area.contains(route.end());
    let whole = place.on_the_way * if is_open { 1.0 } else { ON_A_CLOSED_WAY };
    if let Some(open) = travel::opening_of_door(map, &route) {
        return choices.push(situation.on_the_spot(open, Motive::OpenTheWay, whole * 0.5));
    }
    let stops = travel::stops(map, &route, me.fighter.run(view.rules()).max(walk));
    let mut stops: Vec<_> = stops.filter(|&(cell, _)| situation.is_free(cell)).collect();
    let arrives = stops.last().is_some_and(|&(cell, _)| area.contains(cell));
    // One who is escorted lets its friends clear the way, until it can arrive in one move.
    if mission.keeps_back && situation.may_wait() && !arrives {
        stops.retain(|&(cell, _)| !foes.iter().any(|foe| could_catch(foe, cell)));
    }
    let safe = stops.iter().rfind(|stop| !foes.iter().any(|foe| foe.could_charge(stop.0)));
    let mut ends: Vec<_> = [stops.last(), stops.iter().rfind(|(_, cost)| cost.fits(walk)), safe]
        .into_iter()
        .flatten()
        .collect();
    ends.dedup();
    let length = route.cost().metres() + route.end().metres_to(area.nearest_to(route.end()));
    for &(to, cost) in ends {
        // Arriving is priced with the place itself.
        let gain = if area.contains(to) { Worth::ZERO } else { whole * (cost.metres() / length) };
        choices.push(situation.move_to(to, cost, place.motive, gain));
    }
}

/// Whether a blade that no friend holds could charge a cell in the next round, counting the move
/// that it has yet to declare.
fn could_catch(foe: &Foe, cell: Cell) -> bool {
    let walk = foe.rating.fighter.walk();
    let stride = if foe.has_declared { foe.later_stride } else { Metres(2 * walk.0) };
    foe.rating.is_melee() && !foe.is_pinned && foe.later().is_near(stride, cell)
}
