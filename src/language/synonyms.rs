//! The words of files and flags as people type them: in any case, and in Portuguese.

use std::{collections::HashMap, sync::LazyLock};

use super::{fold, nearest};

/// From each word's key to its other spellings, each with its own key.
static OTHER_SPELLINGS: LazyLock<HashMap<String, Vec<(String, String)>>> = LazyLock::new(|| {
    let listed: HashMap<String, Vec<String>> =
        ron::from_str(include_str!("../../assets/spellings.ron"))
            .expect("the built-in spellings parse");
    let mut all = HashMap::<_, Vec<_>>::new();
    for (word, others) in listed {
        all.entry(key(&word))
            .or_default()
            .extend(others.into_iter().map(|other| (key(&other), other)));
    }
    all
});

fn key(word: &str) -> String {
    fold(word).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The one of the `known` values that `typed` spells. `word` gives a value's word in the format.
pub fn meant<T: Copy>(
    typed: &str,
    known: impl IntoIterator<Item = T>,
    word: impl Fn(T) -> &'static str,
) -> Option<T> {
    let typed = key(typed);
    known.into_iter().find(|&value| {
        let word = key(word(value));
        word == typed
            || OTHER_SPELLINGS
                .get(&word)
                .is_some_and(|others| others.iter().any(|(other, _)| *other == typed))
    })
}

/// Of these words and their other spellings, the one most like a mistyped word.
pub fn nearest_spelling(typed: &str, words: &[&str]) -> Option<String> {
    let others = words.iter().filter_map(|word| OTHER_SPELLINGS.get(&key(word))).flatten();
    let others: Vec<_> = others.map(|(_, other)| other.replace([' ', '-'], "_")).collect();
    let usual = nearest(typed, words.iter().copied())?;
    let other = nearest(typed, others.iter().map(String::as_str));
    nearest(typed, [usual].into_iter().chain(other)).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_in_any_case_and_in_portuguese() {
        let meant = |typed| meant(typed, ["NorthEast", "max_range", "East"], |word| word);
        assert_eq!(["north_east", "NORDESTE"].map(meant), [Some("NorthEast"); 2]);
        assert_eq!(["alcance_maximo", "Alcance máximo"].map(meant), [Some("max_range"); 2]);
        assert_eq!(["oeste", ""].map(meant), [None; 2]);
    }
}
