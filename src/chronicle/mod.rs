//! Events, orders, odds and problems, put into sentences.

mod advice;
mod blows;
mod divergence;
mod figures;
mod goals;
pub mod json;
mod nouns;
mod odds;
mod orders;
pub mod post;
mod problems;
mod refusals;
mod remarks;
mod rolls;
mod rulings;
mod sheet_changes;
mod story;
mod terms;
pub mod text;

pub use problems::{Style, fault, notices, notices_in_brief, render};
pub use refusals::refusal;
pub use remarks::remark;
pub use story::{StoryLine, Tone};

use crate::{
    board::Cell,
    language::{Language, printable, say},
    rules::{FighterId, Name, Scene, SideId, ThingId},
    scenario::{ARMOURY, Glossary, Scenario},
};

/// Puts one scenario's fighters, things and events into words, in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: Language,
    glossary: &'a Glossary,
    /// The scene in which names are looked up. Rulings may have added some since the set-up.
    pub scene: &'a Scene,
    file_title: &'a str,
}

impl<'a> Voice<'a> {
    /// Knows the set-up's fighters, and any that a session has added to the scenario.
    pub fn new(scenario: &'a Scenario, language: Language) -> Self {
        Self::of(scenario, &scenario.scene_for_names, language)
    }

    /// Knows the fighters and things of a scene, which include those of every earlier scene.
    pub fn of(scenario: &'a Scenario, scene: &'a Scene, language: Language) -> Self {
        Self { language, glossary: &scenario.glossary, scene, file_title: scenario.source.title() }
    }

    /// The scenario's name, or else its file's.
    pub fn title(self) -> String {
        printable(self.glossary.title(self.language).unwrap_or(self.file_title))
    }

    pub fn briefing(self) -> Option<String> {
        self.glossary.briefing(self.language).map(printable)
    }

    /// Text from the file, translated if the file has a translation.
    pub fn word(self, typed: &str) -> String {
        printable(self.glossary.word(self.language, typed))
    }

    pub fn fighter(self, id: FighterId) -> String {
        self.word(self.scene.fighter(id).shown_name())
    }

    pub fn side(self, side: SideId) -> String {
        self.word(self.scene.side_name(side))
    }

    pub fn name(self, name: &Name) -> String {
        printable(self.glossary.name(self.language, name))
    }

    /// A thing or a power as a file spells it, translated if the armoury or the scenario can.
    pub fn spelt(self, spelling: &str) -> String {
        self.name(&ARMOURY.english(spelling).unwrap_or(spelling).into())
    }

    pub fn thing(self, id: ThingId) -> String {
        self.name(&self.scene.thing(id).name)
    }

    /// No weapon means Brawl.
    pub fn weapon(self, id: Option<ThingId>) -> String {
        id.map_or_else(|| say!(self.language, "brawl"), |id| self.thing(id))
    }

    /// "Ana, Bento and Clara".
    pub fn all_of(self, parts: impl IntoIterator<Item = String>) -> String {
        let mut parts: Vec<_> = parts.into_iter().collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            last
        } else {
            say!(self.language, "all-of", first = parts.join(", "), last = last)
        }
    }

    pub fn metres(self, metres: f64) -> String {
        say!(self.language, "metres", metres = self.language.decimal(metres))
    }
}

impl crate::language::Argument for Cell {
    fn value(&self) -> fluent_bundle::FluentValue<'static> {
        self.to_string().into()
    }
}

/// Replaces hyphens with true minus signs, which are easier to see.
fn with_minus(number: &str) -> String {
    number.replace('-', "−")
}

/// Joins the non-empty parts with ` · `.
pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
