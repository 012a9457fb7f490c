//! `run --save`, and going on from a save.

use crate::desk::{Desk, assert_has};

fn saved_after_two_rounds() -> Desk {
    let desk = Desk::with_duel();
    desk.run("run duel.ron --seed 5 --rule rear_arc=90 --rounds 2 --save save.ron").done();
    desk
}

#[test]
fn a_save_goes_on_as_if_the_battle_had_never_stopped() {
    let desk = saved_after_two_rounds();
    let straight = desk.run("run duel.ron --seed 5 --rule rear_arc=90 --save straight.ron").done();
    assert_eq!(desk.run("run save.ron --save save.ron").done(), straight);
    assert_eq!(desk.read("save.ron"), desk.read("straight.ron"));
}

#[test]
fn a_save_is_a_rule_test_with_its_flags_and_dice_worked_in() {
    let desk = saved_after_two_rounds();
    assert_has(&desk.read("save.ron"), &["seed: 5", "rear_arc: 90", "dice:", "state:"]);
    assert_has(&desk.run("check save.ron").done(), &["1 passed"]);
    let two_rounds = |seed| desk.run(&format!("run save.ron --rounds 2 --seed {seed}")).done();
    assert_eq!(two_rounds(5), two_rounds(6));
}

#[test]
fn a_save_whose_rounds_stray_opens_from_its_state_with_a_notice() {
    let desk = saved_after_two_rounds();
    let stood = desk.run("run save.ron --rounds 2 --format json").json();
    desk.edit("save.ron", r#"Attack(target: "Sailor")"#, "TotalDefense");
    let answer = desk.run("run save.ron --rounds 2 --format json").exits(0);
    assert_has(&answer.err, &["no longer lead to where it stood"]);
    let opened: serde_json::Value = serde_json::from_str(&answer.out).expect("JSON");
    assert_eq!((&opened["rounds"], &opened["fighters"]), (&stood["rounds"], &stood["fighters"]));
    assert_has(&desk.run("run save.ron --lang pt-BR").exits(0).err, &["já não levam"]);
}

#[test]
fn odds_start_from_the_set_up_of_a_save() {
    let desk = saved_after_two_rounds();
    let odds = |file| desk.zephyrus(&["odds", file, "Pirate", "Sailor"]).done();
    assert_eq!(odds("save.ron"), odds("duel.ron"));
}

#[test]
fn a_save_with_nowhere_to_go_is_an_error() {
    let answer = Desk::with_duel().run("run duel.ron --save missing/save.ron").exits(2);
    assert_has(&answer.err, &["missing/save.ron could not be written", "folder does not exist"]);
    let answer = Desk::with_duel().run("run duel.ron --save missing/save.ron --lang pt-BR");
    assert_has(&answer.exits(2).err, &["a pasta não existe"]);
}

/// A limit on file size simulates a full disk. Unlike permissions, it applies to root too.
#[cfg(unix)]
#[test]
fn a_save_that_cannot_be_written_leaves_the_old_file() {
    use crate::desk::{Answer, PROGRAM};

    let desk = saved_after_two_rounds();
    let old = desk.read("save.ron");
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" run save.ron --save save.ron"#;
    let answer = Answer::of(desk.command("/bin/sh").args(["-c", script, PROGRAM])).exits(2);
    assert_has(&answer.err, &["save.ron could not be written"]);
    assert_eq!(desk.read("save.ron"), old);
    assert_eq!(desk.path("").read_dir().expect("a folder").count(), 2, "a draft was left behind");
}
