//! Validates a parsed file and builds a `Scenario` from it, collecting every problem.

mod added_fighters;
mod edited_sheet;
mod fighter;
mod goals;
mod header;
mod kit;
mod map;
mod notices;
mod powers;
mod rounds;
mod ruling;
mod state;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

pub use header::set_rule;

use super::{
    BadFile, Fault, Limit, NameKind, Place, Problem, Scenario, SourceText, ValuePath,
    armoury::ARMOURY, file::ScenarioFile,
};
use crate::{
    language::fold,
    rules::{
        BattleSetting, Battlefield, Dice, FighterId, FormatVersion, Name, Plan, Round, Scene,
        SideId, Thing,
    },
};

/// Checking stops after this many problems, since each costs a search and an excerpt.
const MAX_PROBLEMS: usize = 100;

/// Collects problems. It replaces an invalid value with a placeholder and continues.
#[derive(Default)]
struct Checker {
    problems: Vec<Problem>,
    sides: Vec<String>,
    /// A cache of the fighters that have been looked up by name.
    found: HashMap<String, FighterId>,
    things: Vec<Thing>,
    /// Every thing, power and skill of the scenario, by its folded spelling.
    names: BTreeMap<String, Name>,
}

/// A scenario's definitions and names, kept for checking rulings during play.
#[derive(Debug)]
pub struct KnownNames {
    library: powers::Library,
    names: BTreeMap<String, Name>,
}

pub fn scenario(file: ScenarioFile, source: Arc<SourceText>) -> Result<Scenario, BadFile> {
    match check_all(file, source.clone()) {
        (Some(scenario), problems) if problems.is_empty() => Ok(scenario),
        (_, problems) => Err(BadFile::new(source, problems)),
    }
}

/// Returns every problem and, if the map is usable, the scenario with placeholders for invalid
/// values.
pub fn check_all(file: ScenarioFile, source: Arc<SourceText>) -> (Option<Scenario>, Vec<Problem>) {
    let unfinished = file.rounds.last().is_some_and(|round| round.stopped.is_some());
    let counts = [
        ("fighters", file.fighters.len(), Limit::Fighters),
        ("rounds", file.rounds.len() - usize::from(unfinished), Limit::Rounds),
    ];
    if let Some(&(field, _, limit)) = counts.iter().find(|(_, count, limit)| *count > limit.max()) {
        return (None, vec![Fault::OverLimit(limit).at(ValuePath::top(field))]);
    }

    let mut checker = Checker::default();
    let newest = FormatVersion::NEWEST.number();
    checker.between(file.version.unwrap_or(1), 1, newest, || ValuePath::top("version"));
    let glossary = checker.glossary(&file);
    let rules = checker.rules(&file.rules, file.format_version());
    let map = checker.map(&file);
    let horses = checker.horses(&file.horses, map.as_ref());
    let library = checker.library(&file);
    let fighters = checker.fighters(&file.fighters, &library, map.as_ref());
    let control = checker.control(&file.control);
    let goals = checker.goals(&file, &fighters, map.as_ref());
    let deployments = checker.deployments(&file, map.as_ref());
    let steadfast = checker.steadfast(&file, &control, rules.morale);
    let mut opening = map.map(|map| Scene {
        setting: Arc::new(BattleSetting {
            rules,
            sides: checker.sides.clone(),
            steadfast,
            things: checker.things.clone(),
            dark: file.dark,
            sheets_changed: false,
        }),
        round: Round(0),
        field: Battlefield { horses, goals, ..Battlefield::bare(Arc::new(map)) },
        plans: vec![Plan::default(); fighters.len()],
        fighters: fighters.clone().into(),
    });
    let mut saved = None;
    if let Some(opening) = &mut opening {
        opening.unhorse_the_fallen();
        checker.lay_ground(&file, opening, &library);
        if let Some(state) = &file.state
            && checker.problems.is_empty()
        {
            saved = Some(checker.state(state, opening, &library));
        }
    }
    let rounds = checker.rounds(&file.rounds, fighters, saved.as_ref(), &library);

    let known_names = Arc::new(KnownNames { library, names: checker.names });
    let scenario = opening.map(|opening| {
        let scene_for_names = opening.clone();
        Scenario {
            notices: notices::notices(&file, &opening),
            source,
            file,
            opening,
            scene_for_names,
            control,
            deployments,
            rounds,
            saved,
            glossary,
            known_names,
        }
    });
    (scenario, checker.problems)
}

impl Checker {
    /// A battle's setting, with the sides and things registered since.
    fn setting(&self, before: &BattleSetting, sheets_changed: bool) -> Arc<BattleSetting> {
        let (sides, things) = (self.sides.clone(), self.things.clone());
        Arc::new(BattleSetting {
            sides,
            things,
            sheets_changed,
            steadfast: before.steadfast.clone(),
            ..*before
        })
    }

    fn report(&mut self, place: ValuePath, fault: Fault) {
        match self.problems.len() {
            ..MAX_PROBLEMS => self.problems.push(fault.at(place)),
            MAX_PROBLEMS => self
                .problems
                .push(Problem { place: Place::File, fault: Fault::TooMany(MAX_PROBLEMS) }),
            _ => {}
        }
    }

    fn has_given_up(&self) -> bool {
        self.problems.len() > MAX_PROBLEMS
    }

    /// Like `report`, for a fault that is costly to build, such as one that suggests the nearest
    /// name.
    fn report_with(&mut self, place: ValuePath, fault: impl FnOnce(&Self) -> Fault) {
        if !self.has_given_up() {
            self.report(place, fault(self));
        }
    }

    /// Reports a number outside `min..=max`, and returns it clamped.
    fn between(
        &mut self,
        found: i64,
        min: i64,
        max: i64,
        place: impl FnOnce() -> ValuePath,
    ) -> i32 {
        if !(min..=max).contains(&found) {
            self.report(place(), Fault::NotBetween { found, min, max });
        }
        found.clamp(min, max) as i32
    }

    /// Like `between`, with a limit of the format as the maximum.
    fn limited(&mut self, found: i64, min: i64, limit: Limit, place: ValuePath) -> i32 {
        let max = limit.max() as i64;
        if found > max {
            self.report(place, Fault::OverLimit(limit));
            return max as i32;
        }
        self.between(found, min, max, || place)
    }

    /// Checks an ordinary number of a sheet, which may not be negative.
    fn number(&mut self, found: i64, place: ValuePath) -> i32 {
        self.limited(found, 0, Limit::Number, place)
    }

    fn dice(&mut self, text: &str, place: ValuePath) -> Dice {
        text.parse().unwrap_or_else(|error| {
            self.report(place, Fault::BadDice(text.to_owned(), error));
            Dice::new(1, 1)
        })
    }

    /// Reports a name that is blank or too long.
    fn check_name(&mut self, text: &str, place: ValuePath) {
        if text.trim().is_empty() {
            self.report(place, Fault::BlankName);
        } else if text.chars().count() > Limit::NameLength.max() {
            self.report(place, Fault::OverLimit(Limit::NameLength));
        }
    }

    /// Registers a thing, a power or a skill, and returns the canonical name for its spelling.
    fn name(&mut self, spelling: &str, place: ValuePath) -> Name {
        self.check_name(spelling, place);
        let spelling = ARMOURY.english(spelling).unwrap_or(spelling);
        self.names.entry(fold(spelling)).or_insert_with(|| spelling.into()).clone()
    }

    fn no_repeats<K: ToString>(&mut self, keys: impl IntoIterator<Item = K>, place: &ValuePath) {
        let mut seen = HashSet::new();
        for (index, key) in keys.into_iter().enumerate() {
            if let Some(repeat) = seen.replace(key.to_string()) {
                self.report(place.key(index), Fault::GivenTwice(repeat));
            }
        }
    }

    fn side(&mut self, name: &str, place: ValuePath) -> Option<SideId> {
        let found = self.sides.iter().position(|side| side == name);
        if found.is_none() {
            self.report_with(place, |it| {
                Fault::unknown(NameKind::Side, name, it.sides.iter().map(String::as_str))
            });
        }
        found.map(SideId)
    }
}
