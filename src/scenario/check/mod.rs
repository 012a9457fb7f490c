//! The one gate from a raw file to a valid scenario. It goes on past the first problem.

mod cast;
mod fighter;
mod ground;
mod kit;
mod powers;
mod resheet;
mod rounds;
mod ruling;
mod state;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use strum::VariantNames;

use super::{
    BadFile, Controller, Fault, Glossary, Kind, Limit, Place, Problem, Scenario, Source, Trail,
    armoury::ARMOURY,
    file::{Pairs, RuleSettings, ScenarioFile, VERSION},
    glossary::Texts,
};
use crate::{
    language::{Language, fold},
    rules::{
        Dice, Field, FighterId, HouseRules, Name, Plan, Round, RuleName, Scene, Setting, SideId,
        Thing,
    },
};

/// Nobody reads more at one go, and each costs a search and an excerpt.
const MOST_PROBLEMS: usize = 100;

/// Goes on after a problem with a stand-in value, so that later ones are found too.
#[derive(Default)]
struct Checker {
    problems: Vec<Problem>,
    sides: Vec<String>,
    /// Those that have been looked up by name.
    found: HashMap<String, FighterId>,
    things: Vec<Thing>,
    /// Every thing, power and skill of the scenario, by its folded spelling.
    names: BTreeMap<String, Name>,
}

/// What a scenario's words mean, kept for the rulings that are checked as it is played.
#[derive(Debug)]
pub struct Lexicon {
    library: powers::Library,
    names: BTreeMap<String, Name>,
}

pub fn scenario(file: ScenarioFile, source: Arc<Source>) -> Result<Scenario, BadFile> {
    match examine(file, source.clone()) {
        (Some(scenario), problems) if problems.is_empty() => Ok(scenario),
        (_, problems) => Err(BadFile::new(source, problems)),
    }
}

/// Every problem and, if there is a map to stand on, the scenario with its stand-ins.
pub fn examine(file: ScenarioFile, source: Arc<Source>) -> (Option<Scenario>, Vec<Problem>) {
    let unfinished = file.rounds.last().is_some_and(|round| round.stopped.is_some());
    let counts = [
        ("fighters", file.fighters.len(), Limit::Fighters),
        ("rounds", file.rounds.len() - usize::from(unfinished), Limit::Rounds),
    ];
    if let Some(&(field, _, limit)) = counts.iter().find(|(_, count, limit)| *count > limit.most())
    {
        return (None, vec![Fault::OverLimit(limit).at(Trail::top(field))]);
    }

    let mut checker = Checker::default();
    checker.between(file.version.unwrap_or(VERSION), 1, VERSION, || Trail::top("version"));
    let glossary = checker.glossary(&file);
    let rules = checker.rules(&file.rules);
    let map = checker.map(&file);
    let horses = checker.horses(&file.horses, map.as_ref());
    let library = checker.library(&file);
    let fighters = checker.fighters(&file.fighters, &library, map.as_ref());
    let control = checker.control(&file.control);
    let mut opening = map.map(|map| Scene {
        setting: checker.setting(rules, file.dark, false),
        round: Round(0),
        field: Field { map: Arc::new(map), lying: Vec::new(), horses, shadows: Vec::new() },
        plans: vec![Plan::default(); fighters.len()],
        fighters: fighters.clone(),
    });
    opening.as_mut().map(Scene::unhorse_the_fallen);
    let saved = file.state.as_ref().zip(opening.as_ref()).filter(|_| checker.problems.is_empty());
    let saved = saved.map(|(state, opening)| checker.state(state, opening, &library));
    let rounds = checker.rounds(&file.rounds, fighters, saved.as_ref(), &library);

    let lexicon = Arc::new(Lexicon { library, names: checker.names });
    let scenario = opening.map(|opening| {
        let cast = opening.clone();
        Scenario { source, file, opening, cast, control, rounds, saved, glossary, lexicon }
    });
    (scenario, checker.problems)
}

impl Checker {
    /// With the sides and things met so far.
    fn setting(&self, rules: HouseRules, dark: bool, recast: bool) -> Arc<Setting> {
        let (sides, things) = (self.sides.clone(), self.things.clone());
        Arc::new(Setting { rules, sides, things, dark, recast })
    }

    fn report(&mut self, place: Trail, fault: Fault) {
        match self.problems.len() {
            ..MOST_PROBLEMS => self.problems.push(fault.at(place)),
            MOST_PROBLEMS => self
                .problems
                .push(Problem { place: Place::File, fault: Fault::TooMany(MOST_PROBLEMS) }),
            _ => {}
        }
    }

    fn has_given_up(&self) -> bool {
        self.problems.len() > MOST_PROBLEMS
    }

    /// For a fault that is dear to make, as one is that searches for the nearest name.
    fn report_with(&mut self, place: Trail, fault: impl FnOnce(&Self) -> Fault) {
        if !self.has_given_up() {
            self.report(place, fault(self));
        }
    }

    fn between(&mut self, found: i64, least: i64, most: i64, place: impl FnOnce() -> Trail) -> i32 {
        if !(least..=most).contains(&found) {
            self.report(place(), Fault::NotBetween { found, least, most });
        }
        found.clamp(least, most) as i32
    }

    /// A number from `least` up to a limit of the format.
    fn limited(&mut self, found: i64, least: i64, limit: Limit, place: Trail) -> i32 {
        let most = limit.most() as i64;
        if found > most {
            self.report(place, Fault::OverLimit(limit));
            return most as i32;
        }
        self.between(found, least, most, || place)
    }

    fn figure(&mut self, found: i64, place: Trail) -> i32 {
        self.limited(found, 0, Limit::Figure, place)
    }

    fn dice(&mut self, text: &str, place: Trail) -> Dice {
        text.parse().unwrap_or_else(|error| {
            self.report(place, Fault::BadDice(text.to_owned(), error));
            Dice::new(1, 1)
        })
    }

    fn label(&mut self, text: &str, place: Trail) {
        if text.trim().is_empty() {
            self.report(place, Fault::BlankName);
        } else if text.chars().count() > Limit::NameLength.most() {
            self.report(place, Fault::OverLimit(Limit::NameLength));
        }
    }

    /// The one name for all spellings of a thing, a power or a skill.
    fn name(&mut self, spelling: &str, place: Trail) -> Name {
        self.label(spelling, place);
        let spelling = ARMOURY.english(spelling).unwrap_or(spelling);
        self.names.entry(fold(spelling)).or_insert_with(|| spelling.into()).clone()
    }

    fn no_repeats<K: ToString>(&mut self, keys: impl IntoIterator<Item = K>, place: &Trail) {
        let mut seen = HashSet::new();
        for (index, key) in keys.into_iter().enumerate() {
            if let Some(repeat) = seen.replace(key.to_string()) {
                self.report(place.key(index), Fault::GivenTwice(repeat));
            }
        }
    }

    fn side(&mut self, name: &str, place: Trail) -> Option<SideId> {
        let found = self.sides.iter().position(|side| side == name);
        if found.is_none() {
            self.report_with(place, |it| {
                Fault::unknown(Kind::Side, name, it.sides.iter().map(String::as_str))
            });
        }
        found.map(SideId)
    }

    fn rules(&mut self, settings: &RuleSettings) -> HouseRules {
        let place = Trail::top("rules");
        self.no_repeats(settings.iter().map(|(name, _)| name), &place);
        let mut rules = HouseRules::default();
        for (index, (name, value)) in settings.iter().enumerate() {
            if !self.has_given_up()
                && let Err(fault) = set_rule(&mut rules, name, value)
            {
                let unknown = matches!(fault, Fault::Unknown { .. });
                self.report(if unknown { place.key(index) } else { place.nth(index) }, fault);
            }
        }
        rules
    }

    fn control(&mut self, named: &Pairs<String, Controller>) -> Vec<Controller> {
        let place = Trail::top("control");
        self.no_repeats(named.iter().map(|(side, _)| side), &place);
        let by_default = |side| if side == 0 { Controller::Human } else { Controller::Tactical };
        let mut control: Vec<_> = (0..self.sides.len()).map(by_default).collect();
        for (index, (name, controller)) in named.iter().enumerate() {
            if let Some(side) = self.side(name, place.key(index)) {
                control[side.0] = *controller;
            }
        }
        control
    }

    fn glossary(&mut self, file: &ScenarioFile) -> Glossary {
        if file.name.as_ref().is_some_and(|name| name.chars().count() > Limit::NameLength.most()) {
            self.report(Trail::top("name"), Fault::OverLimit(Limit::NameLength));
        }
        let place = Trail::top("translations");
        self.no_repeats(file.translations.iter().map(|(tag, _)| tag), &place);
        let original = Texts {
            title: file.name.clone(),
            briefing: file.description.clone(),
            ..Texts::default()
        };
        let mut translations = BTreeMap::new();
        for (index, (tag, texts)) in file.translations.iter().enumerate() {
            self.no_repeats(
                texts.words.iter().map(|(word, _)| word),
                &place.nth(index).field("words"),
            );
            let Some(language) = Language::from_tag(tag) else {
                self.report_with(place.key(index), |_| {
                    Fault::unknown(Kind::Language, tag, Language::ALL.map(Language::tag))
                });
                continue;
            };
            let words = texts.words.iter().cloned().collect();
            translations.insert(
                language,
                Texts { title: texts.name.clone(), briefing: texts.description.clone(), words },
            );
        }
        let weapons = file.fighters.iter().flat_map(|fighter| &fighter.weapons);
        let things = weapons.map(|weapon| (&weapon.name, weapon.gender));
        let things = things.chain(file.items.iter().map(|item| (&item.name, item.gender)));
        let genders = things.filter_map(|(name, gender)| gender.map(|gender| (fold(name), gender)));
        Glossary { original, translations, genders: genders.collect() }
    }
}

/// Sets one house rule from the text of a file or a flag.
pub fn set_rule(rules: &mut HouseRules, name: &str, value: &str) -> Result<(), Fault> {
    let rule = name
        .parse()
        .map_err(|_| Fault::unknown(Kind::Rule, name, RuleName::VARIANTS.iter().copied()))?;
    rules.set(rule, value).map_err(|wanted| Fault::BadRule {
        rule: name.to_owned(),
        found: value.to_owned(),
        wanted,
    })
}
