//! What scanning does to a page: it confuses I, l and 1, and O and 0, turns brackets into ones, and
//! splits words.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    cursor::Cursor,
    numbers::Amount,
    vocabulary::{Label, SPELLINGS, StatField},
};

fn is_a_figure(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, 'O' | 'l' | 'I')
}

fn figures(text: &str) -> &str {
    &text[..text.find(|c| !is_a_figure(c)).unwrap_or(text.len())]
}

/// The text with digits in place of the letters that look like them.
pub fn with_digits(text: &str) -> String {
    text.replace('O', "0").replace(['l', 'I'], "1")
}

/// The length of dice at the start of the text that have a letter for a digit, as in `ld6` or `1dlO`.
pub fn dice_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 8;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let count = figures(text);
    let faces = figures(text[count.len()..].strip_prefix(['d', 'D'])?);
    let dice = &text[..count.len() + 1 + faces.len()];
    let is_plausible =
        matches!(with_digits(faces).as_str(), "2" | "3" | "4" | "6" | "8" | "10" | "12" | "20");
    let ends = !text[dice.len()..].starts_with(char::is_alphabetic);
    (is_plausible && ends && !count.is_empty() && with_digits(dice) != dice).then_some(dice.len())
}

/// The labels of stats, without spaces and with the letters that a scan confuses made the same.
static BLURRED_LABELS: LazyLock<HashMap<String, StatField>> = LazyLock::new(|| {
    let stats = SPELLINGS.iter().filter_map(|&(label, spellings)| match label {
        Label::Stat(stat) => Some(
            spellings.split(',').map(move |it| (it.chars().filter_map(blurred).collect(), stat)),
        ),
        _ => None,
    });
    stats.flatten().collect()
});

fn blurred(c: char) -> Option<char> {
    match c.to_ascii_lowercase() {
        ' ' => None,
        'l' | '1' => Some('i'),
        '0' => Some('o'),
        other => Some(other),
    }
}

impl Cursor<'_> {
    /// A number with a letter for a digit: `O`, `l2`, `3O`.
    pub fn scanned_number(self) -> Option<(Amount, Self)> {
        const LONGEST: usize = 3;
        let start = self.skip_spaces();
        let text = figures(&start.rest()[..start.rest().floor_char_boundary(LONGEST)]);
        let end = start.advanced(text.len());
        let is_a_word = end.rest().starts_with(char::is_alphanumeric) || start.label().is_some();
        // "O" is an article, and "I" a pronoun.
        let opens_a_sentence = text.len() == 1 && end.is_mid_sentence();
        let digits = with_digits(text);
        if digits == text || is_a_word || opens_a_sentence {
            return None;
        }
        Some((Amount::guessed(digits.parse().ok()?), end))
    }

    /// A stat's label that is split, or has a look-alike in it, before a number: `D EX`, `W1LL`, `lP`.
    pub fn scanned_label(self) -> Option<(StatField, Self)> {
        const LONGEST: usize = 14;
        let start = self.skip_spaces();
        let text = start.rest();
        if !text.starts_with(|c: char| c.is_ascii_uppercase() || matches!(c, 'l' | '1')) {
            return None;
        }
        let (mut key, mut longest) = (String::new(), None);
        for (at, c) in text
            .char_indices()
            .take(LONGEST)
            .take_while(|&(_, c)| c.is_ascii_alphanumeric() || c == ' ')
        {
            key.extend(blurred(c));
            let end = start.advanced(at + 1);
            let has_a_letter = || text[..=at].contains(|c: char| c.is_ascii_uppercase());
            if let Some(&stat) = BLURRED_LABELS.get(&key)
                && c != ' '
                && !(c.is_ascii_digit()
                    && end.rest().starts_with(|next: char| next.is_ascii_digit()))
                && has_a_letter()
                && !end.rest().starts_with(char::is_alphabetic)
                && end.skip_separator().number().is_some()
            {
                longest = Some((stat, end));
            }
        }
        longest
    }

    /// A number of attacks whose brackets were read as ones: `[11`, `12]`, `131`.
    pub fn scanned_attacks(self) -> Option<(Amount, Self)> {
        const LONGEST: usize = 4;
        let start = self.skip(".:=");
        let (opened, start) = start.mark("[").map_or((false, start), |after| (true, after));
        let start = start.skip_spaces();
        let text = figures(&start.rest()[..start.rest().floor_char_boundary(LONGEST)]);
        let end = start.advanced(text.len());
        let closing = end.mark("]");
        let digits = with_digits(text);
        let inner = if opened { &digits } else { digits.strip_prefix('1')? };
        let inner = if closing.is_some() { inner } else { inner.strip_suffix('1')? };
        if (opened && closing.is_some())
            || inner.len() != 1
            || end.rest().starts_with(char::is_alphanumeric)
        {
            return None;
        }
        Some((Amount::guessed(inner.parse().ok()?), closing.unwrap_or(end)))
    }
}
