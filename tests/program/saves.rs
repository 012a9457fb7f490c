//! `run --save`, and going on from a save.

use crate::sandbox::{Sandbox, assert_has};

fn saved_after_two_rounds() -> Sandbox {
    let sandbox = Sandbox::with_duel();
    sandbox.run("run duel.ron --seed 5 --rule rear_arc=90 --rounds 2 --save save.ron").succeeds();
    sandbox
}

#[test]
fn a_save_goes_on_as_if_the_battle_had_never_stopped() {
    let sandbox = saved_after_two_rounds();
    let straight =
        sandbox.run("run duel.ron --seed 5 --rule rear_arc=90 --save straight.ron").succeeds();
    assert_eq!(sandbox.run("run save.ron --save save.ron").succeeds(), straight);
    assert_eq!(sandbox.read("save.ron"), sandbox.read("straight.ron"));
}

#[test]
fn a_save_is_a_rule_test_with_its_flags_and_dice_worked_in() {
    let sandbox = saved_after_two_rounds();
    assert_has(&sandbox.read("save.ron"), &["seed: 5", "rear_arc: 90", "dice:", "state:"]);
    assert_has(&sandbox.run("check save.ron").succeeds(), &["1 passed"]);
    let two_rounds =
        |seed| sandbox.run(&format!("run save.ron --rounds 2 --seed {seed}")).succeeds();
    assert_eq!(two_rounds(5), two_rounds(6));
}

#[test]
fn a_save_whose_rounds_stray_opens_from_its_state_with_a_notice() {
    let sandbox = saved_after_two_rounds();
    let stood = sandbox.run("run save.ron --rounds 2 --format json").json();
    sandbox.edit("save.ron", r#"Attack(target: "Sailor")"#, "TotalDefense");
    let output = sandbox.run("run save.ron --rounds 2 --format json").exits(0);
    assert_has(&output.err, &["no longer lead to where it stood"]);
    let opened: serde_json::Value = serde_json::from_str(&output.out).expect("JSON");
    assert_eq!((&opened["rounds"], &opened["fighters"]), (&stood["rounds"], &stood["fighters"]));
    assert_has(&sandbox.run("run save.ron --lang pt-BR").exits(0).err, &["já não levam"]);
}

#[test]
fn odds_start_from_the_set_up_of_a_save() {
    let sandbox = saved_after_two_rounds();
    let odds = |file| sandbox.zephyrus(&["odds", file, "Pirate", "Sailor"]).succeeds();
    assert_eq!(odds("save.ron"), odds("duel.ron"));
}

#[test]
fn a_save_with_nowhere_to_go_is_an_error() {
    let output = Sandbox::with_duel().run("run duel.ron --save missing/save.ron").exits(2);
    assert_has(&output.err, &["missing/save.ron could not be written", "folder does not exist"]);
    let output = Sandbox::with_duel().run("run duel.ron --save missing/save.ron --lang pt-BR");
    assert_has(&output.exits(2).err, &["a pasta não existe"]);
}

/// A limit on file size simulates a full disk. Unlike permissions, it applies to root too.
#[cfg(unix)]
#[test]
fn a_save_that_cannot_be_written_leaves_the_old_file() {
    use crate::sandbox::{PROGRAM, ProgramOutput};

    let sandbox = saved_after_two_rounds();
    let old = sandbox.read("save.ron");
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" run save.ron --save save.ron"#;
    let output =
        ProgramOutput::of(sandbox.command("/bin/sh").args(["-c", script, PROGRAM])).exits(2);
    assert_has(&output.err, &["save.ron could not be written"]);
    assert_eq!(sandbox.read("save.ron"), old);
    assert_eq!(
        sandbox.path("").read_dir().expect("a folder").count(),
        2,
        "a draft was left behind"
    );
}
