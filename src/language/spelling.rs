//! Comparing and showing text as people type it.

use std::cmp::Reverse;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Drops case, accents and spacing, so that `LANÇA` and `lanca` are the same word.
pub fn fold(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c) && !c.is_whitespace() && c != '-');
    letters.flat_map(char::to_lowercase).collect()
}

/// The known word most like a mistyped one.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Edit distance is quadratic, so only the start of a few words is compared.
    const COMPARED_CHARS: usize = 64;
    const COMPARED_WORDS: usize = 64;
    let mut known: Vec<_> = known.into_iter().collect();
    if known.len() > COMPARED_WORDS {
        known.sort_by_cached_key(|word| Reverse(common_affix_length(typed, word)));
        known.truncate(COMPARED_WORDS);
    }
    let shortened = |text: &str| fold(&text.chars().take(COMPARED_CHARS).collect::<String>());
    let typed = shortened(typed);
    known.into_iter().min_by_key(|word| {
        let word = shortened(word);
        let abbreviates = word.len() > 1 && (typed.starts_with(&word) || word.starts_with(&typed));
        let edits = strsim::osa_distance(&typed, &word);
        (if abbreviates { edits.min(2) } else { edits }, edits, !abbreviates)
    })
}

/// The length in bytes of the common prefix plus the common suffix. One typo leaves most of both.
fn common_affix_length(a: &str, b: &str) -> usize {
    let equal = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    a.bytes().zip(b.bytes()).take_while(equal).count()
        + a.bytes().rev().zip(b.bytes().rev()).take_while(equal).count()
}

/// Replaces control characters and direction marks, so that text is safe to print on a terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
