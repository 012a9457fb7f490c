//! Sight and paths.

use proptest::prelude::*;

use super::{cases, skirmish::maps};
use crate::board::{Cell, Map, Metres, Path, Reachable};

pub fn assert_cuts_no_corner(map: &Map, path: &Path) {
    for (from, to) in path.strides() {
        assert!(from.touches(to), "{path:?}");
        let passed = [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        // A fighter may climb out of an open trapdoor, so the cell that it leaves need not be
        // walkable.
        assert!(passed.iter().all(|&cell| cell == from || map.is_walkable(cell)), "{path:?}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn sight_is_symmetric(map in maps()) {
        for (a, b) in map.cells().flat_map(|a| map.cells().map(move |b| (a, b))) {
            assert_eq!(map.has_sight(a, b), map.has_sight(b, a), "{a} and {b}");
        }
    }

    #[test]
    fn no_planned_path_cuts_a_corner(map in maps(), start: prop::sample::Index, budget in 0..12) {
        let start = *start.get(&map.cells().collect::<Vec<_>>());
        let field = Reachable::flood(&map, start, Metres(budget), []);
        for (cell, cost) in field.cells() {
            let path = field.path_to(&map, cell).expect("a way to a cell that was reached");
            assert_cuts_no_corner(&map, &path);
            assert_eq!((path.end(), path.cost()), (cell, cost));
            assert!(cost.fits(Metres(budget)));
        }
    }
}
