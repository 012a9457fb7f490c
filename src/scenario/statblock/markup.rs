//! Strips BBCode, HTML, Markdown and colour codes from a text, without changing its line numbers.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Stands for a line break that comes from a tag. It does not count as a line of the file.
pub const TAG_BREAK: char = '\u{b}';
/// Stands for a line break inside a hyphenated word. It counts as a line, but does not end the
/// word.
pub const HYPHEN_BREAK: char = '\u{ad}';

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xi-u)
        \[spoiler=["']?(?<title>(?u:[^\]\n"']*))["']?\]
      | (?<block>
            \[/?(?:\*|tr|li|br|hr|h[1-6]|list|table|quote|code|spoiler|hide)(?:[=\x20](?u:[^\[\]\n]*))?\]
          | </?(?:tr|li|br|hr|h[1-6]|p|div|[ou]l|table|tbody|thead|pre|details|summary)\b(?u:[^<>\n]*)>
        )
      | \[img\](?u:[^\[\n]*)\[/img\]
      | \[/?(?:t[dh]|center|left|right|justify|align|indent|colou?r|size|font|url)(?:[=\x20](?u:[^\[\]\n]*))?\]
      | </?(?:t[dh]|span|font|center|strong|em|a)\b(?u:[^<>\n]*)>
      | \[/?[bius]\] | </?[biu]> | &nbsp; | \x1b\[[0-9;]*m
    "#;
    Regex::new(pattern).expect("the pattern of tags is sound")
});

static HYPHENATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\p{Ll})-([ \t]*\n\s*)(\p{Ll})").expect("the pattern of hyphens is sound")
});

pub fn strip(text: &str) -> String {
    let mut text = without_excess(text);
    text = MARKUP.replace_all(&text, replace_tag).into_owned();
    text = HYPHENATION.replace_all(&text, join_hyphenated).into_owned();
    text.replace(['*', '_', '`', '|'], " ")
}

/// Removes invisible characters, and truncates words and numbers that are far over every limit.
fn without_excess(text: &str) -> String {
    const LONGEST_RUN: usize = 1_000;
    let mut last = ' ';
    let mut run = 0;
    let mut text = text.to_owned();
    text.retain(|c| {
        let kind = if c.is_alphabetic() {
            'a'
        } else if c.is_ascii_digit() {
            '0'
        } else {
            c
        };
        run = if kind == last && c != '\n' { run + 1 } else { 0 };
        last = kind;
        run < LONGEST_RUN && !matches!(c, HYPHEN_BREAK | '\u{200b}' | '\u{2060}' | '\u{feff}')
    });
    text
}

fn replace_tag(tag: &Captures) -> String {
    match (tag.name("title"), tag.name("block")) {
        (Some(title), _) => format!("{TAG_BREAK}{}{TAG_BREAK}", title.as_str()),
        (_, Some(_)) => TAG_BREAK.into(),
        (None, None) => ' '.into(),
    }
}

fn join_hyphenated(word: &Captures) -> String {
    let breaks: String = word[2].matches('\n').map(|_| HYPHEN_BREAK).collect();
    [&word[1], &breaks, &word[3]].concat()
}

/// A piece of the stripped text, on one line and singly spaced.
pub fn tidy(text: &str) -> impl Iterator<Item = char> {
    let spaced = text.split_whitespace().flat_map(|word| [' '].into_iter().chain(word.chars()));
    spaced.skip(1).filter(|&c| c != HYPHEN_BREAK)
}
