//! What the documentation shows and names is really so.

use std::path::Path;

use crate::desk::{Desk, assert_has, project};

#[test]
fn every_example_of_the_file_manual_passes_and_plays() {
    let blocks = include_str!("../../docs/files.md").split("```");
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("ron")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let desk = Desk::new();
        desk.write("example.ron", example);
        assert_has(&desk.run("check example.ron").done(), &["1 passed"]);
        assert_eq!(desk.run("run example.ron --format json").json()["finished"], true);
    }
}

#[test]
fn every_test_that_the_rulebook_names_exists() {
    let rulebook = include_str!("../../docs/rules.md");
    let (_, table) = rulebook.split_once("| Section of the text |").expect("the table of tests");
    let rows = table.lines().skip(1).take_while(|line| line.starts_with('|'));
    for name in rows.flat_map(|row| row.split('`').skip(1).step_by(2)) {
        let ending = if name.ends_with('/') { "" } else { ".ron" };
        let is_in = |folder| Path::new(&project(&format!("{folder}/{name}{ending}"))).exists();
        assert!(is_in("tests") || is_in("tests/rules"), "{name}");
    }
}
