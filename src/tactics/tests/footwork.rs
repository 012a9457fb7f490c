//! Where it stands, and which way it faces.

use super::*;
use crate::{
    board::{Facing, Metres},
    rules::{OrderKind, senses},
};

#[test]
fn it_goes_round_to_the_back_of_an_enemy_who_is_busy_with_a_friend() {
    let fighters = [ours((5, 10), SWORD), theirs((21, 10), SWORD), ours((20, 10), SWORD)];
    let moment = Moment::new(FIELD, &fighters).declared(FOE, attack(THIRD));
    let (to, motive) = moment.destination();
    assert_eq!((to.x, motive), (22, Motive::Flank));
}

#[test]
fn it_turns_to_face_an_enemy_at_its_back() {
    let pen = r#"map: [".......~."]"#;
    let moment = Moment::new(pen, &[ours((8, 0), SWORD), theirs((0, 0), BOW)]);
    assert_eq!(moment.advice(), (Order::Wait { facing: Some(Facing::West) }, Motive::GuardBack));
}

#[test]
fn it_ends_a_move_with_no_enemy_behind_it() {
    let fighters = [ours((2, 15), SWORD), theirs((40, 5), SWORD), theirs((40, 25), SWORD)];
    let moment = Moment::new(FIELD, &fighters);
    let (Order::Walk { to, facing: Some(facing) } | Order::Run { to, facing: Some(facing) }, _) =
        moment.advice()
    else {
        panic!("not a move with a facing");
    };
    let mut me = moment.fighter(ME).clone();
    (me.stance.at, me.stance.facing) = (to, facing);
    for foe in [FOE, THIRD] {
        assert!(!senses::is_behind(moment.0.whole(), &me, moment.fighter(foe).at()));
    }
}

#[test]
fn it_steps_away_from_two_slower_enemies_who_have_declared_at_it() {
    let fighters = [
        ours((20, 10), SWORD),
        theirs((21, 10), SWORD),
        theirs((21, 11), SWORD),
        ours((5, 10), SWORD),
    ];
    let moment =
        Moment::new(FIELD, &fighters).declared(FOE, all_out(ME)).declared(THIRD, all_out(ME));
    let (to, _) = moment.destination();
    assert!([FOE, THIRD].iter().all(|&foe| !to.touches(moment.fighter(foe).at())), "{to}");
}

#[test]
fn it_stops_short_of_the_charge_of_a_band_until_its_friends_come_up() {
    let band = [14, 15, 16].map(|y| theirs((40, y), SWORD));
    let friends = [14, 16].map(|y| ours((0, y), SWORD));
    let fighters = [&[ours((14, 15), SWORD)][..], &band, &friends].concat();
    let after_the_opening = Moment::new(FIELD, &fighters).with(|scene| scene.round = Round(2));
    let (to, motive) = after_the_opening.destination();
    assert_eq!(motive, Motive::StayOutOfCharge);
    assert!((25..29).contains(&to.x), "{to}");
}

#[test]
fn it_takes_the_charge_first() {
    let moment = Moment::new(FIELD, &[ours((10, 10), SWORD), theirs((18, 10), SWORD)])
        .declared(FOE, Order::WAIT);
    let (order, _) = moment.advice();
    assert_eq!((order.kind().maneuver(), order.target()), (OrderKind::AllOut, Some(&FOE)));
}

#[test]
fn an_archer_walks_out_of_a_declared_charge() {
    let moment = Moment::new(FIELD, &archer_and_swordsmen()).declared(FOE, all_out(ME));
    let (to, motive) = moment.destination();
    assert_eq!(motive, Motive::KeepClear);
    assert!(!to.is_within(Metres(11), moment.fighter(FOE).at()), "{to}");
}

#[test]
fn it_opens_a_door_that_is_in_its_way() {
    let rooms = r##"map: ["..#..", "..+..", "..#.."]"##;
    let from = |at| Moment::new(rooms, &[ours(at, SWORD), theirs((4, 0), SWORD)]);
    assert_eq!(from((0, 0)).destination().0, Cell::new(1, 1));
    assert_eq!(from((1, 1)).advice(), (Order::Open { at: Cell::new(2, 1) }, Motive::OpenTheWay));
}

#[test]
fn it_gives_ground_when_a_body_blocks_the_only_door() {
    let rooms = r##"map: ["....#.", "..../.", "....#."]"##;
    let body = theirs((4, 1), "hp: 10, wounds: 10");
    let moment = Moment::new(rooms, &[ours((3, 1), SWORD), theirs((5, 1), SWORD), body])
        .with(|scene| scene.fighters[THIRD.0].health.bleeding_since = None);
    assert_eq!(moment.destination().1, Motive::GiveGround);
}

#[test]
fn it_gets_up() {
    let prone = format!("{SWORD}, conditions: [Prone]");
    let moment = Moment::new(FIELD, &[ours((10, 10), &prone), theirs((30, 10), SWORD)]);
    assert_eq!(moment.advice(), (Order::StandUp, Motive::Rise));
}
