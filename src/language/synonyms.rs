//! The words of files and flags as people type them: in any case, and in Portuguese.

use std::{collections::HashMap, sync::LazyLock};

use super::fold;

/// From each word's key to the keys of its other spellings.
static OTHER_SPELLINGS: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    let listed: HashMap<String, Vec<String>> =
        ron::from_str(include_str!("../../assets/spellings.ron"))
            .expect("the built-in spellings parse");
    let keys = |others: Vec<String>| others.iter().map(|other| key(other)).collect();
    listed.into_iter().map(|(word, others)| (key(&word), keys(others))).collect()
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
        word == typed || OTHER_SPELLINGS.get(&word).is_some_and(|others| others.contains(&typed))
    })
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
