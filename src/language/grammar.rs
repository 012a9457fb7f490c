//! Gender, articles, and the contractions that Portuguese makes of them.

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Language, say};

/// Grammatical gender. It picks a message's `.masculine` or `.feminine` form, where it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Gender {
    Masculine,
    Feminine,
}

/// How a name behaves in a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Noun {
    /// `None` selects the neutral wording.
    pub gender: Option<Gender>,
    /// A common noun, which takes the definite article.
    pub article: bool,
}

impl Language {
    /// A name with its article, if it takes one: "Ana", "the Brigand", "o Salteador".
    pub(crate) fn phrase(self, name: String, Noun { gender, article }: Noun) -> String {
        if !article {
            name
        } else if name.ends_with(|last: char| last.is_ascii_digit()) {
            say!(self, "definite-numbered" for gender, name = name)
        } else {
            say!(self, "definite" for gender, name = name)
        }
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Capitalises a leading article. A name keeps the case in which it was typed.
pub fn sentence(mut text: String) -> String {
    if ["the ", "o ", "a "].iter().any(|article| text.starts_with(article)) {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// A preposition: alone, and merged with `o` and with `a`.
struct Preposition([&'static str; 3]);

impl Preposition {
    fn before(&self, phrase: &str) -> String {
        let [alone, masculine, feminine] = self.0;
        match phrase.split_once(' ') {
            Some(("o", noun)) => format!("{masculine} {noun}"),
            Some(("a", noun)) => format!("{feminine} {noun}"),
            _ => format!("{alone} {phrase}"),
        }
    }
}

/// Adds the Fluent functions `DE`, `EM` and `A`. `{ DE($who) }` gives "de Ana" or "do Salteador".
pub(super) fn add_prepositions(bundle: &mut FluentBundle<FluentResource>) {
    for (function, preposition) in [
        ("DE", Preposition(["de", "do", "da"])),
        ("EM", Preposition(["em", "no", "na"])),
        ("A", Preposition(["a", "ao", "à"])),
    ] {
        let added = bundle.add_function(function, move |arguments, _| match arguments {
            [FluentValue::String(phrase)] => preposition.before(phrase).into(),
            _ => FluentValue::Error,
        });
        debug_assert!(added.is_ok(), "{function} is added once");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owner(language: Language, name: &str, gender: Option<Gender>, article: bool) -> String {
        let who = language.phrase(name.to_owned(), Noun { gender, article });
        sentence(say!(language, "story-ritual-broken", who = who))
    }

    #[test]
    fn portuguese_merges_the_article_with_a_preposition() {
        let of = |name, gender, article| owner(Language::Portuguese, name, gender, article);
        assert!(of("Mago", Some(Gender::Masculine), true).starts_with("O ritual do Mago "));
        assert!(of("Bruxa 2", Some(Gender::Feminine), true).starts_with("O ritual da Bruxa 2 "));
        assert!(of("Ana", Some(Gender::Feminine), false).starts_with("O ritual de Ana "));
        assert!(of("Vulto", None, true).starts_with("O ritual de Vulto "));
    }

    #[test]
    fn english_has_no_article_before_a_numbered_name() {
        assert!(owner(Language::English, "Mage", None, true).starts_with("The Mage’s"));
        assert!(owner(Language::English, "Mage 2", None, true).starts_with("Mage 2’s"));
        assert!(owner(Language::English, "xX", None, false).starts_with("xX’s"));
    }
}
