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
fn a_sweep_pairs_each_value_with_the_set_up_as_it_is() {
    let line = "simulate duel.ron --runs 300 --sweep Pirate.attack=20..60:20 --json";
    let study = sandbox().run(line).json();
    let [first, same, last] = &study["variants"].as_array().expect("a list")[..] else { panic!() };
    assert_eq!((&study["wins"], &same["wins"]), (&first["wins"], &study["baseline"]["wins"]));
    assert_eq!(same["change"]["wins"]["Pirates"]["value"], 0.0);
    assert_eq!(last["settings"], json!({"Pirate.Sabre.attack": 60}));
    let change = &last["change"]["wins"]["Pirates"];
    let gained = number(&last["wins"]["Pirates"]) - number(&study["baseline"]["wins"]["Pirates"]);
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
        ("--runs 0", "`--runs <N>`, which takes a whole number from 1 to"),
        ("--runs -3", "from 1 to"),
        ("--threads 0", "--threads"),
        ("--json --csv", "`--json` excludes `--csv`"),
        ("--json --json", "twice"),
        ("--share 40", "--balance"),
        ("--balance rear_arc", "a number or a weapon’s damage"),
        ("--balance Pirate.hp --side Nobody", "--side"),
        ("--sweep Pirate.hp=1..30 --sweep Sailor.hp=1..30", "400"),
        ("--sweep Pirate.hp=1..3 --sweep Pirate.hp=1..3", "two different knobs"),
        ("--set Pirate.range=5", "no weapon with a `range`"),
        ("--set Pirate.damage=6", "`6`"),
        ("--set Pirate.at=3", "`(x, y)`"),
        ("--set Pirate.at=(99,0)", "(99, 0)"),
        ("--set rear_defense=101", "from 0 to 100"),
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

#[test]
fn what_happened_is_reported_in_every_form() {
    let sandbox = sandbox();
    let behind = "simulate duel.ron --runs 50 --rule rear_arc=270 --set Sailor.facing=leste";
    let report = sandbox.run(&format!("{behind} --json")).json();
    let pirate = &report["fighters"][0];
    assert!(number(&pirate["blows_from_behind"]) > 0.0 && pirate["aimed_shots"] == 0.0);
    assert!(number(&pirate["damage_from_behind"]) < number(&pirate["damage_dealt"]));
    assert_eq!(report["maps"]["blows"].as_array().map(Vec::len), Some(2));
    let headings = ["Blows from behind", "Aimed damage", "Lost orders"];
    assert_has(&sandbox.run(&format!("{behind} --csv")).succeeds(), &headings);
    assert_has(
        &sandbox.run(&format!("{behind} --maps")).succeeds(),
        &[headings[0], "Where fighters fell"],
    );

    let archer = sandbox
        .run("simulate practice-yard --runs 30 --set Clara.at=(0,0) --rule aim_percent=400 --json")
        .json();
    assert!(
        number(&archer["fighters"][1]["aimed_shots"]) > 0.0
            && number(&archer["fighters"][1]["damage_aimed"]) > 0.0
    );
}

#[test]
fn two_sweeps_make_a_grid_and_a_sweep_of_cells_a_map() {
    let sandbox = sandbox();
    let grid = "simulate duel.ron --runs 100 --sweep Pirate.dano=1d4,3d6 --sweep Sailor.ip=0..2";
    assert_has(&sandbox.run(grid).succeeds(), &["Rows: Pirate: damage (Sabre)", "\n3d6 ", "%*"]);
    let study = sandbox.run(&format!("{grid} --json")).json();
    assert_eq!(
        study["variants"][4]["settings"],
        json!({"Pirate.Sabre.damage": "3d6", "Sailor.ip": 1})
    );

    let cells = "simulate duel.ron --sweep Pirate.at";
    assert_has(
        &sandbox.run(cells).succeeds(),
        &["100 battles", "in tenths", "may be off by", "starting cell = ("],
    );
    let [one, three] =
        [1, 3].map(|n| sandbox.run(&format!("{cells} --runs 9 --json --threads {n}")).json());
    assert_eq!(one, three);
}

#[test]
fn the_balance_of_a_mirrored_duel_is_the_other_fighters_figure() {
    let mirrored =
        "simulate mirror-duel --control Reckless=Simple --set Cosme.attack=10 --runs 2000 --json";
    let balance = &sandbox().run(&format!("{mirrored} --balance Cosme.attack")).json()["balance"];
    assert!(number(&balance["low"]) < 40.0 && number(&balance["high"]) > 40.0, "{balance}");
    assert!(number(&balance["high"]) - number(&balance["low"]) < 10.0, "{balance}");

    let hopeless = sandbox().run(&format!("{mirrored} --balance Cosme.attack=0..5")).json();
    assert_eq!(
        (&hopeless["balance"]["found"], &hopeless["balance"]["value"]),
        (&json!(false), &json!(5))
    );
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
