//! Set-ups in which nothing is decided until someone changes weapon, or goes to where it can strike.

use super::*;
use crate::{Outcome, play, rules::SideId};

const RIVER: &str = r#"map: ["....~....", "....~....", "....~...."]"#;
const SABRE: &str = r#"(name: "Sabre", attack: 45, defense: 35)"#;
const TORCH: &str = r#"(name: "Torch", attack: 70, defense: 30, damage: "2d6", kind: Fire)"#;
const SALAMANDER: &str =
    r#"hp: 10, wards: {Fire: 50}, weapons: [(name: "Bite", attack: 10, damage: "1d2")]"#;

/// The outcomes of ten battles in each version. Each must be over within thirty rounds.
fn outcomes(ground: &str, fighters: &[String]) -> Vec<Outcome> {
    let battles = [1, 2].into_iter().flat_map(|version| {
        let scenario = scenario(&format!("version: {version}, {ground}"), fighters);
        (0..10).map(move |seed| {
            let mut battle = scenario.battle_with_seed(seed);
            play::play_out(&mut battle, &scenario.control, Some(Round(30)));
            battle.outcome().unwrap_or_else(|| panic!("seed {seed} stalls in version {version}"))
        })
    });
    battles.collect()
}

fn assert_we_win(ground: &str, mine: &str, its: &str) {
    let outcomes = outcomes(ground, &[ours((0, 1), mine), theirs((8, 1), its)]);
    assert!(outcomes.iter().all(|&it| it == Outcome::Victory(SideId(0))), "{mine}: {outcomes:?}");
}

fn assert_is_decided(ground: &str, fighters: &[String]) {
    let draws = outcomes(ground, fighters).into_iter().filter(|&it| it == Outcome::Draw).count();
    assert!(draws <= 3, "{draws} draws on {ground}");
}

#[test]
fn across_water_it_takes_whatever_carries_that_far() {
    for mine in [
        format!(r#"weapons: [{SABRE}, (name: "Short bow", attack: 40)]"#),
        format!(r#"shield: 40, weapons: [{SABRE}, (name: "Light crossbow", attack: 20)]"#),
        format!(r#"weapons: [{SABRE}], magic: 20, powers: ["Fire dart"]"#),
        format!(r#"weapons: [{SABRE}], items: ["Wand of frost"]"#),
        format!(r#"shield: 40, weapons: [{SABRE}], items: ["Wand of frost"]"#),
    ] {
        assert_we_win(RIVER, &mine, &format!("weapons: [{SABRE}]"));
    }
}

#[test]
fn against_a_ward_it_changes_to_whatever_can_hurt() {
    for mine in [
        format!(r#"hp: 30, magic: 20, powers: ["Fire dart"], weapons: [{TORCH}, {SABRE}]"#),
        format!(r#"hp: 30, magic: 30, powers: ["Fire dart", "Lightning"], weapons: [{TORCH}]"#),
        format!("hp: 60, weapons: [{TORCH}]"),
    ] {
        assert_we_win("size: (12, 3)", &mine, SALAMANDER);
    }
}

#[test]
fn archers_on_either_side_of_a_wall_go_to_its_window() {
    for window in ['-', '='] {
        let ground =
            format!(r#"map: [{}"....{window}....", "....#...."]"#, r#""....#....", "#.repeat(5));
        assert_is_decided(&ground, &[ours((0, 0), BOW), theirs((8, 0), BOW)]);
    }
}

#[test]
fn a_body_in_the_only_door_does_not_keep_two_fighters_apart() {
    let body = theirs((4, 1), "hp: 10, wounds: 10");
    for ground in [
        r#"map: ["....#....", "..../....", "....#...."]"#,
        r#"map: ["~~~~~~~~~", ".........", "~~~~~~~~~"]"#,
    ] {
        assert_is_decided(ground, &[ours((3, 1), SWORD), theirs((5, 1), SWORD), body.clone()]);
    }
}
