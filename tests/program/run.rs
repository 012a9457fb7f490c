//! `zephyrus list` and `zephyrus run`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, project, ron_files};

#[test]
fn every_bundled_scenario_is_listed_and_plays_by_its_name() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("list").succeeds();
    assert_eq!(list.lines().count(), ron_files(project("assets/scenarios")).len());
    for line in list.lines() {
        let (name, title) = line.split_once(' ').expect("a name and a title");
        let story = sandbox.zephyrus(&["run", name, "--rounds", "1"]).succeeds();
        assert_eq!(story.lines().next(), Some(title.trim()));
    }
}

#[test]
fn the_story_is_told_in_either_language() {
    let sandbox = Sandbox::with_duel();
    let story = sandbox.run("run duel.ron").succeeds();
    assert_has(&story, &["Boarding action", "Round 1", "Pirate", "Sabre", "d100"]);
    assert_eq!(sandbox.run("run duel.ron --format text").succeeds(), story);
    assert_has(&sandbox.run("run duel.ron --lang pt-BR").succeeds(), &["Rodada 1"]);
}

#[test]
fn json_has_the_promised_keys_in_every_language() {
    let file = project("tests/cases/pirate-and-sailor.ron");
    for lang in ["en", "pt-BR"] {
        let args = ["run", &file, "--rounds", "1", "--format", "json", "--lang", lang];
        let battle = Sandbox::new().zephyrus(&args).json();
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
    let battle = Sandbox::with_duel().run("run duel.ron --format json").json();
    let fighters = battle["fighters"].as_array().expect("a list");
    let standing = fighters.iter().find(|fighter| fighter["hp"].as_i64() > Some(0));
    assert_eq!(battle["finished"], true);
    assert_eq!(battle["winner"], standing.expect("a survivor")["side"]);
}

#[test]
fn rounds_counts_those_of_the_file() {
    let sandbox = Sandbox::with_duel();
    sandbox.edit("duel.ron", "fighters:", "rounds: [(), ()], fighters:");
    for rounds in 0..4 {
        let battle = sandbox.run(&format!("run duel.ron --format json --rounds {rounds}")).json();
        assert_eq!(battle["rounds"], rounds);
    }
}

#[test]
fn expectations_are_ignored() {
    let output =
        Sandbox::new().zephyrus(&["run", &project("tests/must-fail/hp.ron"), "--rounds", "1"]);
    assert_has(&output.succeeds(), &["Round 1"]);
}

#[test]
fn healing_is_told_as_the_hit_points_gained() {
    let sandbox = Sandbox::with_duel();
    let prayer =
        r#"orders: [("Sailor", Miracle(power: "Prayer of healing"))], dice: {"Sailor": [6]}"#;
    sandbox.edit("duel.ron", "ip: 1", "wounds: 2, faith: 1");
    sandbox.edit("duel.ron", "fighters:", &format!("rounds: [({prayer})], fighters:"));
    let story = sandbox.run("run duel.ron --rounds 1").succeeds();
    assert_has(&story, &["Sailor invokes Prayer of healing", "Sailor is healed for 2."]);
}

#[test]
fn the_same_file_and_seed_give_the_same_bytes() {
    for format in ["text", "json"] {
        let [first, second] = [Sandbox::new(), Sandbox::new()].map(|sandbox| {
            let line = format!("run toll-bridge --seed 7 --format {format} --save end.ron");
            (sandbox.run(&line).succeeds(), sandbox.read("end.ron"))
        });
        assert_eq!(first, second);
    }
}
