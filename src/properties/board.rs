//! Sight, paths, and where fighters and things can be.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    cases,
    skirmish::{Skirmish, maps, skirmishes},
};
use crate::{
    board::{Cell, Map, Metres, Path, Reachable, Terrain},
    combat::{Deed, Event},
    rules::{Condition, Hp, Scene},
};

/// Shows each step of a battle as the scene before it, its events, and the scene after.
pub fn each_step(skirmish: &Skirmish, mut look: impl FnMut(&Scene, &[Event], &Scene)) {
    let (mut before, mut told) = (skirmish.scenario().opening, 0);
    skirmish.play(|battle| {
        look(&before, &battle.events()[told..], battle.scene());
        (before, told) = (battle.scene().clone(), battle.events().len());
    });
}

fn assert_cuts_no_corner(map: &Map, path: &Path) {
    for (from, to) in path.strides() {
        assert!(from.touches(to), "{path:?}");
        let passed = [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        // A fighter may climb out of a hole, so the cell that it leaves is not asked about.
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

    #[test]
    fn no_path_taken_cuts_a_corner(skirmish in skirmishes()) {
        each_step(&skirmish, |before, events, _| {
            for (who, deed) in events.iter().filter_map(Event::deed) {
                if let Deed::Moved { path, .. } | Deed::ClosedIn { path, .. } = deed {
                    assert_eq!(path.start, before.fighter(who).at());
                    assert_cuts_no_corner(&before.field.map, path);
                }
            }
        });
    }

    #[test]
    fn no_two_living_fighters_share_a_cell(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            let mut taken = HashSet::new();
            for fighter in battle.scene().fighters.iter().filter(|it| it.health.is_alive()) {
                assert!(taken.insert(fighter.at()), "{} at {}", fighter.name(), fighter.at());
            }
        });
    }

    #[test]
    fn only_a_fall_puts_the_living_off_walkable_ground(skirmish in skirmishes()) {
        each_step(&skirmish, |before, _, after| {
            let fighters = before.fighters.iter().zip(&after.fighters);
            for (was, is) in fighters.filter(|(was, _)| was.health.is_alive()) {
                let hole = |scene: &Scene| scene.field.map.terrain(was.at()) == Terrain::OpenTrapdoor;
                let stayed = was.at() == is.at();
                if hole(after) && !hole(before) {
                    assert!(stayed && is.is(Condition::Prone), "{} did not fall", is.name());
                } else if !(stayed && hole(after)) {
                    assert!(after.field.map.is_walkable(is.at()), "{} at {}", is.name(), is.at());
                }
            }
        });
    }

    #[test]
    fn each_thing_is_in_one_place_and_nobody_has_three_hands(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            let scene = battle.scene();
            let mut seen = HashSet::new();
            let carried = scene.fighters.iter().flat_map(|fighter| fighter.gear.carried());
            let mut things = carried.chain(scene.field.lying.iter().map(|&(_, id)| id));
            assert!(things.all(|id| seen.insert(id)));
            for fighter in &scene.fighters {
                let hands = fighter.gear.held.iter().map(|&id| scene.thing(id).hands());
                assert!(hands.sum::<usize>() <= 2, "{}", fighter.name());
            }
        });
    }

    #[test]
    fn the_story_accounts_for_every_hit_point(skirmish in skirmishes()) {
        each_step(&skirmish, |before, events, after| {
            let mut told: Vec<_> = before.fighters.iter().map(|fighter| fighter.hp()).collect();
            for (who, deed) in events.iter().filter_map(Event::deed) {
                match deed {
                    Deed::Healed { amount, .. } => told[who.0] += *amount,
                    Deed::Harmed { injury, .. } => told[who.0] -= injury.tally.dealt,
                    Deed::Bled { .. } => told[who.0] -= Hp(1),
                    Deed::Blow(blow) => {
                        told[blow.target.0] -= blow.injury.iter().map(|it| it.tally.dealt).sum();
                    }
                    _ => {}
                }
            }
            assert_eq!(told, after.fighters.iter().map(|it| it.hp()).collect::<Vec<_>>());
        });
    }
}
