//! Comparing and showing text as people type it.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Drops case, accents and spacing, so that `LANÇA` and `lanca` are the same word.
pub fn fold(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c) && !c.is_whitespace() && c != '-');
    letters.flat_map(char::to_lowercase).collect()
}

/// The known word most like a mistyped one.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing is quadratic, and no known word is this long.
    const COMPARED_CHARS: usize = 200;
    let shortened = |text: &str| fold(text).chars().take(COMPARED_CHARS).collect::<String>();
    let typed = shortened(typed);
    known.into_iter().min_by_key(|word| {
        let word = shortened(word);
        let abbreviates = word.len() > 1 && (typed.starts_with(&word) || word.starts_with(&typed));
        let edits = strsim::osa_distance(&typed, &word);
        (if abbreviates { edits.min(2) } else { edits }, edits)
    })
}

/// Users' text with no control characters, which a terminal would obey.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\r' | '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}
