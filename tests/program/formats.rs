//! Files of every released format still open.
//!
//! `tests/formats/N` holds files as format N had them. They are never edited: a change that makes
//! one fail here needs a migration. Beside each is `NAME.json`, the battle's state after the file's
//! complete rounds. Those in a `campaign` or a `home` folder are not battles, and are opened by the
//! tests of the code that keeps them.

use std::path::Path;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_has, project, ron_files};

fn fixtures() -> Vec<String> {
    let is_a_battle = |file: &String| {
        !Path::new(file).parent().is_some_and(|it| it.ends_with("campaign") || it.ends_with("home"))
    };
    ron_files(project("tests/formats")).into_iter().filter(is_a_battle).collect()
}

#[test]
fn each_opens_as_it_stood_with_no_notice() {
    for file in fixtures() {
        let stood = std::fs::read(Path::new(&file).with_extension("json")).expect("its JSON");
        let stood: Value = serde_json::from_slice(&stood).expect("JSON");
        let sandbox = Sandbox::new();
        let rounds = stood["rounds"].to_string();
        let opened =
            sandbox.zephyrus(&["run", &file, "--rounds", &rounds, "--format", "json"]).json();
        for (key, value) in stood.as_object().expect("an object") {
            assert_eq!(&opened[key], value, "{file}: {key}");
        }
        assert_has(&sandbox.zephyrus(&["check", &file]).succeeds(), &["1 passed"]);
    }
}

/// The story is saved too, unless the file had lost its beginning. Then a notice says so.
#[test]
fn each_plays_to_its_end_and_is_saved_again() {
    for file in fixtures() {
        let sandbox = Sandbox::new();
        let output =
            sandbox.zephyrus(&["run", &file, "--format", "json", "--save", "again.ron"]).exits(0);
        let mut played: Value = serde_json::from_str(&output.out).expect("JSON");
        assert_eq!(played["finished"], true, "{file}");
        if played["events"][0]["round"].as_i64() > Some(1) {
            assert_has(&output.err, &["opened without its first rounds"]);
            played["events"] = Value::Array(Vec::new());
        } else {
            assert_eq!(output.err, "", "{file}");
        }
        assert_eq!(sandbox.run("run again.ron --format json").json(), played, "{file}");
    }
}
