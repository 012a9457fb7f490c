//! Ambushes, and the search for those who lay them.

use super::*;
use crate::{Controller, Input, Need, play, rules::Condition};

const THICKET: &str = r#"map: ["**......................................", "**......................................"]"#;

fn ambush_on_someone_at(x: i32) -> Moment {
    let hidden = format!("{SWORD}, conditions: [Hidden]");
    Moment::new(THICKET, &[ours((1, 0), &hidden), theirs((x, 0), SWORD)])
}

#[test]
fn it_lies_in_wait_until_it_can_strike_by_surprise() {
    let far = ambush_on_someone_at(39);
    assert!(matches!(far.advice().1, Motive::LieInWait | Motive::Stalk), "{:?}", far.advice());
    let (order, motive) = ambush_on_someone_at(8).advice();
    assert_eq!((order.target(), motive), (Some(&FOE), Motive::Surprise));
}

#[test]
fn a_hidden_archer_holds_its_shot_until_the_swords_can_charge() {
    let hidden = |sheet| format!("{sheet}, conditions: [Hidden]");
    let shoots_at = |x| {
        let band =
            [ours((0, 0), &hidden(BOW)), theirs((x, 0), SWORD), ours((1, 1), &hidden(SWORD))];
        Moment::new(THICKET, &band).advice().0.kind().is_blow()
    };
    assert_eq!([shoots_at(30), shoots_at(8)], [false, true]);
}

#[test]
fn it_finds_an_enemy_who_keeps_still_in_the_brush_behind_a_door() {
    let text = r##"(
        map: ["**....#...**", "**....+...**", "......#.....", "..**..#.....", "..**..#...**"],
        fighters: [
            (name: "Seeker", side: "Ours", at: (4, 0), conditions: [Alert]),
            (name: "Hider", side: "Theirs", at: (11, 4), conditions: [Hidden]),
        ],
    )"##;
    let mut battle = Scenario::parse("search", text).expect("a sound set-up").battle();
    assert_eq!(advise(battle.view_to_declare(ME), ME).motive, Motive::Search);
    while battle.scene().fighter(FOE).is(Condition::Hidden) {
        match battle.advance() {
            Need::Orders(FOE) => {
                battle.submit(Input::Orders(FOE, Vec::new())).expect("waiting is legal");
            }
            need => assert!(play::answer(&mut battle, &[Controller::Tactical], need), "not found"),
        }
    }
    assert!(battle.scene().round < Round(25), "{}", battle.scene().round);
}
