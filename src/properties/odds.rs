//! The odds of a blow add up, are the same in every direction, and match the rolled frequencies.

use std::{collections::BTreeMap, sync::Arc};

use proptest::{prelude::*, sample::Index};

use super::{
    cases,
    skirmish::{Skirmish, skirmishes},
};
use crate::{
    board::{Cell, Facing, Map},
    combat::{Battle, BlowReport, FighterEvent, Input, LogEntry, Need, Phase, RollResult},
    lab::odds::{Maneuver, of_one_blow},
    rules::{FighterId, Hp, Order, Scene, Seed, Skill, movement, odds::Odds},
};

/// Every maneuver of every fighter at every fighter, legal or not.
fn blows(scene: &Scene) -> impl Iterator<Item = (FighterId, Order)> {
    let ids = || scene.fighters.iter().map(|fighter| fighter.id);
    let orders =
        move || ids().flat_map(|target| Maneuver::all().into_iter().map(move |it| it.at(target)));
    ids().flat_map(move |attacker| orders().map(move |order| (attacker, order)))
}

fn reports(battle: &Battle) -> impl Iterator<Item = &BlowReport> {
    battle.events().iter().filter_map(LogEntry::fighter_event).filter_map(|(_, fighter_event)| {
        match fighter_event {
            FighterEvent::Blow(report) => Some(&**report),
            _ => None,
        }
    })
}

/// The odds of every blow that could open the battle, and of every one that is rolled in it.
fn all_odds(skirmish: &Skirmish) -> Vec<Odds> {
    let scene = skirmish.scenario().opening;
    let battle = skirmish.play(|_| {});
    let possible = blows(&scene).filter_map(|(id, order)| of_one_blow(&scene, id, &order).ok());
    possible.map(|(_, odds)| odds).chain(reports(&battle).map(|it| it.odds.clone())).collect()
}

/// The scene with each cell mapped by `to`, which rotates or mirrors the map.
fn moved(scene: &Scene, to: impl Fn(Cell) -> Cell) -> Scene {
    let old = &scene.field.map;
    let mut scene = scene.clone();
    let extent = |axis: fn(Cell) -> i32| old.cells().map(&to).map(axis).fold(0, i32::max) + 1;
    let mut map = Map::open(extent(|cell| cell.x), extent(|cell| cell.y));
    for cell in old.cells() {
        map.set(to(cell), old.terrain(cell));
    }
    scene.field.map = Arc::new(map);
    for area in &mut scene.field.dark_areas {
        area.centre = to(area.centre);
    }
    for stance in scene.fighters.iter_mut().map(|fighter| &mut fighter.stance) {
        let ahead = to(stance.at.step(stance.facing));
        stance.at = to(stance.at);
        stance.facing = Facing::toward(stance.at, ahead).expect("two cells");
    }
    scene
}

/// Plays a round in which only one fighter acts.
fn strike(battle: &mut Battle, attacker: FighterId, order: &Order) {
    while battle.phase() != Phase::Upkeep {
        let input = match battle.step() {
            Err(Need::Orders(id)) if id == attacker => Input::Orders(id, vec![order.clone()]),
            Err(Need::Orders(id)) => Input::Orders(id, Vec::new()),
            Err(Need::Defenses(id)) => Input::Defenses(id, None),
            _ => continue,
        };
        assert_eq!(battle.submit(input), Ok(()));
    }
}

const ROLLS: u32 = 1_000;

/// Within four standard deviations, and one roll for the rarest outcomes.
fn assert_as_likely(count: u32, probability: f64) {
    let expected = f64::from(ROLLS) * probability;
    let leeway = 4.0 * (expected * (1.0 - probability)).max(0.0).sqrt() + 1.0;
    assert!((f64::from(count) - expected).abs() <= leeway, "{count} for {expected}");
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_steps_add_up_to_the_chance(skirmish in skirmishes()) {
        for odds in all_odds(&skirmish) {
            assert_eq!(odds.steps.iter().map(|step| step.change).sum::<Skill>(), odds.chance);
            assert!((odds.critical..=Skill(100)).contains(&odds.chance), "{odds:?}");
        }
    }

    #[test]
    fn a_damage_distribution_sums_to_one(skirmish in skirmishes()) {
        for odds in all_odds(&skirmish) {
            assert!((odds.damage().0.values().sum::<f64>() - 1.0).abs() < 1e-12, "{odds:?}");
        }
    }

    #[test]
    fn turning_or_mirroring_a_battle_changes_no_odds(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            if battle.phase() != Phase::BetweenRounds {
                return;
            }
            let scene = battle.scene();
            let (width, height) = (scene.field.map.width(), scene.field.map.height());
            let turned = moved(scene, |cell| Cell::new(height - 1 - cell.y, cell.x));
            let mirrored = moved(scene, |cell| Cell::new(width - 1 - cell.x, cell.y));
            for (attacker, order) in blows(scene) {
                let odds = |scene| of_one_blow(scene, attacker, &order).map(|(_, odds)| odds);
                assert_eq!([odds(&turned), odds(&mirrored)], [odds(scene), odds(scene)]);
            }
        });
    }
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn rolled_frequencies_agree_with_the_odds(skirmish in skirmishes(), which: Index) {
        let scenario = skirmish.scenario();
        let scene = &scenario.opening;
        let unhindered = blows(scene).filter_map(|(id, order)| {
            let (declared, odds) = of_one_blow(scene, id, &order).ok()?;
            let mut path = declared.path.clone();
            movement::follow(scene.whole(), scene.fighter(id), &mut path);
            (path == declared.path).then_some((id, order, odds))
        });
        let unhindered: Vec<_> = unhindered.collect();
        prop_assume!(!unhindered.is_empty());
        let (attacker, order, odds) = which.get(&unhindered);

        let mut battle = scenario.battle();
        let mut hits = 0;
        let mut criticals = 0;
        let mut losses = BTreeMap::<Hp, u32>::new();
        for roll in 0..ROLLS {
            battle.restore(scenario.start(Seed(scenario.seed().0 + u64::from(roll))));
            strike(&mut battle, *attacker, order);
            let BlowReport { target, result, .. } = *reports(&battle).next().expect("one blow");
            hits += u32::from(result != RollResult::Miss);
            criticals += u32::from(result == RollResult::Critical);
            let lost = scene.fighter(target).hp() - battle.scene().fighter(target).hp();
            *losses.entry(lost).or_default() += 1;
        }
        assert_as_likely(hits, odds.chance.probability());
        assert_as_likely(criticals, odds.critical.probability());
        for (lost, probability) in odds.damage().0 {
            assert_as_likely(losses.remove(&lost).unwrap_or(0), probability);
        }
        assert!(losses.is_empty(), "losses that the odds rule out: {losses:?}");
    }
}
