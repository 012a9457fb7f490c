//! `zephyrus simulate`: batches, comparisons, sweeps, and what they print.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("duel.ron", include_str!("../../benches/duel.ron"));
    sandbox
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a number")
}

#[test]
fn the_duel_comes_out_as_it_does_exactly() {
    let report = sandbox().run("simulate duel.ron --runs 20000 --json").json();
    let (wins, draws) = (&report["wins"], &report["draws"]);
    let exactly = [(&wins["Pirates"], 0.455_354), (&wins["Navy"], 0.533_820), (draws, 0.010_826)];
    for (battles, share) in exactly {
        let standard_error = f64::sqrt(share * (1.0 - share) / 20_000.0);
        assert!((number(battles) / 20_000.0 - share).abs() < 3.5 * standard_error, "{battles}");
    }
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let run = |flags| sandbox().run(&format!("simulate duel.ron --json {flags}")).json();
    let alone = run("--threads 1");
    assert_eq!(alone["runs"], 1_000);
    assert_eq!(alone, run("--threads 5"));
    assert_ne!(alone["fighters"], run("--seed 1")["fighters"]);
}

#[test]
fn a_side_that_never_wins_is_listed() {
    let report = sandbox().run("simulate duel.ron --runs 5 --set Pirate.hp=10000 --json").json();
    assert_eq!(report["wins"], json!({"Pirates": 5, "Navy": 0}));
}

#[test]
fn the_tables_speak_both_languages() {
    let run = |flags| sandbox().run(&format!("simulate duel.ron --runs 300 {flags}")).succeeds();
    assert_has(&run(""), &["300 battles", "95% interval", "Sailor", "Attack 100%", "--battle"]);
    assert_has(&run("--versus Pirate.ip=5"), &["Pirate: IP = 5", "beyond noise"]);
    assert_has(&run("--sweep rear_arc --lang pt-BR"), &["costas = 270°", "pode ser acaso"]);
}

#[test]
fn a_sweep_pairs_each_value_with_the_first() {
    let line = "simulate duel.ron --runs 300 --sweep Pirate.attack=20..60:20 --json";
    let study = sandbox().run(line).json();
    let [first, _, last] = &study["variants"].as_array().expect("a list")[..] else { panic!() };
    assert_eq!(last["settings"], json!({"Pirate.Sabre.attack": 60}));
    let change = &last["change"]["wins"]["Pirates"];
    let gained = number(&last["wins"]["Pirates"]) - number(&first["wins"]["Pirates"]);
    assert!((number(&change["value"]) - gained / 300.0).abs() < 1e-12);
    assert_eq!(change["beyond_noise"], true);
}

#[test]
fn a_battle_of_a_batch_can_be_played_alone() {
    let sandbox = sandbox();
    let batch = "simulate duel.ron --runs 20 --seed 9 --set Navy.player=Berserker";
    let report = sandbox.run(&format!("{batch} --json")).json();
    for side in ["Pirates", "Navy"] {
        for run in report["examples"]["wins"][side].as_array().expect("a list") {
            sandbox.write("one.ron", sandbox.run(&format!("{batch} --battle {run}")).succeeds());
            assert_eq!(sandbox.run("run one.ron --format json").json()["winner"], side);
        }
    }
}

#[test]
fn csv_suits_a_spreadsheet_and_keeps_names_as_text() {
    let sandbox = sandbox();
    sandbox.edit("duel.ron", r#""Pirate""#, r#""=1+1""#);
    sandbox.edit("duel.ron", r#""Sailor""#, r#""@João; \"o\", Bravo""#);
    for (language, separator, certain) in [("en", b',', "1.0000"), ("pt-BR", b';', "1,0000")] {
        let flags = "--runs 4 --set =1+1.hp=9999 --csv --lang";
        let text = sandbox.run(&format!("simulate duel.ron {flags} {language}")).succeeds();
        assert!(text.starts_with('\u{feff}') && text.ends_with("\r\n"), "{text:?}");
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
        let rows: Vec<_> = reader.records().map(|row| row.expect("a whole row")).collect();
        assert_eq!([&rows[0][1], &rows[0][6]], ["Pirates", certain]);
        assert_eq!([&rows[3][2], &rows[4][2]], ["'=1+1", "'@João; \"o\", Bravo"]);
    }
}

#[test]
fn a_mistake_says_what_would_be_right() {
    for (flags, phrase) in [
        ("--runs 0", "--runs"),
        ("--threads 0", "--threads"),
        ("--json --csv", "excludes"),
        ("--versus rear_arc", "KNOB=VALUE"),
        ("--versus rear_ark=90", "`rear_arc`"),
        ("--versus Pirat.hp=3", "`Pirate`"),
        ("--set Pirate.hp=0", "10000"),
        ("--sweep Navy.player=Simple,Clever", "Tactical"),
        ("--sweep Pirate.hp", "FROM..TO"),
        ("--sweep Pirate.hp=1..9:0", "FROM..TO"),
        ("--sweep Pirate.hp=1..5000", "101"),
    ] {
        assert_has(&sandbox().run(&format!("simulate duel.ron {flags}")).refused(), &[phrase]);
    }
}

/// Linux shows when a process has begun to catch a signal, so the test need not guess.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_what_there_is() {
    use std::process::{Command, Stdio};

    const SIGINT: u64 = 1 << 1;
    let sandbox = sandbox();
    let mut command = sandbox.command(crate::sandbox::PROGRAM);
    command.args(["simulate", "duel.ron", "--runs", "4000000000", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("a start");
    let pid = child.id();
    let catches_it = || {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"))?;
        Some(u64::from_str_radix(caught.trim(), 16).ok()? & SIGINT != 0)
    };
    while catches_it() == Some(false) && child.try_wait().is_ok_and(|ended| ended.is_none()) {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {pid}")]).status().expect("a shell");

    let output = child.wait_with_output().expect("an end");
    let report: Value = serde_json::from_slice(&output.stdout).expect("JSON");
    assert!(output.status.success() && number(&report["runs"]) < 4e9);
    assert_has(&String::from_utf8_lossy(&output.stderr), &["Stopped after"]);
}
