//! The screen tells a player nothing of a hidden enemy.

use super::*;
use crate::ui::services::navigation::OpenInLab;

const AMBUSH: &str = r#"(seed: 1, map: [
    "............",
    "......*.....",
    "............",
    ], control: {"Reds": REDS}, fighters: [
    (name: "Ana", side: "Blues", at: (1, 1), facing: East, agi: 12),
    (name: "Decoy", side: "Reds", at: (11, 0), facing: West, agi: 0),
    (name: "Lurker", side: "Reds", at: (6, 1), facing: West, agi: 0, conditions: [Hidden]),
])"#;

#[test]
fn a_hidden_enemy_is_in_no_panel_and_bends_no_path() {
    let mut player = Tester::of(&AMBUSH.replace("REDS", "Simple"));
    assert!(player.point_at(6, 1).sees("Walks 5 m"));
    assert!(player.point_at(8, 1).sees("Walks 7 m"));
    assert!(player.sees("Decoy") && !player.sees("Lurker"));
}

#[test]
fn in_hot_seat_a_curtain_keeps_the_hidden_secret() {
    let mut player = Tester::of(&AMBUSH.replace("REDS", "Human"));
    assert!(player.sees("Next to choose: Reds") && !player.sees("Lurker"));
    assert!(player.click("Only I am looking").sees("Lurker"));
    player.press(&[Key::T, Key::T]);
    assert!(player.caption().contains("Ana to choose") && !player.sees("Lurker"));
    assert!(player.press(&[Key::T]).sees("Next to choose: Reds") && !player.sees("Lurker"));
}

#[test]
fn the_lab_is_given_nobody_who_is_hidden() {
    let mut player = Tester::of(&AMBUSH.replace("REDS", "Simple"));
    let asked = player.control(Key::L).sent();
    let [OpenInLab::SetUp(file)] = &asked[..] else { panic!("{asked:?}") };
    assert_eq!(Vec::from_iter(file.fighters.iter().map(|it| &it.name)), ["Ana", "Decoy"]);
}
