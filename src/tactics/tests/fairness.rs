//! It knows only what its side knows, never a die to come, and gives only legal orders.

use super::*;
use crate::{
    Battle, Controller, Input, Need,
    rules::{Condition, Hp, Plan, Seed},
    scenario::bundled,
};

/// Plays every bundled battle, and shows `inspect` each advice before it is followed.
fn for_every_order(mut inspect: impl FnMut(&Battle, FighterId, &Advice)) {
    for (name, text) in bundled::all() {
        let mut battle = Scenario::parse(name, text).expect("a bundled scenario").battle();
        loop {
            let input = match battle.advance() {
                Need::Orders(id) => {
                    let advice = advise(battle.view_to_declare(id), id);
                    inspect(&battle, id, &advice);
                    Input::Orders(id, advice.orders)
                }
                Need::Defenses(id) => Input::Defenses(id, None),
                Need::Die(request) => request.answered(None),
                Need::Over(_) => break,
            };
            assert_eq!(battle.submit(input), Ok(()), "in {name}");
        }
    }
}

#[test]
fn where_hidden_enemies_are_and_what_they_plan_changes_no_order() {
    let mut secrets = 0;
    for_every_order(|battle, id, advice| {
        let mut scene = battle.scene().clone();
        let me = scene.fighter(id).clone();
        let hidden = scene.fighters.iter_mut().zip(&mut scene.plans);
        for (enemy, plan) in hidden.filter(|(f, _)| f.is_enemy_of(&me) && f.is(Condition::Hidden)) {
            enemy.stance.at = me.at().step(me.stance.facing);
            enemy.health.current = Hp(1);
            *plan = Plan::default();
            secrets += 1;
        }
        assert_eq!(&advise(scene.seen_to_declare(id), id), advice);
    });
    assert!(secrets > 10, "only {secrets} were put to the test");
}

#[test]
fn the_dice_to_come_change_no_order() {
    let mut other = Scenario::open("first-fight").expect("a bundled scenario").battle();
    for_every_order(|battle, id, advice| {
        let mut snapshot = battle.snapshot();
        snapshot.dice.seed = Seed(1_000);
        other.restore(snapshot);
        other.submit(Input::Die(id, Some(Face(100)))).expect("a die may be typed early");
        assert_eq!(Controller::Tactical.orders(other.view_to_declare(id), id), advice.orders);
    });
}

#[test]
fn it_does_not_use_an_order_that_it_could_not_have_heard() {
    let duel = |ground| Moment::new(ground, &archer_and_swordsmen());
    let tied = || {
        duel(FIELD).with(|scene| scene.fighters[FOE.0].initiative = scene.fighters[ME.0].initiative)
    };
    let blind = || duel("size: (60, 30), rules: (declaration: Blind)");
    let is_swayed = |moment: &dyn Fn() -> Moment| {
        moment().declared(FOE, all_out(ME)).advice() != moment().declared(FOE, Order::WAIT).advice()
    };
    assert!(is_swayed(&|| duel(FIELD)));
    assert!(!is_swayed(&tied));
    assert!(!is_swayed(&blind));
}
