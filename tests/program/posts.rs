//! `zephyrus run` as the Narrator uses it: a format, one round, and the players' version.

use crate::desk::{Desk, assert_has};

#[test]
fn each_format_has_the_sums_and_the_map_in_its_own_markup() {
    let desk = Desk::with_duel();
    for (format, parts) in [
        ("text", ["Round 1\n---", "Rolls and sums:\n", "\n   0 1 2 3 4 5\n"]),
        ("markdown", ["## Round 1", "<details>", "```\n   0 1 2"]),
        ("bbcode", ["[b]Round 1[/b]", "[spoiler]", "[code]\n   0 1 2"]),
    ] {
        let post = desk.run(&format!("run duel.ron --format {format}")).done();
        assert_has(&post, &parts);
        assert_has(&post, &["50+40-40=50%"]);
    }
}

#[test]
fn one_round_is_told_alone_with_the_state_at_its_end() {
    let desk = Desk::with_duel();
    let [alone, so_far] =
        ["--round", "--rounds"].map(|it| desk.run(&format!("run duel.ron {it} 2")).done());
    let (_, second) = so_far.split_once("Round 2").expect("a second round");
    assert_eq!(alone, format!("Boarding action\n\nRound 2{second}"));
    assert_has(&desk.run("run duel.ron --round 999").refused(), &["no round 999"]);
}

#[test]
fn the_players_do_not_read_of_an_ambush() {
    let desk = Desk::new();
    assert_has(&desk.run("run road-ambush --rounds 0").done(), &["Outlaws", "Rosa"]);
    let post = desk.run("run road-ambush --rounds 0 --for escolta").done();
    assert!(!post.contains("Outlaws") && !post.contains("Rosa"), "{post}");
}

#[test]
fn a_players_version_that_cannot_be_made_is_refused() {
    let desk = Desk::with_duel();
    assert_has(&desk.run("run duel.ron --for Nvy").refused(), &["--for", "`Navy`"]);
    assert_has(&desk.run("run duel.ron --for Navy --format json").refused(), &["JSON"]);
}
