//! Maps are sound for any seed, and whole skirmishes are as hard as was asked.

use strum::IntoEnumIterator;

use super::{forces::Strength, *};
use crate::{
    board::{Cell, Doors, Facing, Metres, Obstacle},
    chronicle::Voice,
    lab::batch::Batch,
    language::Language,
    rules::SideId,
    scenario::{Scenario, write},
};

#[test]
fn on_every_map_all_ground_is_joined_and_no_one_cell_bars_the_way() {
    for (site, seed) in Site::iter().flat_map(|site| (0..60).map(move |seed| (site, seed))) {
        let layout = site.draw(&mut Random::seed_from_u64(seed));
        let (map, drawn) =
            (&layout.map, format!("{site:?} {seed}\n{}", layout.map.rows().join("\n")));
        let floor = |area: crate::board::Area| area.cells().filter(|&cell| map.is_walkable(cell));
        assert!(floor(layout.start).count() >= MOST_FIGHTERS + 4, "{drawn}");
        assert!(floor(layout.middle).count() >= 4 && floor(layout.exit).count() >= 2, "{drawn}");
        let start = floor(layout.start).next().expect("a cell");
        let region = map.region_of(start, Doors::Open).expect("a region");
        assert!(floor(map.area()).all(|cell| region.contains(cell)), "{drawn}");

        let camp = map.nearest_free(layout.camp, |_| true).expect("a cell");
        let way = |barred: Option<Obstacle>| {
            map.route(start, (camp, Metres(0)), barred, |cell| cell == camp)
        };
        let steps = way(None).steps;
        let between =
            steps.iter().filter(|cell| !cell.is_around(start, 2) && !cell.is_around(camp, 2));
        assert!(
            between.clone().all(|&cell| way(Some(Obstacle::Blocks(cell))).end() == camp),
            "{drawn}"
        );
        let room = |cell: Cell, way| {
            std::iter::successors(Some(cell.step(way)), |it| Some(it.step(way)))
                .take_while(|&it| map.is_walkable(it))
                .count()
        };
        // Two side by side can close it.
        let is_narrow = |&cell: &Cell| {
            Facing::CARDINAL.into_iter().any(|way| room(cell, way) + room(cell, way.opposite()) < 2)
        };
        assert!(between.clone().any(is_narrow), "{drawn}");
    }
}

#[test]
fn every_plan_is_a_sound_scenario_at_any_size_and_strength_in_both_languages() {
    for seed in 0..120 {
        let fighters = 1 + seed as usize % MOST_FIGHTERS;
        let request = SkirmishRequest { fighters, ..SkirmishRequest::default() };
        let plan = Plan::draw(&request, false, &mut Random::seed_from_u64(seed));
        for strength in
            [Strength { count: 1, edge: -45 }, Strength { count: 3 * fighters + 3, edge: 60 }]
        {
            let text = write::text(&plan.file(strength)).expect("a small file");
            let scenario = Scenario::parse("skirmish", &text).unwrap_or_else(|bad| panic!("{bad}"));
            assert_eq!(scenario.notices, []);
            let ours = scenario.opening.fighters.iter().take_while(|it| it.side() == SideId(0));
            assert_eq!(
                ours.filter(|it| scenario.deployments[0].1.contains(it.at())).count(),
                fighters
            );
            let [english, portuguese] = Language::ALL.map(|l| Voice::new(&scenario, l).briefing());
            assert!(english.is_some() && english != portuguese);
        }
    }
}

#[test]
fn a_skirmish_is_repeatable_and_as_hard_as_was_asked_on_other_dice() {
    for (challenge, seed) in Challenge::iter().zip(1..) {
        let request = SkirmishRequest {
            seed: Seed(seed),
            fighters: 3,
            challenge,
            ..SkirmishRequest::default()
        };
        let file = request.generate(&Progress::default()).expect("not cancelled");
        if challenge == Challenge::Fair {
            assert_eq!(request.generate(&Progress::default()).as_ref(), Some(&file));
        }
        let scenario = file.check_draft().0.expect("a scenario");
        let wins = Batch { runs: 400, threads: None }
            .simulate(&scenario, &Progress::default())
            .wins(SideId(0));
        assert!((wins.value - challenge.share()).abs() <= 0.1, "{challenge:?}: {wins:?}");
    }
}
