//! The documentation's links, examples and named tests are valid.

use std::{
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

use crate::sandbox::{Sandbox, assert_has, project};

fn pages() -> Vec<(PathBuf, String)> {
    let entries = ["", "docs", "docs/pt-BR"]
        .into_iter()
        .flat_map(|it| fs::read_dir(project(it)).expect("a folder"));
    let paths = entries.map(|entry| entry.expect("an entry").path());
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).expect("a page"))).collect()
}

#[test]
fn every_page_and_picture_that_is_linked_exists() {
    let link = Regex::new(r"\]\(([^#:)]+)[#)]").expect("a pattern");
    for (page, text) in pages() {
        for found in link.captures_iter(&text) {
            assert!(page.with_file_name(&found[1]).exists(), "{}: {}", page.display(), &found[1]);
        }
    }
}

#[test]
fn every_scenario_in_the_manual_passes_and_plays() {
    let pages = pages();
    let blocks = pages.iter().flat_map(|(_, text)| text.split("```"));
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("ron")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let sandbox = Sandbox::new();
        sandbox.write("example.ron", example);
        assert_has(&sandbox.run("check example.ron").succeeds(), &["1 passed"]);
        assert_eq!(sandbox.run("run example.ron --format json").json()["finished"], true);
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
