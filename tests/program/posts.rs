//! `zephyrus run` as the Narrator uses it: a format, one round, and the players' version.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn each_format_has_the_sums_and_the_map_in_its_own_markup() {
    let sandbox = Sandbox::with_duel();
    for (format, parts) in [
        ("text", ["Round 1\n---", "Rolls and sums:\n", "\n   0 1 2 3 4 5\n"]),
        ("markdown", ["## Round 1", "<details>", "```\n   0 1 2"]),
        ("bbcode", ["[b]Round 1[/b]", "[spoiler]", "[code]\n   0 1 2"]),
    ] {
        let post = sandbox.run(&format!("run duel.ron --format {format}")).succeeds();
        assert_has(&post, &parts);
        assert_has(&post, &["50+40-40=50%"]);
    }
}

#[test]
fn one_round_is_told_alone_with_the_state_at_its_end() {
    let sandbox = Sandbox::with_duel();
    let [alone, so_far] =
        ["--round", "--rounds"].map(|it| sandbox.run(&format!("run duel.ron {it} 2")).succeeds());
    let (_, second) = so_far.split_once("Round 2").expect("a second round");
    assert_eq!(alone, format!("Boarding action\n\nRound 2{second}"));
    assert_has(&sandbox.run("run duel.ron --round 999").refused(), &["no round 999"]);
}

#[test]
fn the_players_do_not_read_of_an_ambush() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.run("run road-ambush --rounds 0").succeeds(), &["Outlaws", "Rosa"]);
    let post = sandbox.run("run road-ambush --rounds 0 --for escolta").succeeds();
    assert!(!post.contains("Outlaws") && !post.contains("Rosa"), "{post}");
}

#[test]
fn a_players_version_that_cannot_be_made_is_refused() {
    let sandbox = Sandbox::with_duel();
    assert_has(&sandbox.run("run duel.ron --for Nvy").refused(), &["--for", "`Navy`"]);
    assert_has(&sandbox.run("run duel.ron --for Navy --format json").refused(), &["JSON"]);
}
