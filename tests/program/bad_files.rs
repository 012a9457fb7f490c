//! A bad file gets status 2, and a message with its name, the line, the text and what would be right.

use crate::sandbox::{Sandbox, assert_has};

const VALID: &str = r##"(
    map: [
        "....",
        "...#",
        "....",
    ],
    fighters: [
        (name: "Ana", side: "Red", at: (0, 0), weapons: [(name: "Sabre")]),
        (name: "Bento", side: "Blue", at: (1, 0), armor: "Leather"),
        (name: "Clara", side: "Blue", at: (3, 2), agi: 12),
    ],
    rounds: [(
        orders: [("Ana", Attack(target: "Bento"))],
        dice: {"Ana": [20, 3]},
    )],
)
"##;

fn sandbox_with(mistakes: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("fight.ron", VALID);
    for (old, new) in mistakes {
        sandbox.edit("fight.ron", old, new);
    }
    sandbox
}

/// Makes one mistake in the file. The error must give its line number and text, and a phrase in
/// each language.
#[track_caller]
fn assert_explained(mistake: (&str, &str), line: usize, english: &str, portuguese: &str) {
    let sandbox = sandbox_with(&[mistake]);
    let text = sandbox.read("fight.ron");
    let place = format!("fight.ron:{line}:");
    let offender = text.lines().nth(line - 1);
    let offender = offender.expect("a line of the file").trim();
    for (lang, error, phrase) in [("en", "error: ", english), ("pt-BR", "erro: ", portuguese)] {
        let message = sandbox.run(&format!("run fight.ron --lang {lang}")).refused();
        assert_has(&message, &[error, phrase, &place, offender]);
    }
}

#[test]
fn the_file_is_valid_without_a_mistake() {
    assert_has(&sandbox_with(&[]).run("check fight.ron").succeeds(), &["1 passed"]);
}

#[test]
fn a_syntax_error() {
    assert_explained((r#""Ana", side"#, r#""Ana" side"#), 8, "a comma", "uma vírgula");
    assert_explained((r#""Clara""#, "“Clara”"), 10, "curly quotes", "aspas curvas");
}

#[test]
fn an_unknown_field() {
    assert_explained(("armor:", "armr:"), 9, "Did you mean `armor`?", "quis dizer `armor`?");
}

#[test]
fn an_unknown_name() {
    for (mistake, line, nearest) in [
        (("Sabre", "Sabr"), 8, "Sabre"),
        (("Leather", "Lether"), 9, "Leather"),
        (("Attack", "Atack"), 13, "Attack"),
        ((r#"target: "Bento""#, r#"target: "Bneto""#), 13, "Bento"),
    ] {
        assert_explained(
            mistake,
            line,
            &format!("mean `{nearest}`?"),
            &format!("dizer `{nearest}`?"),
        );
    }
}

#[test]
fn a_key_given_twice() {
    assert_explained(("agi: 12", "agi: 12, agi: 9"), 10, "`agi` is given twice", "`agi`");
    assert_explained(("3]}", r#"3], "Ana": [1]}"#), 14, "`Ana` is given twice", "`Ana`");
}

#[test]
fn a_fighter_in_a_wall() {
    assert_explained(
        ("(3, 2)", "(3, 1)"),
        10,
        "cannot stand at (3, 1)",
        "não pode ficar em (3, 1)",
    );
}

#[test]
fn a_fighter_off_the_map() {
    assert_explained(("(3, 2)", "(4, 2)"), 10, "from (0, 0) to (3, 2)", "de (0, 0) a (3, 2)");
}

#[test]
fn a_fighter_on_the_cell_of_another() {
    assert_explained(("(3, 2)", "(1, 0)"), 10, "same cell as Bento", "mesma casa de Bento");
}

#[test]
fn a_repeated_name() {
    assert_explained(("Clara", "Ana"), 10, "`Ana` is already taken", "`Ana` já foi usado");
}

#[test]
fn a_ragged_row() {
    assert_explained(("...#", "..#"), 4, "3 cells, and the others 4", "3 casas, e as outras têm 4");
}

#[test]
fn an_illegal_order() {
    let mistake = (r#"target: "Bento""#, r#"target: "Clara""#);
    assert_explained(mistake, 13, "the target is out of reach", "o alvo está fora de alcance");
}

#[test]
fn a_face_that_the_die_does_not_have() {
    assert_explained(("[20, 3]", "[20, 7]"), 14, "no face 7", "não tem a face 7");
}

#[test]
fn a_figure_over_its_limit() {
    assert_explained(("agi: 12", "agi: 10001"), 10, "limit of 10000", "10000");
}

#[test]
fn all_problems_of_the_set_up_and_its_names_come_at_once() {
    let mistakes =
        [("...#", "..#"), ("Sabre", "Sabr"), ("(3, 2)", "(9, 9)"), ("{\"Ana", "{\"Anna")];
    let message = sandbox_with(&mistakes).run("run fight.ron").refused();
    let places = message.lines().filter_map(|line| line.split("fight.ron:").nth(1));
    let lines: Vec<_> = places.filter_map(|place| place.split(':').next()).collect();
    assert_eq!(lines, ["4", "8", "10", "14"]);
}

#[test]
fn play_stops_at_the_first_bad_round() {
    let bad_round = r#"(orders: [("Clara", StandUp)]), "#.repeat(2);
    let sandbox = sandbox_with(&[("rounds: [", &format!("rounds: [(), {bad_round}"))]);
    let message = sandbox.run("run fight.ron").refused();
    assert_has(&message, &["round 2: Clara"]);
    assert_eq!(message.matches("error: ").count(), 1);
}

#[test]
fn what_is_no_scenario_at_all() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.ron", "\n");
    sandbox.write("picture.ron", b"\x89PNG\r\n\x1a\n\0\0\0\r");
    sandbox.write("newer.ron", "(version: 3, dragons: [])");
    sandbox.write("folder/file", "");
    for (file, phrase) in [
        ("empty.ron", "is empty"),
        ("picture.ron", "not a text file"),
        ("newer.ron", "newer version"),
        ("folder", "is a folder"),
        ("tol-bridge", "`toll-bridge`"),
    ] {
        assert_has(&sandbox.zephyrus(&["run", file]).refused(), &[file, phrase]);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = VALID.replace("Bento", "João");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|letter| u8::try_from(letter).expect("Latin-1")).collect();
    let sandbox = Sandbox::new();
    let story = |bytes: Vec<u8>| {
        sandbox.write("fight.ron", bytes);
        sandbox.run("run fight.ron --rounds 1").succeeds()
    };
    let plain = story(text.clone().into());
    assert_has(&plain, &["João"]);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [utf16, latin, windows.into(), text.replace('ã', "a\u{303}").into()] {
        assert_eq!(story(bytes), plain);
    }
}
