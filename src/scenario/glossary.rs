//! A scenario's own words, and the armoury's, in the reader's language.

use std::collections::{BTreeMap, HashMap};

use super::{Fault, NameKind, armoury::ARMOURY};
use crate::{
    language::{Gender, Language, fold},
    rules::Name,
};

/// A scenario's texts in one language.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    pub title: Option<String>,
    pub briefing: Option<String>,
    pub words: HashMap<String, String>,
}

#[derive(Clone, Debug, Default)]
pub struct Glossary {
    pub original: Texts,
    pub translations: BTreeMap<Language, Texts>,
    /// The genders of the scenario's own weapons and items, by folded name.
    pub genders: HashMap<String, Gender>,
}

impl Glossary {
    fn pick<'a>(
        &'a self,
        language: Language,
        text: impl Fn(&'a Texts) -> Option<&'a String>,
    ) -> Option<&'a str> {
        self.translations
            .get(&language)
            .and_then(&text)
            .or_else(|| text(&self.original))
            .map(String::as_str)
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        self.pick(language, |texts| texts.title.as_ref())
    }

    pub fn briefing(&self, language: Language) -> Option<&str> {
        self.pick(language, |texts| texts.briefing.as_ref())
    }

    /// A fighter's or a side's name, or other text of the file. Untranslated, it stays as typed.
    pub fn word<'a>(&'a self, language: Language, typed: &'a str) -> &'a str {
        self.pick(language, |texts| texts.words.get(typed)).unwrap_or(typed)
    }

    /// The index of `typed` in `known`. Without an exact match, a single match in any language that
    /// ignores case, accents and spacing is accepted.
    pub fn identify<'a>(
        &self,
        kind: NameKind,
        typed: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, Fault> {
        let alike = |name: &str| {
            Language::ALL.iter().any(|&language| fold(self.word(language, name)) == fold(typed))
        };
        if let Some(index) = known.clone().position(|name| name == typed) {
            return Ok(index);
        }
        let mut candidates = known.clone().enumerate().filter(|(_, name)| alike(name));
        match (candidates.next(), candidates.next()) {
            (Some((index, _)), None) => Ok(index),
            _ => Err(Fault::unknown(kind, typed, known)),
        }
    }

    /// The gender of a thing's Portuguese name.
    pub fn gender(&self, name: &Name) -> Option<Gender> {
        self.genders.get(&fold(name.as_str())).copied().or_else(|| ARMOURY.gender(name.as_str()))
    }

    pub fn name<'a>(&'a self, language: Language, name: &'a Name) -> &'a str {
        let own = self.pick(language, |texts| texts.words.get(name.as_str()));
        let armoury =
            ARMOURY.portuguese(name.as_str()).filter(|_| language == Language::Portuguese);
        own.or(armoury).unwrap_or(name.as_str())
    }
}
