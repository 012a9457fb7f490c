//! `zephyrus odds`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn the_forums_example_in_json() {
    let odds = Sandbox::with_duel().run("odds duel.ron Pirate Sailor --json").json();
    let figures = ["legal", "attack", "defense", "chance", "critical"].map(|key| &odds[key]);
    assert_eq!(json!(figures), json!([true, 40, 40, 50, 10]));
    let steps = odds["steps"].as_array().expect("a list");
    let steps: Vec<_> = steps.iter().map(|step| json!([step["reason"], step["change"]])).collect();
    assert_eq!(json!(steps), json!([["base", 50], ["skill", 40], ["parry", -40]]));

    // 40% of 1d6 + 2 - 1, whose mean is 4.5, and 10% of half as much again, less 1: 7.5.
    let is_near = |figure: &serde_json::Value, expected: f64| {
        (figure.as_f64().expect("a number") - expected).abs() < 1e-9
    };
    assert!(is_near(&odds["expected_damage"], 2.55), "{odds}");
    assert!(is_near(&odds["damage"]["0"], 0.5) && is_near(&odds["damage"]["2"], 0.4 / 6.0));
}

#[test]
fn each_maneuver_has_its_chance() {
    let sandbox = Sandbox::with_duel();
    for (maneuver, chance) in [("attack", 50), ("all-out", 60), ("called-shot", 30), ("disarm", 30)]
    {
        let odds =
            sandbox.run(&format!("odds duel.ron Pirate Sailor --json --maneuver {maneuver}"));
        assert_eq!(odds.json()["chance"], chance, "{maneuver}");
    }
}

#[test]
fn the_text_shows_each_step() {
    let sandbox = Sandbox::with_duel();
    assert_has(&sandbox.run("odds duel.ron sailor PIRATE").succeeds(), &["30", "25", "55%"]);
    assert_has(
        &sandbox.run("odds duel.ron Pirate Sailor --lang pt-BR").succeeds(),
        &["ataca", "2,55"],
    );
}

#[test]
fn an_impossible_blow_is_an_answer_and_all_out_includes_the_charge() {
    let sandbox = Sandbox::with_duel();
    sandbox.edit("duel.ron", "(2, 1)", "(5, 1)");
    assert_eq!(
        sandbox.run("odds duel.ron Pirate Sailor --json").json(),
        json!({"legal": false, "reason": "the target is out of reach"})
    );
    let charge = sandbox.run("odds duel.ron Pirate Sailor --json --maneuver all-out").json();
    assert_eq!(charge["chance"], 60);
}

#[test]
fn an_unknown_fighter_gets_the_nearest_name() {
    let message = Sandbox::with_duel().run("odds duel.ron Pirate Salor").refused();
    assert_has(&message, &["TARGET", "`Salor`", "Did you mean `Sailor`?"]);
}

#[test]
fn an_aimed_shot_has_its_odds_and_the_table_says_where_it_pays() {
    let odds = |flags: &str| {
        Sandbox::new().run(&format!("odds practice-yard Clara Sentry --set Clara.at=(3,5) --set Ana.at=(0,15) --set Guard.at=(25,15) {flags}"))
    };
    assert_eq!(odds("--json").json()["attack"], 35);
    assert_eq!(odds("--json --maneuver aim").json()["attack"], 70);
    assert_eq!(
        odds("--json --maneuver aim --set aim_percent=100 --set mira_bonus=20").json()["attack"],
        55
    );

    let table = odds("--json --set Clara.range=10/20 --set long_range_attack=33").json();
    let at = |metres: usize| &table["by_distance"][metres - 1];
    // 50 + 35 − 60 within 10 m. Beyond it 50 + 12 − 60 is less than the critical index.
    assert_eq!([&at(10)["chance"], &at(11)["chance"], &at(10)["aimed_chance"]], [25, 9, 60]);
    assert!(at(21).is_null() && at(1)["aimed_chance"].is_null());
    assert_has(&odds("").succeeds(), &["Aiming pays at 2 to"]);
    assert_has(&odds("--set aim_percent=100").succeeds(), &["never pays"]);
}
