//! `run` and `import` refuse a file that passes a limit, and name the limit. At the limits nothing
//! overflows.

use crate::sandbox::{Sandbox, assert_has};

fn refusal(command: &str, text: String) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("file", text);
    sandbox.zephyrus(&[command, "file"]).refused()
}

fn scenario(fields: &str, fighter: &str) -> String {
    format!(r#"({fields}, fighters: [(name: "Ana", side: "A", at: (0, 0), {fighter})])"#)
}

#[test]
fn a_scenario_over_a_limit() {
    let fighter = |fields| scenario("size: (1, 1)", fields);
    for (text, limit) in [
        (" ".repeat((16 << 20) + 1), "16 MiB"),
        (scenario("size: (513, 1)", ""), "512 cells"),
        (scenario(&format!("map: [{}]", r#"".","#.repeat(513)), ""), "512 cells"),
        (format!("(fighters: [{}])", "(),".repeat(2001)), "2000 fighters"),
        (scenario(&format!("rounds: [{}]", "(),".repeat(10_002)), ""), "10000 rounds"),
        (fighter(r#"weapons: [(name: "Axe", damage: "101d6")]"#), "100 dice of 1000 faces"),
        (fighter("hp: 10001"), "10000 for"),
        (fighter("hp: 99999999999999999999"), "10000 for"),
        (fighter("attacks: 101"), "100 attacks"),
        (fighter("").replace("Ana", &"a".repeat(201)), "200 characters"),
        (format!("(fighters: {})", "[".repeat(100_000)), "64 levels"),
    ] {
        assert_has(&refusal("run", text), &[limit]);
    }
}

#[test]
fn a_large_file_is_refused_for_a_sheet_before_it_is_built() {
    // Building it would stop first at the unknown field.
    let padding = format!("unknown: 1, description: \"{}\"", " ".repeat(1 << 20));
    for (field, limit) in [
        (r#"skills: {"Climb": 10001}"#.to_owned(), "10000 for"),
        ("attacks: 101".to_owned(), "100 attacks"),
        (r#"weapons: [(name: "Axe", damage: "101d6")]"#.to_owned(), "100 dice of 1000 faces"),
        (format!(r#"items: ["{}"]"#, "é".repeat(201)), "200 characters"),
        (format!(r#"hp: 10000, attacks: 100, items: ["{}"]"#, "é".repeat(200)), "`unknown`"),
    ] {
        assert_has(&refusal("run", scenario(&padding, &field)), &[limit]);
    }
}

#[test]
fn a_stat_block_over_a_limit() {
    let orc = |more: &str| format!("Orc\nCON 9, FR 9\n{more}\n");
    for (text, limit) in [
        (" ".repeat((16 << 20) + 1), "16 MiB"),
        (orc("").repeat(2001), "2000 fighters"),
        (orc("Clava 30/20 dano 1d1001"), "100 dice of 1000 faces"),
        (orc("PV 99999999999999999999"), "10000 for"),
        (orc("Natação 10001%"), "10000 for"),
        (orc("#Ataques [101]"), "100 attacks"),
        (orc("").replace("Orc", &"a".repeat(201)), "200 characters"),
    ] {
        assert_has(&refusal("import", text), &[limit]);
    }
}

#[test]
fn a_flood_of_problems_on_one_line_gives_a_short_message() {
    let items = format!("items: [{}]", r#""Potoin","#.repeat(20_000));
    let message = refusal("run", scenario("size: (1, 1)", &items));
    assert_has(&message, &["file:1:", "more problems than these 100"]);
    assert!(message.len() < 200_000, "{} bytes", message.len());
}

#[test]
fn a_battle_at_every_limit_plays_and_saves() {
    let titan = |name: &str, x| {
        format!(
            r#"(name: "{}", side: "{name}", at: ({x}, 511), con: 10000, str: 10000, dex: 10000,
                agi: 10000, level: 10000, hp: 10000, ip: 10000, attacks: 100, shield: 10000,
                weapons: [(name: "Axe", points: (attack: 10000), damage: "100d1000+10000")]),"#,
            name.repeat(200)
        )
    };
    let sandbox = Sandbox::new();
    let control = r#"control: {"a": Simple, "b": Berserker}"#;
    sandbox.write(
        "titans.ron",
        format!(
            "(size: (512, 512), {control}, fighters: [{}{}])",
            titan("a", 510),
            titan("b", 511)
        ),
    );
    let post = sandbox.run("run titans.ron --save end.ron").succeeds();
    assert_eq!(sandbox.run("run end.ron").succeeds(), post);
}
