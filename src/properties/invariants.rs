//! The invariants that every step of every battle must keep.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    board::assert_cuts_no_corner,
    cases,
    skirmish::{Skirmish, skirmishes},
};
use crate::{
    board::Terrain,
    combat::{Battle, FighterEvent, LogEntry},
    rules::{Condition, Fighter, Hp, OrderKind, Scene, beat::Occasion},
    scenario::Scenario,
};

/// One stage, beat or choice.
pub struct BattleStep<'a> {
    pub before: &'a Scene,
    pub events: &'a [LogEntry],
    pub after: &'a Scene,
}

/// Makes a battle watcher that calls `check` with each step's scenes and events.
pub fn stepwise<F: FnMut(&BattleStep)>(
    scenario: &Scenario,
    mut check: F,
) -> impl FnMut(&Battle) + use<F> {
    let mut before = scenario.opening.clone();
    let mut expected = 0;
    move |battle| {
        check(&BattleStep {
            before: &before,
            events: &battle.events()[expected..],
            after: battle.scene(),
        });
        before = battle.scene().clone();
        expected = battle.events().len();
    }
}

pub fn each_step(skirmish: &Skirmish, check: impl FnMut(&BattleStep)) {
    skirmish.play(stepwise(&skirmish.scenario(), check));
}

pub fn assert_all(step: &BattleStep) {
    no_path_taken_cuts_a_corner(step);
    no_path_taken_goes_on_from_a_zone_of_control(step);
    a_held_blow_is_plain_and_struck_by_the_ready(step);
    no_two_living_fighters_share_a_cell(step.after);
    only_a_fall_puts_the_living_off_walkable_ground(step);
    each_thing_is_in_one_place_and_nobody_has_three_hands(step.after);
    the_story_accounts_for_every_hit_point(step);
}

fn no_path_taken_cuts_a_corner(BattleStep { before, events, .. }: &BattleStep) {
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        if let FighterEvent::Moved { path, .. } | FighterEvent::ClosedIn { path, .. } =
            fighter_event
        {
            assert_eq!(path.start, before.fighter(who).at());
            assert_cuts_no_corner(before.whole().map_for(before.fighter(who)), path);
        }
    }
}

fn no_path_taken_goes_on_from_a_zone_of_control(BattleStep { before, events, .. }: &BattleStep) {
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        let mover = before.fighter(who);
        if let FighterEvent::Moved { path, .. } | FighterEvent::ClosedIn { path, .. } =
            fighter_event
            && before.setting.rules.zone_of_control
            && !mover.is(Condition::Hidden)
            && !before.plan(who).forced
        {
            let stands =
                |enemy: &&Fighter| !enemy.is(Condition::Prone) && !enemy.is(Condition::Hidden);
            for enemy in before.whole().conscious_enemies_of(mover).filter(stands) {
                let mut passed = path.steps.iter().rev().skip(1);
                assert_eq!(passed.find(|&&cell| before.field.map.in_reach(enemy.at(), cell)), None);
            }
        }
    }
}

fn a_held_blow_is_plain_and_struck_by_the_ready(BattleStep { before, events, after }: &BattleStep) {
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        if let FighterEvent::Blow(blow) = fighter_event
            && blow.occasion == Occasion::Held
        {
            assert_eq!(blow.declared.order.kind(), OrderKind::Attack);
            assert!(before.plan(who).orders.iter().any(|it| it.order.kind() == OrderKind::Ready));
            assert!(!after.fighter(who).status.holds_a_blow);
        }
    }
}

fn no_two_living_fighters_share_a_cell(scene: &Scene) {
    let mut taken = HashSet::new();
    for fighter in scene.fighters.iter().filter(|it| it.health.is_alive()) {
        assert!(taken.insert(fighter.at()), "{} at {}", fighter.name(), fighter.at());
    }
}

fn only_a_fall_puts_the_living_off_walkable_ground(BattleStep { before, after, .. }: &BattleStep) {
    let fighters = before.fighters.iter().zip(&after.fighters);
    for (was, is) in fighters.filter(|(was, _)| was.health.is_alive()) {
        let hole = |scene: &Scene| scene.field.map.terrain(was.at()) == Terrain::OpenTrapdoor;
        let stayed = was.at() == is.at();
        if hole(after) && !hole(before) && !was.flies() {
            assert!(stayed && is.is(Condition::Prone), "{} did not fall", is.name());
        } else if !(stayed && hole(after)) {
            assert!(after.field.map.is_walkable(is.at()), "{} at {}", is.name(), is.at());
        }
    }
}

fn each_thing_is_in_one_place_and_nobody_has_three_hands(scene: &Scene) {
    let mut seen = HashSet::new();
    let carried = scene.fighters.iter().flat_map(|fighter| fighter.gear.carried());
    let mut things = carried.chain(scene.field.lying.iter().map(|&(_, id)| id));
    assert!(things.all(|id| seen.insert(id)));
    for fighter in &scene.fighters {
        let hands = fighter.gear.held.iter().map(|&id| scene.thing(id).hands());
        assert!(hands.sum::<usize>() <= 2, "{}", fighter.name());
    }
}

fn the_story_accounts_for_every_hit_point(BattleStep { before, events, after }: &BattleStep) {
    let mut expected: Vec<_> = before.fighters.iter().map(|fighter| fighter.hp()).collect();
    for (who, fighter_event) in events.iter().filter_map(LogEntry::fighter_event) {
        match fighter_event {
            FighterEvent::Healed { amount, .. } | FighterEvent::Regenerated { amount } => {
                expected[who.0] += *amount
            }
            FighterEvent::Harmed { injury, .. } => expected[who.0] -= injury.totals.dealt,
            FighterEvent::Bled { .. } => expected[who.0] -= Hp(1),
            FighterEvent::Blow(blow) => {
                expected[blow.target.0] -= blow.injury.iter().map(|it| it.totals.dealt).sum();
            }
            _ => {}
        }
    }
    assert_eq!(expected, after.fighters.iter().map(|it| it.hp()).collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_step_keeps_the_invariants(skirmish in skirmishes()) {
        each_step(&skirmish, assert_all);
    }
}
