//! The catalogues agree with each other and with the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};
use regex::Regex;

use super::*;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let variable =
        Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).expect("a pattern");
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        let resource = parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let variables =
                variable.captures_iter(&tree).map(|found| found[1].to_owned()).collect();
            assert_eq!(
                messages.insert(message.id.name.to_owned(), variables),
                None,
                "{} twice",
                message.id.name
            );
        }
    }
    messages
}

fn source_under(folder: &Path) -> String {
    let entries = folder.read_dir().expect("a folder").map(|entry| entry.expect("an entry").path());
    entries
        .map(|path| {
            if path.is_dir() {
                source_under(&path)
            } else {
                std::fs::read_to_string(path).expect("text")
            }
        })
        .collect()
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, portuguese) = (messages(Language::English), messages(Language::Portuguese));
    for id in english.keys().chain(portuguese.keys()) {
        assert_eq!(english.get(id), portuguese.get(id), "{id}");
    }
}

#[test]
fn every_message_that_the_code_says_exists_and_gets_its_variables() {
    let known = messages(Language::English);
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let call = Regex::new(r#"say!\(\s*[\w.()]+,\s*"([\w-]+)""#).expect("a pattern");
    let mut calls = 0;
    for found in call.captures_iter(&source) {
        let id = &found[1];
        let rest = &source[found.get_match().end()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        let arguments = &rest[..end.expect("a closed call")];
        for variable in known.get(id).unwrap_or_else(|| panic!("no message `{id}`")) {
            assert!(
                arguments.contains(&format!("{variable} =")),
                "`{id}` is not given ${variable}"
            );
        }
        calls += 1;
    }
    assert!(calls > 100, "the pattern found only {calls} calls");
}

#[test]
fn system_tags_choose_a_language() {
    assert_eq!(Language::from_tag("pt_BR.UTF-8"), Some(Language::Portuguese));
    assert_eq!(Language::from_tag("pt-PT"), Some(Language::Portuguese));
    assert_eq!(Language::from_tag("EN-gb"), Some(Language::English));
    assert_eq!(Language::from_tag("fr"), None);
}

#[test]
fn decimals_follow_the_language() {
    assert_eq!(Language::Portuguese.decimal(7.5), "7,5");
    assert_eq!(Language::English.decimal(10.0), "10");
}

#[test]
fn users_text_stays_text() {
    let said = say!(Language::English, "story-dies", who = "{ $x }\u{1b}[2J");
    assert_eq!(said, "{ $x }\u{fffd}[2J dies.");
}
