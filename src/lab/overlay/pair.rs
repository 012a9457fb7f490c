//! Two fighters: every maneuver side by side, and one maneuver at every distance.

use std::{collections::BTreeSet, sync::Arc};

use super::{BlowDetail, BlowEstimate, BlowQuery, aim_or_shoot, blows::detail};
use crate::{
    board::{Cell, Facing, Map, Metres},
    lab::odds::Maneuver,
    rules::{Battlefield, Hp, Scene, Skill, Stance, legality::Refusal, maneuvers::blow::WeaponUse},
};

/// Ranges longer than this are sampled, and not tried at every metre.
const MAX_DISTANCES: i32 = 250;

#[derive(Clone, Debug, PartialEq)]
pub struct ManeuverOdds {
    pub maneuver: Maneuver,
    /// The cell next to the target that is used if the attacker cannot strike from its own.
    pub as_if_at: Option<Cell>,
    pub blow: Result<BlowDetail, Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AtDistance {
    pub distance: Metres,
    pub from_front: Result<BlowEstimate, Refusal>,
    pub from_behind: Result<BlowEstimate, Refusal>,
    /// From the front. `None` where no shot can be made.
    pub two_rounds: Option<TwoRounds>,
}

/// The two ways to spend two rounds with a ranged weapon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwoRounds {
    /// The aimed shot's chance, and the damage to expect of both rounds. `None` if the aim is refused.
    pub aimed: Option<(Skill, f64)>,
    /// The damage to expect of shooting in both.
    pub plain: f64,
}

impl TwoRounds {
    pub fn aim_pays(self) -> bool {
        /// Sums of the same terms in another order differ by less than this.
        const ROUNDING: f64 = 1e-9;
        self.aimed.is_some_and(|(_, damage)| damage > self.plain + ROUNDING)
    }
}

/// The odds of every maneuver. The query's own maneuver is ignored.
pub fn side_by_side(scene: &Scene, query: &BlowQuery) -> Vec<ManeuverOdds> {
    let mut staged = query.stage(scene);
    let (from, to) = (scene.fighter(query.attacker).at(), scene.fighter(query.target).at());
    let view = scene.whole();
    let adjacent = to.neighbours().filter(|&cell| {
        view.map().is_walkable(cell)
            && view.map().in_reach(cell, to)
            && view.living_at(cell).is_none()
    });
    let nearest = adjacent.min_by_key(|cell| cell.distance_squared(from));
    let maneuvers = Maneuver::available_to(view, scene.fighter(query.attacker));
    let odds = maneuvers.into_iter().map(|maneuver| {
        let query = BlowQuery { maneuver, ..query.clone() };
        let blow = detail(&mut staged, &query, from);
        let as_if_at = nearest.filter(|_| blow.as_ref().is_err_and(is_about_distance));
        let blow = as_if_at.map_or(blow, |cell| detail(&mut staged, &query, cell));
        ManeuverOdds { maneuver, as_if_at, blow }
    });
    odds.collect()
}

fn is_about_distance(why: &Refusal) -> bool {
    matches!(
        why,
        Refusal::OutOfReach
            | Refusal::OutOfStride(_)
            | Refusal::NoChargeFromMelee
            | Refusal::OutOfRange { .. }
            | Refusal::NoSight
    )
}

/// The blow at each distance from 1 m to just beyond its range, with the two alone on open ground.
pub fn by_distance(scene: &Scene, query: &BlowQuery) -> Vec<AtDistance> {
    let view = scene.whole();
    let attacker = scene.fighter(query.attacker);
    let used = query.maneuver.kind().rules().blow.map_or(WeaponUse::Any, |blow| blow.weapon);
    let edges = match used.range(view.weapon(attacker.first_weapon(view.things()))) {
        Some(range) => [range.normal.0, range.maximum.0],
        None => [1, attacker.walk().0 + 1],
    };
    let farthest = edges[1] + edges[1] / 10 + 2;
    let regular = (1..=farthest).step_by((1 + farthest / MAX_DISTANCES) as usize);
    let at_edges = edges.into_iter().chain([1]).flat_map(|edge| [edge.max(1), edge + 1]);
    let distances: BTreeSet<_> = regular.chain(at_edges).chain([farthest]).collect();

    let mut lane = alone_in_a_lane(scene, query, farthest + 1);
    let at_distance = |distance| {
        let cell = Cell::new(distance, 0);
        let [from_behind, from_front] = [Facing::West, Facing::East].map(|facing| {
            lane.fighters[query.target.0].stance = Stance { at: Cell::new(0, 0), facing };
            detail(&mut lane, query, cell).map(|detail| detail.estimate)
        });
        lane.fighters[query.attacker.0].stance = Stance { at: cell, facing: Facing::West };
        let two_rounds = aim_or_shoot(&lane, query).ok().map(|both| {
            let aimed = both.aimed.shots.first().filter(|_| both.aim_refused.is_none());
            TwoRounds {
                aimed: aimed.map(|shot| (shot.chance, both.aimed.damage)),
                plain: both.twice.damage,
            }
        });
        AtDistance { distance: Metres(distance), from_front, from_behind, two_rounds }
    };
    distances.into_iter().map(at_distance).collect()
}

fn alone_in_a_lane(scene: &Scene, query: &BlowQuery, length: i32) -> Scene {
    let mut lane = query.stage(scene);
    let map = Arc::new(Map::open(length, 1));
    lane.field = Battlefield::bare(map);
    // Kill the others: that clears the lane without changing any id.
    let pair = [query.attacker, query.target];
    for other in lane.fighters.iter_mut().filter(|fighter| !pair.contains(&fighter.id)) {
        other.health.current = Hp(i32::MIN);
    }
    lane
}
