//! Help, mistakes on the command line, and asking for a window where there can be none.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn help_names_every_command_and_flag() {
    let sandbox = Sandbox::new();
    let flags = ["--seed", "--rule", "--control", "--lang", "--screenshot"];
    let help = sandbox.run("--help").succeeds();
    assert_has(&help, &["list", "run", "check", "odds"]);
    assert_has(&help, &flags);
    assert_has(&sandbox.run("run -h").succeeds(), &["--rounds", "--format", "--save"]);
    assert_has(&sandbox.run("odds -h --lang pt-BR").succeeds(), &["Uso:", "--maneuver", "--json"]);
}

#[test]
fn the_version_is_the_crates() {
    assert_has(&Sandbox::new().run("--version").succeeds(), &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn a_mistake_says_what_would_be_right() {
    let sandbox = Sandbox::with_duel();
    for (line, phrase) in [
        ("run", "<FILE>"),
        ("run duel.ron --sed 1", "Did you mean `--seed`?"),
        ("run duel.ron --seed x", "a whole number"),
        ("run duel.ron --format xml", "`xml` is not a valid value"),
        ("run duel.ron --lang fr", "en, pt-BR"),
        (
            "odds duel.ron Pirate Sailor --maneuver kick",
            "attack, all-out, called-shot, disarm, shove, throw, aim",
        ),
        ("run duel.ron --round 99", "the battle ended in round"),
        ("--out x.txt", "goes with a command"),
        ("duel.ron list", "a command comes first"),
    ] {
        assert_has(&sandbox.run(line).refused(), &[phrase]);
    }
}

/// Elsewhere a display cannot be taken away by clearing the environment.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_sentence_names_the_commands_that_need_none() {
    for line in ["", "duel.ron", "--screenshot shot.png"] {
        let message = Sandbox::with_duel().run(line).refused();
        assert_has(&message, &["display", "list", "run", "check", "odds"]);
        assert_eq!((message.lines().count(), message.matches('.').count()), (1, 1), "{message}");
    }
}
