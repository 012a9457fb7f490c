//! Each floor of the source imports only from those below it.

use std::{fs, path::Path};

use regex::Regex;

use crate::desk::project;

/// From the ground up.
const FLOORS: [&str; 12] = [
    "language",
    "board",
    "rules",
    "combat",
    "scenario",
    "tactics",
    "play",
    "chronicle",
    "lab",
    "view",
    "ui",
    "cli",
];

/// The code under a folder, without its tests, which may set a floor up from above.
fn code_under(folder: &Path) -> Vec<(String, String)> {
    let entries = folder.read_dir().expect("a folder").map(|entry| entry.expect("an entry").path());
    let mut files = Vec::new();
    for path in entries
        .filter(|it| !it.file_stem().is_some_and(|it| it.to_string_lossy().ends_with("tests")))
    {
        if path.is_dir() {
            files.extend(code_under(&path));
        } else {
            let text = fs::read_to_string(&path).expect("source");
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
            files.push((path.display().to_string(), code.to_owned()));
        }
    }
    files
}

/// The first word of each path that begins at the crate's root.
fn floors_named(code: &str) -> Vec<String> {
    let (root, word) =
        (Regex::new(r"crate::").expect("a pattern"), Regex::new(r"\w+|[{},]").expect("a pattern"));
    let mut named = Vec::new();
    for found in root.find_iter(code) {
        let (mut depth, mut begins) = (0, true);
        for token in word.find_iter(&code[found.end()..]).map(|it| it.as_str()) {
            depth += i32::from(token == "{") - i32::from(token == "}");
            if begins && !"{},".contains(token) {
                named.push(token.to_owned());
            }
            begins = depth == 1 && "{,".contains(token);
            if depth == 0 {
                break;
            }
        }
    }
    named
}

#[test]
fn paths_are_read_to_their_first_word() {
    let code = "use crate::{board::{Cell, ui}, rules::X}; crate::play::go(a, view)";
    assert_eq!(floors_named(code), ["board", "rules", "play"]);
}

#[test]
fn no_floor_imports_from_one_above_it() {
    for (height, floor) in FLOORS.into_iter().enumerate() {
        for (file, code) in code_under(project(&format!("src/{floor}")).as_ref()) {
            for named in floors_named(&code) {
                assert!(FLOORS[..=height].contains(&named.as_str()), "{file} imports `{named}`");
            }
            let plain = height <= 2;
            assert!(!(plain && code.contains("bevy")), "{file} is meant to be plain Rust");
            assert!(floor == "ui" || !code.contains("egui::"), "{file} uses egui");
        }
    }
}
