//! Whom it strikes, and how.

use super::*;
use crate::rules::OrderKind;

const CELL: &str = r#"map: ["..", "~."]"#;

#[test]
fn it_gangs_up_on_the_enemy_that_a_friend_has_declared_at() {
    let fighters = [
        ours((10, 10), SWORD),
        theirs((11, 9), SWORD),
        theirs((11, 11), SWORD),
        ours((10, 11), SWORD),
    ];
    let moment = Moment::new(FIELD, &fighters).declared(FighterId(3), attack(THIRD));
    let (order, motive) = moment.declared(THIRD, Order::WAIT).declared(FOE, Order::WAIT).advice();
    assert_eq!((order.target(), motive), (Some(&THIRD), Motive::GangUp));
}

#[test]
fn it_punishes_the_enemy_who_has_given_up_its_defence() {
    let fighters = [
        ours((10, 10), SWORD),
        theirs((11, 9), SWORD),
        theirs((11, 11), SWORD),
        ours((10, 12), SWORD),
    ];
    let moment = Moment::new(FIELD, &fighters).declared(THIRD, all_out(FighterId(3)));
    assert_eq!(moment.advice().0.target(), Some(&THIRD));
}

#[test]
fn it_goes_all_out_when_nobody_can_strike_back() {
    let moment = Moment::new(FIELD, &[ours((10, 10), SWORD), theirs((11, 10), SWORD)])
        .declared(FOE, Order::WAIT);
    assert_eq!(moment.advice(), (all_out(FOE), Motive::NoReply));
}

#[test]
fn it_keeps_a_good_defence_up_against_a_declared_blow() {
    let fencer = r#"hp: 14, weapons: [(name: "Long sword", attack: 70, defense: 70)]"#;
    let moment =
        Moment::new(CELL, &[ours((0, 0), fencer), theirs((1, 0), SWORD)]).declared(FOE, attack(ME));
    assert!(moment.advice().0.kind().is_plain_blow());
}

#[test]
fn it_calls_its_shot_when_it_has_skill_to_spare() {
    let master = r#"weapons: [(name: "Long bow", attack: 120)]"#;
    let moment = Moment::new(FIELD, &[ours((0, 10), master), theirs((40, 10), "hp: 40, ip: 4")]);
    let (order, motive) = moment.advice();
    assert_eq!((order.kind(), motive), (OrderKind::CalledShot, Motive::PierceArmour));
}

#[test]
fn it_disarms_an_enemy_whom_it_can_hardly_wound() {
    let duellist = r#"hp: 14, weapons: [(name: "Dagger", attack: 70, defense: 40)]"#;
    let knight = r#"hp: 20, ip: 6, weapons: [(name: "Greatsword", attack: 50, defense: 20)]"#;
    let moment = Moment::new(CELL, &[ours((0, 0), duellist), theirs((1, 0), knight)])
        .declared(FOE, attack(ME));
    assert_eq!(moment.advice(), (Order::Disarm { target: FOE, weapon: None }, Motive::Disarm));
}

#[test]
fn cornered_by_two_it_takes_total_defence_until_help_comes() {
    let armoured = format!("{SWORD}, ip: 5");
    let guard = r#"hp: 14, shield: 80, weapons: [(name: "Short sword", attack: 30)]"#;
    let fighters = [
        ours((0, 0), guard),
        theirs((1, 0), &armoured),
        theirs((1, 1), &armoured),
        ours((9, 0), SWORD),
        ours((9, 1), SWORD),
    ];
    let corner = r#"map: ["..........", "~........."]"#;
    let moment =
        Moment::new(corner, &fighters).declared(FOE, attack(ME)).declared(THIRD, attack(ME));
    assert_eq!(moment.advice(), (Order::TotalDefense, Motive::Brace));
}

#[test]
fn it_aims_only_against_a_strong_defence() {
    let against = |shield: i32| {
        let target = theirs((35, 10), &format!("{SWORD}, shield: {shield}"));
        Moment::new(FIELD, &[ours((0, 10), BOW), target]).advice()
    };
    assert_eq!(against(40).0, attack(FOE));
    assert_eq!(against(75), (Order::Aim { target: FOE }, Motive::StrongDefense));
}

#[test]
fn several_attacks_are_shared_among_enemies_that_one_blow_would_fell() {
    let champion = r#"attacks: 2, weapons: [(name: "Long sword", attack: 80, defense: 60)]"#;
    let fighters = [ours((0, 0), champion), theirs((1, 0), "hp: 1"), theirs((1, 1), "hp: 1")];
    let orders = Moment::new(CELL, &fighters).advice_to(ME).orders;
    assert_eq!(orders, [attack(FOE), attack(THIRD)]);
}
