//! `--out`, and the files that it and `--save` refuse to replace.

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn every_command_writes_to_a_file_what_it_would_print() {
    let sandbox = Sandbox::with_duel();
    sandbox.write("ogre.txt", "Ogro\nCON 18, FR 20\nClava 50/30 dano 2d6");
    for line in [
        "list",
        "run duel.ron",
        "check duel.ron",
        "odds duel.ron Pirate Sailor",
        "import ogre.txt",
        "simulate duel.ron --runs 9 --csv",
    ] {
        assert_eq!(sandbox.run(&format!("{line} --out saída.txt")).exits(0).out, "");
        assert_eq!(sandbox.read("saída.txt"), sandbox.run(line).exits(0).out, "{line}");
    }
}

#[test]
fn out_loses_nothing() {
    let sandbox = Sandbox::with_duel();
    let duel = sandbox.read("duel.ron");
    sandbox.write("old.txt", "old");
    assert_has(&sandbox.run("run duel.ron --out ./duel.ron").refused(), &["would replace"]);
    assert_has(&sandbox.run("run duel.ron --save a.ron --out a.ron").refused(), &["would replace"]);
    assert_has(&sandbox.run("run missing.ron --out old.txt").refused(), &["missing.ron"]);
    let endless = "simulate duel.ron --runs 4000000000 --out nowhere/x.csv";
    assert_has(&sandbox.run(endless).refused(), &["its folder does not exist"]);
    assert_eq!((sandbox.read("duel.ron"), sandbox.read("old.txt").as_str()), (duel, "old"));
}

#[test]
fn a_read_only_file_is_not_replaced() -> std::io::Result<()> {
    let sandbox = Sandbox::with_duel();
    sandbox.write("kept.ron", "old");
    let mut permissions = sandbox.path("kept.ron").metadata()?.permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("kept.ron"), permissions)?;
    for flag in ["--save", "--out"] {
        assert_has(
            &sandbox.run(&format!("run duel.ron {flag} kept.ron")).refused(),
            &["read-only"],
        );
    }
    assert_eq!(sandbox.read("kept.ron"), "old");
    Ok(())
}

#[test]
fn a_save_is_not_replaced_by_its_own_first_rounds() {
    let sandbox = Sandbox::new();
    sandbox.run("run toll-bridge --rounds 3 --save x.ron").succeeds();
    let saved = sandbox.read("x.ron");
    for flag in ["--round 1", "--rounds 2"] {
        assert_has(
            &sandbox.run(&format!("run x.ron {flag} --save ./x.ron")).refused(),
            &["would erase", "round 3"],
        );
    }
    assert_eq!(sandbox.read("x.ron"), saved);
    sandbox.run("run x.ron --round 1 --save y.ron").succeeds();
    sandbox.run("run x.ron --round 4 --save x.ron").succeeds();
}
