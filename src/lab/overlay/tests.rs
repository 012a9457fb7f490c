//! The overlays match the rulebook's numbers, and the rules applied cell by cell.

use super::{sight::CellSight, *};
use crate::{
    board::Metres,
    lab::odds::Maneuver,
    rules::{Condition, Order, legality},
    scenario::Scenario,
};

const SAILOR: FighterId = FighterId(0);
const PIRATE: FighterId = FighterId(1);
const ARCHER: FighterId = FighterId(2);
const MATE: FighterId = FighterId(3);
const FRONT: Cell = Cell::new(4, 2);
const BACK: Cell = Cell::new(2, 2);

fn deck() -> Scene {
    let text = r#"(
        map: ["........................",
              "......#.................",
              "........................",
              "........*...............",
              ".........:.............."],
        fighters: [
            (name: "Sailor", side: "Navy", at: (3, 2), facing: East, hp: 8, dodge: 20,
             weapons: [(name: "Sabre", attack: 30, defense: 40)]),
            (name: "Pirate", side: "Pirates", at: (20, 0), facing: West,
             weapons: [(name: "Sabre", attack: 40, defense: 25)]),
            (name: "Archer", side: "Pirates", at: (12, 2), facing: West,
             weapons: [(name: "Short bow", attack: 30, range: (10, 18))]),
            (name: "Mate", side: "Pirates", at: (3, 4), facing: North,
             weapons: [(name: "Greatsword", attack: 40)]),
        ],
    )"#;
    Scenario::parse("deck", text).expect("a scenario").opening
}

fn at<T: Clone>(grid: &Grid<T>, cell: impl Into<Cell>) -> T {
    grid.get(cell.into()).expect("a walkable cell").clone()
}

fn chance(scene: &Scene, query: &BlowQuery, cell: impl Into<Cell>) -> Result<i32, Refusal> {
    at(&blow_map(scene, query), cell).map(|estimate| estimate.chance.0)
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn the_back_and_the_targets_order_change_the_chance() {
    let deck = deck();
    let plain = BlowQuery::new(PIRATE, SAILOR);
    let given = |order| BlowQuery { target_order: Some(order), ..plain.clone() };
    assert_eq!(chance(&deck, &plain, FRONT), Ok(50 + 40 - 40));
    assert_eq!(chance(&deck, &plain, BACK), Ok(50 + 40 - 20));
    assert_eq!(chance(&deck, &plain, (5, 2)), Err(Refusal::OutOfReach));
    assert_eq!(chance(&deck, &plain, (3, 4)), Err(Refusal::Occupied));
    assert_eq!(chance(&deck, &given(Maneuver::ATTACK.at(MATE)), BACK), Ok(95));
    assert_eq!(chance(&deck, &given(Maneuver::ATTACK.at(PIRATE)), BACK), Ok(70));
    assert_eq!(chance(&deck, &given(Maneuver::ALL_OUT.at(MATE)), FRONT), Ok(50 + 40));
}

#[test]
fn a_heavier_blow_draws_the_defence_away_if_it_is_legal() {
    let with =
        |blow| BlowQuery { other_blows: vec![(MATE, blow)], ..BlowQuery::new(PIRATE, SAILOR) };
    assert!(chance(&deck(), &with(Maneuver::ALL_OUT), FRONT).is_ok_and(|chance| chance > 50));
    assert_eq!(chance(&deck(), &with(Maneuver::ATTACK), FRONT), Ok(50));
}

#[test]
fn every_cell_of_a_map_is_what_hovering_it_shows() {
    let deck = deck();
    let other_blows = vec![(MATE, Maneuver::ALL_OUT)];
    for (attacker, maneuver) in [(PIRATE, Maneuver::ALL_OUT), (ARCHER, Maneuver::ATTACK)] {
        let other_blows = other_blows.clone();
        let query = BlowQuery { maneuver, other_blows, ..BlowQuery::new(attacker, SAILOR) };
        for (cell, estimate) in blow_map(&deck, &query).iter() {
            assert_eq!(*estimate, blow_from(&deck, &query, cell).map(|it| it.estimate));
        }
    }
}

#[test]
fn every_cell_of_a_danger_map_is_what_hovering_it_shows() {
    let bundled = ["tavern-brawl", "dark-cellar", "road-ambush", "riders"];
    let bundled = bundled.map(|name| Scenario::open(name).expect("a bundled battle").opening);
    let mut stepping = bundled[0].clone();
    std::sync::Arc::make_mut(&mut stepping.setting).rules.attack_step = Metres(3);
    for scene in bundled.into_iter().chain([deck(), stepping]) {
        for (cell, danger) in danger_map(&scene, FighterId(0)).iter() {
            let Ok(attacks) = enemy_attacks_at(&scene, FighterId(0), cell) else {
                assert_eq!(*danger, Err(Refusal::Occupied));
                continue;
            };
            let danger = danger.clone().expect("a free cell");
            assert_eq!(danger.enemies, attacks.len(), "{cell}");
            assert_near(danger.damage, attacks.iter().map(|attack| attack.damage).sum());
        }
    }
}

#[test]
fn danger_is_the_charge_and_the_shot() {
    let attacks = enemy_attacks_at(&deck(), SAILOR, Cell::new(3, 2)).expect("its own cell");
    let seen: Vec<_> = attacks.iter().map(|it| (it.attacker, it.odds.chance.0)).collect();
    assert_eq!(seen, [(MATE, 50 + 50 - 40), (ARCHER, 50 + 30 - 20)]);
}

#[test]
fn aiming_says_which_condition_forbids_it() {
    let map = aim_map(&deck(), &BlowQuery::new(ARCHER, SAILOR));
    assert_eq!(at(&map, (12, 2)), Ok(()));
    assert_eq!(at(&map, FRONT), Err(Refusal::AimerEngaged));
    assert_eq!(at(&map, (9, 0)), Err(Refusal::NoSight));
    assert_eq!(at(&map, (23, 2)), Err(Refusal::OutOfRange { away: 20.0, maximum: Metres(18) }));
    assert_eq!([(6, 1), (-1, 0), (24, 0), (0, 5)].map(|cell| map.get(cell.into())), [None; 4]);
}

#[test]
fn walls_backs_brush_and_darkness_hide() {
    let map = sight_map(&deck(), SAILOR);
    let hidden = [((9, 0), Sight::Blocked), ((0, 2), Sight::Behind), ((8, 3), Sight::Brush)];
    for (cell, sight) in hidden.into_iter().chain([((9, 4), Sight::Dark)]) {
        assert_eq!(at(&map, cell), CellSight { sight, hiding: Hiding::Safe });
    }
    assert_eq!(at(&map, FRONT), CellSight { sight: Sight::Clear, hiding: Hiding::FoundBy(SAILOR) });
    let behind_the_archer = at(&sight_map(&deck(), ARCHER), (15, 2));
    assert_eq!(
        behind_the_archer,
        CellSight { sight: Sight::Behind, hiding: Hiding::FoundBy(PIRATE) }
    );
}

#[test]
fn the_range_is_what_legality_allows() {
    let mut deck = deck();
    deck.fighters[SAILOR.0].status.horse =
        Some(crate::rules::Horse { agi: crate::rules::Score(4), con: crate::rules::Score(4) });
    for (to, kind) in range_map(&deck, SAILOR).iter() {
        let cost = |order| {
            legality::check(deck.whole(), deck.fighter(SAILOR), &[], &order)
                .map(|it| it.path.cost())
        };
        let walk = cost(Order::Walk { to, facing: None }).map(Gait::Walk);
        assert_eq!(*kind, walk.or_else(|_| cost(Order::Run { to, facing: None }).map(Gait::Run)));
    }
    deck.fighters[SAILOR.0].status.conditions.insert(Condition::Prone);
    assert_eq!(at(&range_map(&deck, SAILOR), FRONT), Err(Refusal::Prone));
}

#[test]
fn the_chance_falls_at_long_range_and_ends_past_the_maximum() {
    let curve = by_distance(&deck(), &BlowQuery::new(ARCHER, SAILOR));
    let chances = |metres: usize| {
        let AtDistance { from_front, from_behind, .. } = &curve[metres - 1];
        [from_front, from_behind].map(|blow| blow.as_ref().ok().map(|it| it.chance.0))
    };
    assert_eq!(chances(10), [Some(50 + 30 - 20), Some(50 + 30 - 10)]);
    assert_eq!([chances(11), chances(18)], [[Some(50 + 15 - 20), Some(50 + 15 - 10)]; 2]);
    assert_eq!(chances(19), [None; 2]);
}

#[test]
fn those_who_stand_apart_are_compared_as_if_adjacent() {
    let rows = side_by_side(&deck(), &BlowQuery::new(MATE, SAILOR));
    let attack = |row: ManeuverOdds| (row.as_if_at.is_some(), row.blow.map(|it| it.odds.attack.0));
    let seen: Vec<_> = rows.into_iter().map(attack).collect();
    assert_eq!(
        seen,
        [(true, Ok(40)), (false, Ok(50)), (true, Ok(20)), (true, Ok(20)), (true, Ok(50))]
    );
}

#[test]
fn two_plain_shots_beat_an_aimed_one_against_a_low_defence() {
    let both = aim_or_shoot(&deck(), &BlowQuery::new(ARCHER, SAILOR)).expect("a shot");
    // 1d6 averages 3.5, and 5.5 on the 8 critical rolls, of which a 5 or a 6 takes all 8 HP.
    assert_near(both.aimed.damage, 0.82 * 3.5 + 0.08 * 5.5);
    assert_near(both.aimed.fells, 0.08 / 3.0);
    assert_near(both.twice.damage, 2.0 * (0.52 * 3.5 + 0.08 * 5.5));
    assert!(both.twice.fells > 2.0 * both.aimed.fells && both.aim_refused.is_none());
    assert_eq!(aim_or_shoot(&deck(), &BlowQuery::new(MATE, SAILOR)), Err(Refusal::NeedsRanged));
}
