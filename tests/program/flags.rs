//! `--seed`, `--rule`, `--control` and `--lang`, each of which wins over the file or the system.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn the_seed_is_the_flags_or_the_files_or_zero() {
    let sandbox = Sandbox::with_duel();
    let story = |flags| sandbox.run(&format!("run duel.ron {flags}")).succeeds();
    let (zero, nine) = (story("--seed 0"), story("--seed 9"));
    assert_ne!(zero, nine);
    assert_eq!(story(""), zero);
    sandbox.edit("duel.ron", "size:", "seed: 9, size:");
    assert_eq!((story(""), story("--seed 0")), (nine, zero));
}

#[test]
fn rules_can_be_repeated_and_win_over_the_file() {
    let sandbox = Sandbox::with_duel();
    sandbox.edit("duel.ron", "size:", "rules: (round_limit: 1), size:");
    let battle = |flags| sandbox.run(&format!("run duel.ron --format json {flags}")).json();
    assert_eq!(battle("")["rounds"], 1);
    let bent = battle("--rule round_limit=2 --rule sure_miss_above=50");
    assert!(bent["rounds"] == 2 && bent["finished"] == true && bent["winner"].is_null());
    let events = bent["events"].as_array().expect("a list");
    assert_eq!(events.iter().filter_map(|event| event["chance"].as_i64()).max(), Some(50));
    let odds = sandbox.run("odds duel.ron Sailor Pirate --json --rule sure_miss_above=52").json();
    assert_eq!(odds["chance"], 52);
}

#[test]
fn a_bad_rule_lists_the_good_ones() {
    let sandbox = Sandbox::with_duel();
    let message = |rule| sandbox.zephyrus(&["check", "duel.ron", "--rule", rule]).refused();
    assert_has(&message("rear_ark=90"), &["Did you mean `rear_arc`?", "round_limit"]);
    assert_has(&message("rear_arc=45"), &["`45`", "90, 180, 270"]);
    assert_has(&message("sure_miss_above=49"), &["from 50 to 100"]);
    assert_has(&message("rear_arc"), &["NAME=VALUE"]);
}

#[test]
fn control_changes_who_plays_a_side() {
    let sandbox = Sandbox::with_duel();
    let all_out = |flags| {
        let battle = sandbox.run(&format!("run duel.ron --rounds 1 --format json {flags}")).json();
        let events = battle["events"].as_array().expect("a list").iter();
        let blows = events.filter(|event| event["maneuver"] == "all-out");
        blows.map(|blow| blow["fighter"].clone()).collect::<Vec<_>>()
    };
    assert!(all_out("").is_empty());
    assert_eq!(all_out("--control Navy=Berserker"), ["Sailor"]);
    assert_eq!(all_out("--control Navy=Berserker --control Pirates=Berserker").len(), 2);
}

#[test]
fn without_a_window_a_person_is_played_by_tactical() {
    let sandbox = Sandbox::with_duel();
    let story = |player| sandbox.run(&format!("run duel.ron --control Navy={player}")).succeeds();
    assert_eq!(story("Human"), story("Tactical"));
}

#[test]
fn a_bad_control_gets_the_nearest_side_or_player() {
    let sandbox = Sandbox::with_duel();
    assert_has(&sandbox.run("run duel.ron --control Nvy=Simple").refused(), &["`Navy`?"]);
    assert_has(&sandbox.run("run duel.ron --control Navy=Simpel").refused(), &["`Simple`?"]);
}

/// Only Linux takes the system's language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_systems_unless_given() {
    use crate::sandbox::{PROGRAM, ProgramOutput};

    let sandbox = Sandbox::new();
    let help = |system, flags: &[&str]| {
        ProgramOutput::of(sandbox.command(PROGRAM).env("LANG", system).arg("--help").args(flags))
            .succeeds()
    };
    assert_has(&help("pt_BR.UTF-8", &[]), &["Uso:"]);
    assert_has(&help("pt_BR.UTF-8", &["--lang", "en"]), &["Usage:"]);
    assert_has(&help("de_DE.UTF-8", &[]), &["Usage:"]);
    for (all, heading) in [("C", "Usage:"), ("de_DE.UTF-8", "Usage:"), ("", "Uso:")] {
        let mut command = sandbox.command(PROGRAM);
        command.env("LANG", "pt_BR.UTF-8").env("LC_ALL", all).arg("--help");
        assert_has(&ProgramOutput::of(&mut command).succeeds(), &[heading]);
    }
}
