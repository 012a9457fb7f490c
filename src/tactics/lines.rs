//! Quick guesses at who can get past whom, for places where nobody stands yet.

use smallvec::SmallVec;

use crate::{
    board::{Cell, Facing, Metres, PathCost},
    rules::View,
};

/// What going round a fighter's reach adds to a way.
pub const DETOUR: Metres = Metres(3);
/// How far to trust that a charge gets past a guard, if there is a way round and if there is none.
const ROUND_A_GUARD: f64 = 0.6;
const THROUGH_A_LINE: f64 = 0.1;

/// The cells on which one side's fighters stand, and so stop the other's.
pub struct Line<'a> {
    view: View<'a>,
    guards: SmallVec<[Cell; 8]>,
}

impl<'a> Line<'a> {
    pub fn of(view: View<'a>, guards: impl IntoIterator<Item = Cell>) -> Self {
        Self { view, guards: guards.into_iter().collect() }
    }

    /// Whether someone coming from a cell could pass a fighter at `at` on either hand.
    pub fn has_a_way_round(&self, at: Cell, from: Cell) -> bool {
        let (map, zones) = (self.view.map(), self.view.rules().zone_of_control);
        let mut hands = Facing::toward(at, from).into_iter().flat_map(Facing::flanks);
        hands.any(|hand| {
            let (near, far) = (at.step(hand), at.step(hand).step(hand));
            let is_held =
                || self.guards.iter().any(|&guard| guard != at && guard.is_around(far, 1));
            map.is_walkable(near) && (!zones || (map.is_walkable(far) && !is_held()))
        })
    }

    /// How likely a charge of up to `stride` is to get from one cell to beside another.
    pub fn chance_to_pass(&self, from: Cell, target: Cell, stride: Metres) -> f64 {
        let each =
            self.guards.iter().map(|&guard| self.chance_to_pass_one(guard, from, target, stride));
        each.fold(1.0, f64::min)
    }

    /// The same past one fighter, who need not be of the line yet.
    pub fn chance_to_pass_one(&self, guard: Cell, from: Cell, target: Cell, stride: Metres) -> f64 {
        if !self.view.rules().zone_of_control || !is_in_the_way(guard, from, target) {
            return 1.0;
        }
        let has_metres =
            PathCost::unhindered_to_touch(from, target).fits(Metres(stride.0 - DETOUR.0));
        if has_metres && self.has_a_way_round(guard, from) { ROUND_A_GUARD } else { THROUGH_A_LINE }
    }
}

/// Whether the straight way to beside a target leads through a guard's reach.
fn is_in_the_way(guard: Cell, from: Cell, target: Cell) -> bool {
    let offset = |to: Cell| (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let ((way_x, way_y), (guard_x, guard_y)) = (offset(target), offset(guard));
    let length = from.metres_to(target);
    let along = (guard_x * way_x + guard_y * way_y) / length;
    let aside = (guard_x * way_y - guard_y * way_x).abs() / length;
    along > 0.0 && along < length - 0.5 && aside < 1.5
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    fn chance_past(height: i32, guards: &[(i32, i32)], stride: i32) -> f64 {
        let text = format!(
            r#"(version: 2, size: (12, {height}), fighters: [
            (name: "Ana", side: "Red", at: (0, 0)), (name: "Bo", side: "Blue", at: (11, 0))])"#
        );
        let scene = Scenario::parse("field", &text).expect("a scenario").opening;
        let line = Line::of(scene.whole(), guards.iter().map(|&(x, y)| Cell::new(x, y)));
        line.chance_to_pass(Cell::new(0, 1), Cell::new(8, 1), Metres(stride))
    }

    #[test]
    fn a_guard_is_passed_only_with_room_and_metres_to_go_round() {
        assert_eq!(chance_past(9, &[(4, 4)], 12), 1.0);
        assert_eq!(chance_past(9, &[(4, 1)], 12), ROUND_A_GUARD);
        assert_eq!(chance_past(9, &[(4, 1)], 8), THROUGH_A_LINE);
        assert_eq!(chance_past(3, &[(4, 1)], 12), THROUGH_A_LINE);
        assert_eq!(chance_past(9, &[(4, 1), (4, 4)], 12), THROUGH_A_LINE);
    }
}
