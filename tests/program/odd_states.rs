//! Unusual but well-formed files: each is refused with a message, or plays and saves without loss.

use crate::sandbox::{Sandbox, assert_has};

const ANA: &str = r#"name: "Ana", side: "Red", at: (0, 0), facing: East"#;
const BO: &str = r#"(name: "Bo", side: "Blue", at: (1, 0), facing: West)"#;
const WOLF_JOINS: &str =
    r#"rulings: [(BeforeUpkeep, Add((name: "Wolf", side: "Wild", at: (3, 1))))]"#;

fn sandbox(ana: &str, rest: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("odd.ron", format!("(size: (6, 2), fighters: [({ANA}, {ana}), {BO}], {rest})"));
    sandbox
}

#[test]
fn what_cannot_be_is_refused_in_words() {
    let letter = r#"items: [(name: "Letter", kind: Writing, text: "Hi")]"#;
    let read = r#"orders: [("Ana", Read(item: "Letter", target: "Wolf"))]"#;
    let state = |fields| format!("state: (round: 1, fighters: [], {fields})");
    for (ana, rest, phrase) in [
        (r#"items: ["Letter"]"#, format!("{letter}, rounds: [({read}, {WOLF_JOINS})]"), "round 1"),
        ("", state(r#"cast: [(name: "Ana", side: "Red", at: (99, 99))]"#), "off the map"),
        ("", state(r##"terrain: [((0, 0), "#")]"##), "cannot stand"),
        (
            r#"weapons: [(name: "Sabre")]"#,
            state(r#"lying: [((2, 0), (name: "Sabre", of: "Ana"))]"#),
            "in two places",
        ),
        (r#"skills: {"Climb": 45, "climb": 10}"#, String::new(), "twice"),
        ("", r#"translations: {"pt-BR": (), "pt": ()}"#.into(), "twice"),
        ("", r#"items: [(name: "Escudo")]"#.into(), "kept for the shield"),
    ] {
        assert_has(&sandbox(ana, &rest).run("run odd.ron").refused(), &[phrase]);
    }
}

#[test]
fn what_plays_is_saved_whole() {
    let cast = format!(r#"cast: [({ANA}), {BO}, (name: "Cy", side: "Red", at: (2, 1))]"#);
    let dropped = format!(
        r#"rounds: [(orders: [("Ana", Drop(thing: "Sabre"))], rulings: [(BeforeUpkeep, Sheet(({ANA})))])]"#
    );
    let twins = r#"rounds: [(rulings: [
        (BeforeUpkeep, Add((name: "\u{2126}", side: "A\u{a0}B", at: (3, 1)))),
        (BeforeUpkeep, Add((name: "\u{3a9}", side: "A B", at: (4, 1))))])]"#;
    for (ana, rest) in [
        ("", format!("state: (round: 0, fighters: [], {cast})")),
        (
            "",
            r#"state: (round: 0, fighters: [(name: "Bo", at: (3, 0), facing: West, hp: 5)])"#
                .into(),
        ),
        (r#"dex: 5000, weapons: [(name: "Sabre", points: (attack: 9000))]"#, dropped),
        ("", twins.into()),
    ] {
        let sandbox = sandbox(ana, &rest);
        let output = sandbox
            .run("run odd.ron --rounds 2 --rule run_factor=+3 --format json --save save.ron")
            .exits(0);
        // No rounds lead from the set-up to these states, and the save says what it leaves out.
        assert_eq!(output.err.contains("without its first rounds"), rest.starts_with("state"));
        assert_eq!(output.err.lines().count(), usize::from(rest.starts_with("state")), "{rest}");
        let played: serde_json::Value = serde_json::from_str(&output.out).expect("JSON");
        let opened = sandbox.run("run save.ron --rounds 2 --format json").json();
        assert_eq!(opened["fighters"], played["fighters"], "{rest}");
    }
}

#[test]
fn a_defence_is_credited_only_with_a_blow_that_would_have_hit() {
    // Undefended the chance is 50 + 10. The parry takes it down to the critical index, 3.
    let story = |roll| {
        let round = format!(
            r#"rounds: [(orders: [("Ana", Attack(target: "Bo"))], dice: {{"Ana": [{roll}]}})]"#
        );
        let sandbox = sandbox("brawl: (attack: 10)", &round);
        sandbox.edit("odd.ron", "facing: West", "facing: West, brawl: (defense: 100)");
        sandbox.run("run odd.ron --rounds 1").succeeds()
    };
    assert_has(&story(59), &["Bo fends Ana off with bare hands."]);
    assert_has(&story(63), &["misjudges the distance"]);
}

#[test]
fn a_blow_forced_at_someone_hidden_is_not_told_to_others() {
    let forced = r#"(Declaring, Force(fighter: "Bo", orders: [Attack(target: "Ana")]))"#;
    let wolf = r#"(BeforeInitiative, Add((name: "Wolf", side: "Wild", at: (5, 1))))"#;
    let sandbox = sandbox(
        "hp: 50, conditions: [Hidden]",
        &format!("dark: true, rounds: [(rulings: [{wolf}, {forced}])]"),
    );
    sandbox.edit("odd.ron", "at: (1, 0)", "at: (3, 0)");
    let post = |side| sandbox.run(&format!("run odd.ron --round 1 --for {side}")).succeeds();
    assert!(post("Red").contains("Ana") && !post("Blue").contains("Ana"), "{}", post("Blue"));
}

#[test]
fn a_round_past_all_counting_is_no_such_round() {
    assert_has(&sandbox("", "").run("run odd.ron --round 2147483647").refused(), &["2147483647"]);
}
