//! Whose turn it is to declare, and what a battle accepts.

use proptest::prelude::*;

use super::{cases, random_player::RandomPlayer, skirmish::skirmishes};
use crate::{
    combat::{Battle, Input, Phase, Rejection},
    rules::{Condition, FighterId, Order, legality, movement},
};

/// The fighter whose orders are wanted next.
pub fn declaring(battle: &Battle) -> Option<FighterId> {
    battle.awaited().next().filter(|_| battle.phase() == Phase::Orders)
}

/// Submits an input to a copy of a battle, and asserts that a refusal changes nothing.
fn attempt(copy: &mut Battle, battle: &Battle, input: Input) -> Result<(), Rejection> {
    copy.restore(battle.snapshot());
    let result = copy.submit(input.clone());
    if result.is_ok() {
        assert_eq!(copy.journal(), [input]);
    } else {
        assert!(copy.journal().is_empty() && copy.snapshot() == battle.snapshot());
    }
    result
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_legal_order_can_be_submitted_and_no_illegal_one(skirmish in skirmishes()) {
        let scenario = skirmish.scenario();
        let mut copy = scenario.battle();
        skirmish.play(|battle| {
            let Some(id) = declaring(battle) else { return };
            let mut chooser = RandomPlayer::of(&scenario).chooser(battle, id);
            for count in [1, 1, 1, 2, 3].repeat(4) {
                let orders: Vec<_> = (0..count).map(|_| chooser.any_order()).collect();
                let view = battle.view_to_declare(id);
                let me = battle.scene().fighter(id);
                let judged = legality::check_all(view, me, &orders).map(drop);
                let taken = attempt(&mut copy, battle, Input::Orders(id, orders));
                assert_eq!(taken.map_err(|refused| (refused.index, refused.why)), judged);
            }
        });
    }

    #[test]
    fn a_walk_is_legal_to_just_the_free_cells_in_range(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            let Some(id) = declaring(battle) else { return };
            let view = battle.view_to_declare(id);
            let me = battle.scene().fighter(id);
            let range = movement::reachable(view, me, me.walk());
            for to in view.map().cells() {
                let open = range.cost(to).is_some() && view.map().is_walkable(to) && view.living_at(to).is_none();
                let result = legality::check(view, me, &[], &Order::Walk { to, facing: None });
                assert_eq!(result.is_ok(), open && !me.is(Condition::Prone), "{to}: {result:?}");
            }
        });
    }

    #[test]
    fn orders_and_defences_are_taken_only_from_those_awaited(skirmish in skirmishes()) {
        let mut copy = skirmish.scenario().battle();
        skirmish.play(|battle| {
            // Include one id that is not in the battle.
            for id in (0..=battle.scene().fighters.len()).map(FighterId) {
                let due = |phase| battle.phase() == phase && battle.awaited().any(|it| it == id);
                let mut takes = |input| attempt(&mut copy, battle, input).is_ok();
                assert_eq!(takes(Input::Orders(id, Vec::new())), due(Phase::Orders));
                assert_eq!(takes(Input::Defenses(id, None)), due(Phase::Defenses));
            }
        });
    }

    #[test]
    fn the_conscious_declare_slowest_first_and_ties_in_file_order(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            let scene = battle.scene();
            let silent = scene.fighters.iter().filter(|fighter| {
                fighter.is_conscious() && scene.plan(fighter.id).orders.is_empty()
            });
            let slowest = silent.min_by_key(|fighter| (fighter.initiative_total(), fighter.id));
            match battle.phase() {
                Phase::Orders => assert_eq!(declaring(battle), slowest.map(|it| it.id)),
                Phase::Defenses => assert!(slowest.is_none()),
                _ => {}
            }
        });
    }
}
