//! How it uses zones of control, held blows and a charge's end.

use super::*;
use crate::{
    board::Metres,
    rules::{OrderKind, senses},
};

const OPEN: &str = "version: 2, size: (60, 30)";
const FENCER: &str = r#"hp: 18, ip: 2, weapons: [(name: "Long sword", attack: 60, defense: 60)]"#;

#[test]
fn it_charges_to_the_back_of_an_enemy_whom_a_friend_has_pinned() {
    let fighters = [ours((16, 13), FENCER), theirs((21, 10), FENCER), ours((20, 10), FENCER)];
    let moment =
        Moment::new(OPEN, &fighters).declared(THIRD, attack(FOE)).declared(FOE, attack(THIRD));
    let (Order::Charge { from, .. }, Motive::FromBehind) = moment.advice() else {
        panic!("{:?}", moment.advice());
    };
    assert!(senses::is_behind(moment.0.whole(), moment.fighter(FOE), from));
}

#[test]
fn it_does_not_run_to_the_back_of_an_enemy_whom_nobody_has_pinned() {
    let fighters = [ours((5, 10), FENCER), theirs((22, 10), FENCER), theirs((22, 12), FENCER)];
    let moment =
        Moment::new(OPEN, &fighters).declared(FOE, Order::WAIT).declared(THIRD, Order::WAIT);
    assert_ne!(moment.advice().1, Motive::Flank);
}

#[test]
fn it_steps_back_from_the_edge_of_the_charge_of_a_band() {
    let band = [14, 15, 16].map(|y| theirs((31, y), FENCER));
    let friends = [14, 16].map(|y| ours((5, y), FENCER));
    let slow = format!("agi: 6, {FENCER}");
    let fighters = [&[ours((20, 15), &slow)][..], &band, &friends].concat();
    let waiting = |moment: Moment, id| moment.declared(FighterId(id), Order::WAIT);
    let (to, motive) = (1..=3).fold(Moment::new(OPEN, &fighters), waiting).destination();
    assert!(motive == Motive::StepBack && to.x < 20, "{motive:?} to {to}");
}

#[test]
fn it_receives_a_charge_with_its_defence_up() {
    let guard = r#"hp: 14, shield: 80, weapons: [(name: "Long sword", attack: 50)]"#;
    let moment = Moment::new(OPEN, &[ours((10, 10), guard), theirs((18, 10), FENCER)]);
    let (order, motive) = moment.declared(FOE, all_out(ME)).advice();
    assert_eq!((order.kind(), motive), (OrderKind::Ready, Motive::Receive));
}

#[test]
fn it_does_not_run_from_a_blow_that_would_part_with_it() {
    let fighters = [ours((20, 10), SWORD), theirs((21, 10), SWORD), ours((5, 10), SWORD)];
    let moment = Moment::new(OPEN, &fighters).declared(FOE, all_out(ME));
    assert!(moment.advice().0.kind().is_blow(), "{:?}", moment.advice());
}

#[test]
fn it_comes_up_beside_a_friend_who_is_ahead() {
    let band = [14, 16].map(|y| theirs((40, y), FENCER));
    let fighters = [&[ours((18, 20), FENCER)][..], &band, &[ours((26, 15), FENCER)]].concat();
    let (to, motive) = Moment::new(OPEN, &fighters).destination();
    assert_eq!((to, motive), (Cell::new(26, 17), Motive::FormLine));
}

#[test]
fn it_steps_between_its_archer_and_an_enemy_blade() {
    let slow = format!("agi: 6, {FENCER}");
    let fighters = [ours((8, 11), &slow), theirs((20, 10), FENCER), ours((10, 10), BOW)];
    let moment = Moment::new(OPEN, &fighters).declared(FOE, all_out(THIRD));
    assert_eq!(moment.destination(), (Cell::new(12, 10), Motive::Screen));
}

#[test]
fn outnumbered_it_makes_for_the_cell_behind_a_door_and_holds_it() {
    let hall = format!(
        r#"version: 2, map: ["{0}#{1}", "{0}#{1}", "{0}/{1}", "{0}#{1}", "{0}#{1}"]"#,
        ".".repeat(8),
        ".".repeat(30)
    );
    let from = |at| {
        let mob = [1, 2, 3].map(|y| theirs((35, y), SWORD));
        Moment::new(&hall, &[&[ours(at, FENCER)][..], &mob].concat())
    };
    assert_eq!(from((2, 0)).destination(), (Cell::new(7, 2), Motive::HoldNarrows));
    assert_eq!(from((7, 2)).advice(), (Order::Ready { facing: None }, Motive::HoldNarrows));
}

#[test]
fn it_stays_by_a_friend_who_works_a_ritual() {
    let sorcerer = ours((5, 10), r#"magic: 8, powers: ["Firestorm"]"#);
    let from =
        |at| Moment::new(OPEN, &[ours(at, FENCER), theirs((40, 10), FENCER), sorcerer.clone()]);
    assert_eq!(from((8, 10)).advice(), (Order::Ready { facing: None }, Motive::Guard));
    let (to, motive) = from((1, 4)).destination();
    assert!(motive == Motive::Guard && to.is_within(Metres(3), Cell::new(5, 10)), "{to}");
}
