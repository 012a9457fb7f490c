//! Fighters and things as a sentence names them, with their articles.

use super::Voice;
use crate::{
    language::{Gender, Noun},
    rules::{FighterId, Name, ThingId},
};

impl Voice<'_> {
    /// "Ana", or "the Brigand".
    pub fn the_fighter(self, id: FighterId) -> String {
        self.language.phrase(self.fighter(id), self.cast.fighter(id).profile.noun)
    }

    pub(super) fn gender(self, id: FighterId) -> Option<Gender> {
        self.cast.fighter(id).profile.noun.gender
    }

    /// "the healing potion". Only what has a gender is known to be a common noun, and loses its capital.
    pub fn the(self, name: &Name) -> String {
        let (mut word, gender) = (self.name(name), self.glossary.gender(name));
        let initial = word.chars().next().filter(|_| gender.is_some());
        if let Some(initial) = initial.filter(|_| !word.chars().skip(1).any(char::is_uppercase)) {
            word.replace_range(..initial.len_utf8(), &initial.to_lowercase().to_string());
        }
        self.language.phrase(word, Noun { gender, article: true })
    }

    pub fn the_thing(self, id: ThingId) -> String {
        self.the(&self.cast.thing(id).name)
    }
}
