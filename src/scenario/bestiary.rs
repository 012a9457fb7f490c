//! The stock fighters that a scenario can be `like`.

use std::sync::LazyLock;

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{
    file::{FighterFile, RulingFile, ScenarioFile, Translation},
    parse,
};
use crate::language::{Language, Term, fold};

/// A set-up whose sides are the [`Family`] of each fighter, and whose cells mean nothing.
static BESTIARY: LazyLock<ScenarioFile> = LazyLock::new(|| {
    let parsed = parse::options().from_str(include_str!("../../assets/bestiary.ron"));
    parsed.expect("the built-in bestiary parses")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
pub enum Family {
    Townsfolk,
    Soldiers,
    Outlaws,
    Casters,
    Beasts,
    Undead,
    Monsters,
}

impl Term for Family {
    const FAMILY: &'static str = "family";
}

/// One entry of the bestiary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stock(&'static FighterFile);

pub fn all() -> impl Iterator<Item = Stock> + Clone {
    BESTIARY.fighters.iter().map(Stock)
}

/// By its name in any language.
pub fn find(name: &str) -> Option<Stock> {
    all().find(|stock| stock.is_called(name))
}

/// Those that a text finds, with any whose name begins with it first. A plural finds them too.
pub fn search(text: &str, language: Language) -> Vec<Stock> {
    let singulars =
        [Some(text), text.strip_suffix('s'), text.strip_suffix("es"), text.strip_suffix("ves")];
    let finds = |text: &&str| all().any(|stock| stock.matches(text, language));
    let Some(text) = singulars.into_iter().flatten().find(finds) else { return Vec::new() };
    let mut found: Vec<_> = all().filter(|stock| stock.matches(text, language)).collect();
    found.sort_by_key(|stock| !fold(stock.name(language)).starts_with(&fold(text)));
    found
}

/// The sheet that a fighter of this `name` starts from, if it is `like` a stock one.
pub(super) fn base_for(like: &str, name: &str) -> Option<FighterFile> {
    let stock = find(like)?;
    // "The Wolf" has an article, and "Fang" has none.
    Some(FighterFile { article: stock.0.article && stock.is_called(stem(name)), ..stock.0.clone() })
}

/// A name without the number at its end.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end()
}

fn translated(word: &str, language: Language) -> &str {
    let words = BESTIARY.translations.iter().filter(|(tag, _)| tag == language.tag());
    let found =
        words.flat_map(|(_, texts)| texts.words.iter()).find(|(english, _)| english == word);
    found.map_or(word, |(_, translated)| translated)
}

impl Stock {
    /// Its sheet, with English names.
    pub fn sheet(self) -> &'static FighterFile {
        self.0
    }

    pub fn name(self, language: Language) -> &'static str {
        translated(&self.0.name, language)
    }

    pub fn family(self) -> Option<Family> {
        self.0.side.parse().ok()
    }

    fn is_called(self, name: &str) -> bool {
        Language::ALL.iter().any(|&language| fold(self.name(language)) == fold(name))
    }

    /// Whether its name in any language, its family or one of its weapons holds the text.
    fn matches(self, text: &str, language: Language) -> bool {
        let weapons = self.0.weapons.iter().map(|it| translated(&it.name, language).to_owned());
        let names = Language::ALL.map(|it| self.name(it).to_owned()).into_iter();
        names
            .chain(self.family().map(|it| language.term(it)))
            .chain(weapons)
            .any(|it| fold(&it).contains(&fold(text)))
    }

    /// Sheets whose names are in one language, and are numbered if there are several.
    pub fn copies(self, count: usize, language: Language) -> Vec<FighterFile> {
        let mut sheet = self.0.clone();
        for weapon in &mut sheet.weapons {
            weapon.name = translated(&weapon.name, language).to_owned();
        }
        let name = self.name(language);
        let name = |number| if count == 1 { name.to_owned() } else { format!("{name} {number}") };
        (1..=count).map(|number| FighterFile { name: name(number), ..sheet.clone() }).collect()
    }
}

impl ScenarioFile {
    /// Takes each `like` that names a stock fighter away, and keeps the translations that go with it.
    pub fn settle_likes(&mut self) {
        let ruled = self.rounds.iter_mut().flat_map(|round| &mut round.rulings).filter_map(
            |(_, ruling)| match ruling.bare_mut() {
                RulingFile::Add(fighter) | RulingFile::Sheet(fighter) => Some(&mut **fighter),
                _ => None,
            },
        );
        let cast = self.state.iter_mut().flat_map(|state| &mut state.cast);
        let mut words = Vec::new();
        for fighter in self.fighters.iter_mut().chain(ruled).chain(cast) {
            let Some(stock) = fighter.like.as_deref().and_then(find) else { continue };
            fighter.like = None;
            for language in Language::ALL {
                let (stem, number) = fighter.name.split_at(stem(&fighter.name).len());
                if stock.is_called(stem) {
                    words.push((
                        language,
                        fighter.name.clone(),
                        format!("{}{number}", stock.name(language)),
                    ));
                }
                let weapons = fighter.weapons.iter().map(|weapon| &weapon.name);
                words.extend(
                    weapons.map(|name| {
                        (language, name.clone(), translated(name, language).to_owned())
                    }),
                );
            }
        }
        for (language, word, translated) in words {
            self.add_translation(language, word, translated);
        }
    }

    /// Does nothing if the file translates the word already, or if it is the same in that language.
    pub fn add_translation(&mut self, language: Language, word: String, translated: String) {
        if fold(&word) == fold(&translated) {
            return;
        }
        let words = &mut self.translation_mut(language).words;
        if words.iter().all(|(known, _)| *known != word) {
            words.push((word, translated));
        }
    }

    /// Adds the words that another file translates.
    pub fn copy_translations(&mut self, from: &Self) {
        for (tag, texts) in from.translations.iter() {
            let words = Language::from_tag(tag)
                .into_iter()
                .flat_map(|l| texts.words.iter().map(move |it| (l, it)));
            for (language, (word, translated)) in words {
                self.add_translation(language, word.clone(), translated.clone());
            }
        }
    }

    pub fn translation_mut(&mut self, language: Language) -> &mut Translation {
        let index =
            self.translations.iter().position(|(tag, _)| Language::from_tag(tag) == Some(language));
        let index = index.unwrap_or_else(|| {
            self.translations.push((language.tag().to_owned(), Translation::default()));
            self.translations.len() - 1
        });
        &mut self.translations[index].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chronicle::Voice,
        rules::FighterId,
        scenario::{Scenario, write},
    };

    fn with(fighters: &str) -> Scenario {
        let text = format!("(version: 2, size: (40, 2), fighters: [{fighters}])");
        Scenario::parse("test", &text).unwrap_or_else(|bad| panic!("{bad}"))
    }

    #[test]
    fn every_entry_is_sound_and_has_a_family_and_a_portuguese_name() {
        assert!(all().count() >= 24);
        for stock in all() {
            let scenario = with(&format!(
                r#"(like: "{}", side: "A", at: (0, 0))"#,
                stock.name(Language::Portuguese)
            ));
            assert_eq!(scenario.notices, [], "{stock:?}");
            assert_eq!(
                Voice::new(&scenario, Language::English).fighter(FighterId(0)),
                stock.0.name
            );
            assert!(
                stock.family().is_some()
                    && BESTIARY.translations[0]
                        .1
                        .words
                        .iter()
                        .any(|(word, _)| *word == stock.0.name)
            );
        }
    }

    #[test]
    fn a_search_takes_plurals_weapons_and_either_language() {
        let first =
            |text| search(text, Language::Portuguese).first().map(|it| it.name(Language::English));
        assert_eq!(
            ["esqueletos", "wolves", "ARANHA", "ferrao", "unicórnio"].map(first),
            [Some("Skeleton"), Some("Wolf"), Some("Giant spider"), Some("Wyvern"), None]
        );
    }

    #[test]
    fn any_field_can_be_overridden_even_with_its_default() {
        let scenario = with(
            r#"(name: "Rattles", like: "skeleton", side: "A", at: (0, 0), lifeless: false, weapons: [], shield: None, str: 3)"#,
        );
        let (sheet, stock) =
            (&scenario.file.fighters[0], find("Skeleton").expect("an entry").sheet());
        assert!(stock.lifeless && stock.article && stock.shield.is_some());
        assert!(
            !sheet.lifeless && !sheet.article && sheet.weapons.is_empty() && sheet.shield.is_none()
        );
        assert_eq!((sheet.str, sheet.hp), (Some(3), stock.hp));
    }

    #[test]
    fn a_saved_file_holds_the_whole_sheet_and_its_translations() {
        let text =
            write::text(&with(r#"(name: "Wolf 2", like: "Wolf", side: "A", at: (0, 0))"#).file)
                .expect("a small file");
        assert!(
            !text.contains("like") && text.contains("Lobo 2") && text.contains("Mordida"),
            "{text}"
        );
    }
}
