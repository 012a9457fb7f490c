//! Help, mistakes on the command line, and asking for a window where there can be none.

use crate::desk::{Desk, assert_has};

#[test]
fn help_names_every_command_and_flag() {
    let desk = Desk::new();
    let flags = ["--seed", "--rule", "--control", "--lang", "--screenshot"];
    let help = desk.run("--help").done();
    assert_has(&help, &["list", "run", "check", "odds"]);
    assert_has(&help, &flags);
    assert_has(&desk.run("run -h").done(), &["--rounds", "--format", "--save"]);
    assert_has(&desk.run("odds -h --lang pt-BR").done(), &["Uso:", "--maneuver", "--json"]);
}

#[test]
fn the_version_is_the_crates() {
    assert_has(&Desk::new().run("--version").done(), &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn a_mistake_says_what_would_be_right() {
    let desk = Desk::with_duel();
    for (line, phrase) in [
        ("run", "<FILE>"),
        ("run duel.ron --sed 1", "Did you mean `--seed`?"),
        ("run duel.ron --seed x", "a whole number"),
        ("run duel.ron --format xml", "`xml` is not a valid value"),
        ("run duel.ron --lang fr", "en, pt-BR"),
        ("odds duel.ron Pirate Sailor --maneuver kick", "attack, all-out, called-shot, disarm"),
        ("duel.ron list", "a command comes first"),
    ] {
        assert_has(&desk.run(line).refused(), &[phrase]);
    }
}

/// Elsewhere a display cannot be taken away by clearing the environment.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_sentence_names_the_commands_that_need_none() {
    for line in ["", "duel.ron", "--screenshot shot.png"] {
        let message = Desk::with_duel().run(line).refused();
        assert_has(&message, &["display", "list", "run", "check", "odds"]);
        assert_eq!((message.lines().count(), message.matches('.').count()), (1, 1), "{message}");
    }
}
