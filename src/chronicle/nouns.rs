//! Fighters and things as a sentence names them, with their articles.

use super::Voice;
use crate::{
    language::{Gender, Noun, say},
    rules::{Fighter, FighterId, FighterState, Name, ThingId, Vitality},
};

impl Voice<'_> {
    /// "Ana", or "the Brigand".
    pub fn the_fighter(self, id: FighterId) -> String {
        self.language.phrase(self.fighter(id), self.scene.fighter(id).profile.noun)
    }

    pub(super) fn gender(self, id: FighterId) -> Option<Gender> {
        self.scene.fighter(id).profile.noun.gender
    }

    /// "the healing potion". A name is lower-cased only if it has a gender, which marks it as a
    /// common noun, and no other capital.
    pub fn the(self, name: &Name) -> String {
        let mut word = self.name(name);
        let gender = self.glossary.gender(name);
        if gender.is_some()
            && let Some(initial) = word.chars().next()
            && !word.chars().skip(1).any(char::is_uppercase)
        {
            word.replace_range(..initial.len_utf8(), &initial.to_lowercase().to_string());
        }
        self.language.phrase(word, Noun { gender, article: true })
    }

    /// How hurt a fighter looks, with no figures: one of four grades, or how it is down.
    pub fn health_in_words(self, fighter: &Fighter) -> String {
        let (l, gender, health) = (self.language, fighter.profile.noun.gender, fighter.health);
        match health.vitality() {
            Vitality::Dead if health.lifeless => say!(l, "health-destroyed" for gender),
            Vitality::Dead => l.term_for(FighterState::Dead, gender),
            Vitality::Unconscious => l.term_for(FighterState::Unconscious, gender),
            Vitality::Yielded => l.term_for(FighterState::Yielded, gender),
            Vitality::Conscious => match health.share() {
                1.0.. => say!(l, "post-unhurt" for gender),
                0.6.. => say!(l, "health-scratched" for gender),
                0.3.. => say!(l, "post-wounded" for gender),
                _ => say!(l, "health-nearly-down"),
            },
        }
    }

    /// The word for a state that a fighter is in. The lifeless are destroyed, not dead.
    pub fn state_of(self, fighter: &Fighter, state: FighterState) -> String {
        match state {
            FighterState::Dead => self.health_in_words(fighter),
            _ => self.language.term_for(state, fighter.profile.noun.gender),
        }
    }

    pub fn the_thing(self, id: ThingId) -> String {
        self.the(&self.scene.thing(id).name)
    }
}
