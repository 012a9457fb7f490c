//! `zephyrus check`, and through it every rule test of the project.

use std::fs;

use crate::sandbox::{Sandbox, assert_has, project, ron_files};

#[test]
fn every_rule_test_passes() {
    for folder in ["tests/cases", "tests/rules"].map(project) {
        let out = Sandbox::new().zephyrus(&["check", &folder]).exits(0).out;
        let count = format!("{} passed, 0 failed", ron_files(&folder).len());
        assert_eq!(out.lines().last(), Some(count.as_str()));
    }
}

#[test]
fn every_wrong_expectation_fails() {
    for file in ron_files(project("tests/must-fail")) {
        let output = Sandbox::new().zephyrus(&["check", &file]).exits(1);
        assert_has(&output.out, &["FAIL", &file, "expected", "actual", "0 passed, 1 failed"]);
    }
}

#[test]
fn every_broken_rule_is_refused_for_the_reason_that_its_file_states() {
    for file in ron_files(project("tests/must-refuse")) {
        let text = fs::read_to_string(&file).expect("a text file");
        let reason = text.lines().find_map(|line| line.strip_prefix("// Refused: "));
        let output = Sandbox::new().zephyrus(&["check", &file]).exits(2);
        let errors: Vec<_> = output.err.lines().filter(|it| it.starts_with("error")).collect();
        assert_eq!(errors.len(), 1, "{}", output.err);
        assert_has(errors[0], &[reason.expect("a stated reason")]);
    }
}

fn expecting(fact: &str) -> String {
    let fighters = r#"(name: "A", side: "A", at: (0, 0)), (name: "B", side: "B", at: (1, 0))"#;
    format!("(size: (2, 1), fighters: [{fighters}],\nrounds: [(), (expect: [{fact}])])")
}

#[test]
fn a_failure_names_the_round_and_both_values() {
    let sandbox = Sandbox::new();
    sandbox.write("hp.ron", expecting(r#"Hp("A", 3)"#));
    assert_eq!(
        sandbox.run("check hp.ron").exits(1).out,
        "FAIL  hp.ron: round 2 (line 2): expected Hp(\"A\", 3), actual Hp(11)\n0 passed, 1 failed\n"
    );
}

#[test]
fn folders_are_searched_in_name_order_and_a_bad_file_stops_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("all/c.ron", expecting(""));
    sandbox.write("all/b/deep.ron", expecting("Draw"));
    sandbox.write("all/a.ron", "(");
    sandbox.write("all/notes.txt", "not a battle");
    let output = sandbox.run("check all").exits(2);
    let verdicts: Vec<_> = output.out.lines().filter_map(|it| it.split(' ').next()).collect();
    assert_eq!(verdicts, ["BAD", "FAIL", "ok", "1"]);
    assert_has(&output.out, &["1 passed, 2 failed"]);
    assert_has(&output.err, &["a.ron:1"]);
}

#[test]
fn finding_no_file_is_an_error() {
    assert_has(&Sandbox::new().run("check .").exits(2).err, &["no .ron file"]);
}

#[test]
fn the_count_is_never_translated() {
    let out = Sandbox::with_duel().run("check duel.ron --lang pt-BR").succeeds();
    assert_eq!(out.lines().last(), Some("1 passed, 0 failed"));
}
