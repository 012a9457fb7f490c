//! `zephyrus list` and `zephyrus run`.

use serde_json::json;

use crate::desk::{Desk, assert_has, project, ron_files};

#[test]
fn every_bundled_scenario_is_listed_and_plays_by_its_name() {
    let desk = Desk::new();
    let list = desk.run("list").done();
    assert_eq!(list.lines().count(), ron_files(project("assets/scenarios")).len());
    for line in list.lines() {
        let (name, title) = line.split_once(' ').expect("a name and a title");
        let story = desk.zephyrus(&["run", name, "--rounds", "1"]).done();
        assert_eq!(story.lines().next(), Some(title.trim()));
    }
}

#[test]
fn the_story_is_told_in_either_language() {
    let desk = Desk::with_duel();
    let story = desk.run("run duel.ron").done();
    assert_has(&story, &["Boarding action", "Round 1", "Pirate", "Sabre", "d100"]);
    assert_eq!(desk.run("run duel.ron --format text").done(), story);
    assert_has(&desk.run("run duel.ron --lang pt-BR").done(), &["Rodada 1"]);
}

#[test]
fn json_has_the_promised_keys_in_every_language() {
    let file = project("tests/cases/pirate-and-sailor.ron");
    for lang in ["en", "pt-BR"] {
        let args = ["run", &file, "--rounds", "1", "--format", "json", "--lang", lang];
        let battle = Desk::new().zephyrus(&args).json();
        assert_eq!(
            json!([battle["rounds"], battle["finished"], battle["winner"]]),
            json!([1, false, null])
        );
        assert_eq!(
            battle["fighters"][1],
            json!({"name": "Sailor", "side": "Navy", "hp": 6, "max_hp": 11, "at": [2, 1], "facing": "West"})
        );
        let events = battle["events"].as_array().expect("a list");
        let blows = events.iter().filter(|event| event["type"] == "blow");
        let blows: Vec<_> =
            blows.map(|it| json!([it["chance"], it["roll"], it["damage"]])).collect();
        assert_eq!(blows, [json!([50, 50, 5]), json!([55, 56, 0])]);
    }
}

#[test]
fn the_computer_plays_to_the_end() {
    let battle = Desk::with_duel().run("run duel.ron --format json").json();
    let fighters = battle["fighters"].as_array().expect("a list");
    let standing = fighters.iter().find(|fighter| fighter["hp"].as_i64() > Some(0));
    assert_eq!(battle["finished"], true);
    assert_eq!(battle["winner"], standing.expect("a survivor")["side"]);
}

#[test]
fn rounds_counts_those_of_the_file() {
    let desk = Desk::with_duel();
    desk.edit("duel.ron", "fighters:", "rounds: [(), ()], fighters:");
    for rounds in 0..4 {
        let battle = desk.run(&format!("run duel.ron --format json --rounds {rounds}")).json();
        assert_eq!(battle["rounds"], rounds);
    }
}

#[test]
fn expectations_are_ignored() {
    let answer =
        Desk::new().zephyrus(&["run", &project("tests/must-fail/hp.ron"), "--rounds", "1"]);
    assert_has(&answer.done(), &["Round 1"]);
}

#[test]
fn healing_is_told_as_the_hit_points_gained() {
    let desk = Desk::with_duel();
    let prayer =
        r#"orders: [("Sailor", Miracle(power: "Prayer of healing"))], dice: {"Sailor": [6]}"#;
    desk.edit("duel.ron", "ip: 1", "wounds: 2, faith: 1");
    desk.edit("duel.ron", "fighters:", &format!("rounds: [({prayer})], fighters:"));
    let story = desk.run("run duel.ron --rounds 1").done();
    assert_has(&story, &["Sailor invokes Prayer of healing", "Sailor is healed for 2."]);
}

#[test]
fn the_same_file_and_seed_give_the_same_bytes() {
    for format in ["text", "json"] {
        let [first, second] = [Desk::new(), Desk::new()].map(|desk| {
            let line = format!("run toll-bridge --seed 7 --format {format} --save end.ron");
            (desk.run(&line).done(), desk.read("end.ron"))
        });
        assert_eq!(first, second);
    }
}
