//! What the board says before an order is given.

use super::*;
use crate::{
    combat::{FighterEvent, LogEntry},
    rules::{FighterId, senses},
    scenario::bundled,
};

const ANA: FighterId = FighterId(0);

/// Ana is always the fastest, so she hears every enemy. Each is given by its name and its cell.
fn ana_against(player: &str, enemies: &[(&str, (i32, i32))]) -> Tester {
    let sabre = r#"hp: 60, weapons: [(name: "Sabre", attack: 40, defense: 30)]"#;
    let enemies = enemies.iter().map(|(name, at)| {
        format!(r#"(name: "{name}", side: "Reds", at: {at:?}, facing: West, agi: 9, {sabre}),"#)
    });
    Tester::of(&format!(
        r#"(version: 2, size: (20, 9), seed: 1, control: {{"Reds": {player}}}, fighters: [
            (name: "Ana", side: "Blues", at: (4, 4), facing: East, agi: 20, {sabre}), {}])"#,
        enemies.collect::<String>()
    ))
}

fn chances_rolled_at_ana(player: &Tester) -> Vec<i32> {
    let events = player.session().events().iter().filter_map(LogEntry::fighter_event);
    let chance = |(_, event): (_, &FighterEvent)| match event {
        FighterEvent::Blow(blow) if blow.target == ANA => Some(blow.odds.chance.0),
        _ => None,
    };
    events.filter_map(chance).collect()
}

#[test]
fn a_cell_on_the_path_of_two_declared_charges_shows_both() {
    let mut player = ana_against("Berserker", &[("Bruno", (12, 3)), ("Caio", (12, 5))]);
    player.point_at(7, 4);
    assert!(player.sees("Charge from Bruno") && player.sees("Charge from Caio"));
    assert!(!player.sees("No declared blow lands here"));
    assert!(player.point_at(0, 4).sees("You get away from Caio and Bruno."));
    assert_eq!(chances_rolled_at_ana(player.click_cell(7, 4).click_cell(7, 4)).len(), 2);
}

#[test]
fn leaving_an_enemy_shows_its_parting_blow_with_the_chance_that_it_then_has() {
    let mut player = ana_against("Simple", &[("Bruno", (5, 4))]);
    assert!(player.point_at(1, 4).sees("Parting blow from Bruno") && player.sees("60%"));
    assert_eq!(chances_rolled_at_ana(player.click_cell(1, 4).click_cell(1, 4)), [60]);
}

#[test]
fn a_charge_refused_in_close_combat_says_so() {
    let mut player = ana_against("Simple", &[("Bruno", (5, 4)), ("Caio", (4, 8))]);
    assert!(player.point_at(4, 8).sees("No charge: ") && player.sees("close combat"));
    assert!(!player.sees("Too far"));
}

#[test]
fn a_cell_within_an_enemys_reach_says_that_a_move_ends_there() {
    let mut player = ana_against("Simple", &[("Bruno", (16, 4))]);
    assert!(player.point_at(15, 3).sees("where every move ends"));
    assert!(!player.point_at(2, 3).sees("where every move ends"));
}

#[test]
fn clicking_a_cell_twice_in_the_first_fight_never_leaves_the_sailor_behind() {
    let (_, text) = bundled::all().next().expect("a first battle");
    for seed in 0..8 {
        for (x, y) in [(13, 5), (14, 7), (12, 4), (9, 6)] {
            let mut player =
                Tester::of(&text.replacen("version: 2,", &format!("version: 2, seed: {seed},"), 1));
            player.click_cell(x, y).click_cell(x, y);
            let scene = player.session().scene();
            let [pirate, sailor] = [0, 1].map(|id| scene.fighter(FighterId(id)));
            assert_eq!(scene.round.0, 2, "seed {seed}, ({x}, {y})");
            assert!(
                !senses::is_behind(scene.whole(), pirate, sailor.at()),
                "seed {seed}, ({x}, {y})"
            );
        }
    }
}

#[test]
fn tied_fighters_are_listed_as_one_beat() {
    let tied = |faces: &str| {
        let text = format!(
            r#"(version: 2, size: (30, 3), rounds: [(initiative: {{{faces}}}, stopped: Declaring)], fighters: [
                (name: "Zé", side: "Blues", at: (0, 1)), (name: "Bruno", side: "Reds", at: (29, 1))])"#
        );
        Tester::of(&text).sees("tied: acts at the same instant")
    };
    assert_eq!([tied(r#""Zé": 4, "Bruno": 4"#), tied(r#""Zé": 5, "Bruno": 4"#)], [true, false]);
}

#[test]
fn sight_and_danger_are_painted_on_request() {
    let mut player = ana_against("Simple", &[("Bruno", (12, 4))]);
    let plain = player.app().cx.tint.cells.clone();
    assert!(player.press(&[Key::X]).sees("Danger to Ana"));
    assert_ne!(player.app().cx.tint.cells, plain);
    assert!(player.press(&[Key::V]).sees("What Ana sees") && !player.sees("Danger to Ana"));
    assert_eq!(player.press(&[Key::V]).app().cx.tint.cells, plain);
}

#[test]
fn terrain_explains_itself() {
    let mut player = Tester::of(
        r#"(version: 2, map: ["..*..~....", ".........."], fighters: [
            (name: "Ana", side: "Blues", at: (0, 0)), (name: "Bruno", side: "Reds", at: (9, 1))])"#,
    );
    assert!(player.point_at(2, 0).sees("found only from the next cell"));
    assert!(player.point_at(5, 0).sees("Nobody crosses it, but shots and sight do."));
}
