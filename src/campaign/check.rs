//! Reads a campaign, and checks it with each of its battles.

use std::{collections::HashSet, path::Path, sync::Arc};

use super::{
    MOST_BAND,
    file::{CampaignFile, ChapterFile, Wording},
};
use crate::{
    board::Area,
    language::Language,
    rules::FormatVersion,
    scenario::{
        ARMOURY, BadFile, Fault, Limit, NameKind, Place, Problem, SourceText, ValuePath,
        file::{FighterFile, ScenarioFile},
    },
};

/// A campaign whose every battle can be played by any band.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign(pub(super) Arc<CampaignFile>);

impl Campaign {
    pub fn bundled() -> Self {
        let source = SourceText::from_text("campaign", include_str!("../../assets/campaign.ron"));
        Self::from_source(source).expect("the built-in campaign is sound")
    }

    /// Whether a file is meant as a campaign, and not as a scenario.
    pub fn is_at(path: &Path) -> bool {
        SourceText::read(path).is_ok_and(|source| source.has_field("chapters"))
    }

    pub fn open(path: &Path) -> Result<Self, BadFile> {
        Self::from_source(SourceText::read(path)?)
    }

    pub(super) fn from_source(source: SourceText) -> Result<Self, BadFile> {
        let checked = source.parse().map_err(|problem| vec![problem]).and_then(Self::check);
        checked.map_err(|problems| BadFile::new(source.into(), problems))
    }

    pub(super) fn check(mut file: CampaignFile) -> Result<Self, Vec<Problem>> {
        let list = ValuePath::top("chapters");
        match file.chapters.len() {
            0 => return Err(vec![Fault::NoChapters.at(list)]),
            count if count > Limit::Chapters.max() => {
                return Err(vec![Fault::OverLimit(Limit::Chapters).at(list)]);
            }
            _ => {}
        }
        for chapter in &mut file.chapters {
            chapter.battle.version.get_or_insert(file.version);
            chapter.battle.settle_likes();
        }
        let mut problems = Vec::new();
        let newest = FormatVersion::NEWEST.number();
        if file.version != newest {
            problems.push(
                Fault::NotBetween { found: file.version, min: newest, max: newest }
                    .at(ValuePath::top("version")),
            );
        }
        problems.extend(wording(&file.name, &ValuePath::top("name")));
        problems.extend(wording(&file.description, &ValuePath::top("description")));
        for index in 0..file.chapters.len() {
            ChapterCheck { file: &file, index, place: list.nth(index), problems: &mut problems }
                .run();
        }
        if problems.is_empty() { Ok(Self(file.into())) } else { Err(problems) }
    }

    pub fn name(&self, language: Language) -> String {
        self.0.name.text(language)
    }

    pub fn description(&self, language: Language) -> String {
        self.0.description.text(language)
    }

    pub fn chapters(&self) -> &[ChapterFile] {
        &self.0.chapters
    }

    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.chapters().iter().position(|chapter| chapter.id == id)
    }
}

fn wording(text: &Wording, place: &ValuePath) -> Vec<Problem> {
    let unknown =
        text.0.iter().enumerate().filter(|(_, (tag, _))| Language::from_tag(tag).is_none());
    let problem = |(index, (tag, _)): (usize, &(String, String))| {
        Fault::unknown(NameKind::Language, tag, Language::ALL.map(Language::tag))
            .at(place.key(index))
    };
    unknown.map(problem).collect()
}

struct ChapterCheck<'a> {
    file: &'a CampaignFile,
    index: usize,
    place: ValuePath,
    problems: &'a mut Vec<Problem>,
}

impl ChapterCheck<'_> {
    fn report(&mut self, fault: Fault, place: ValuePath) {
        self.problems.push(fault.at(place));
    }

    fn run(mut self) {
        let (chapter, place) = (&self.file.chapters[self.index], self.place.clone());
        if self.file.chapters[..self.index].iter().any(|earlier| earlier.id == chapter.id) {
            self.report(Fault::GivenTwice(chapter.id.clone()), place.field("id"));
        }
        self.problems.extend(wording(&chapter.story, &place.field("story")));
        self.problems.extend(wording(&chapter.after, &place.field("after")));
        for (field, value) in [("points", chapter.points), ("rest", chapter.rest)] {
            if value as usize > Limit::Number.max() {
                self.report(Fault::OverLimit(Limit::Number), place.field(field));
            }
        }
        self.battle(&chapter.battle);
        self.recruits(chapter);
        for (index, name) in chapter.loot.iter().enumerate() {
            let known = || {
                ARMOURY
                    .items
                    .iter()
                    .map(|it| it.name.as_str())
                    .chain(ARMOURY.armor.iter().map(|it| it.name.as_str()))
            };
            if ARMOURY.english(name).is_none_or(|name| known().all(|it| it != name)) {
                self.report(
                    Fault::unknown(NameKind::Item, name, known()),
                    place.field("loot").nth(index),
                );
            }
        }
        self.roads(chapter);
    }

    /// It is checked with a stand-in for the band, which the first battle lists itself.
    fn battle(&mut self, battle: &ScenarioFile) {
        let (side, place) = (&self.file.side, self.place.field("battle"));
        let mut staged = battle.clone().set_up();
        let area = battle
            .deploy
            .iter()
            .find(|(deployed, _)| deployed == side)
            .map(|&(_, (a, b))| Area::between(a, b));
        let map = battle.check_draft().0.map(|it| it.opening.field.map.clone());
        if let Some(map) = map.filter(|_| self.index > 0) {
            let is_free = |cell| {
                area.is_some_and(|it| it.contains(cell))
                    && battle.fighters.iter().all(|it| it.at != cell)
            };
            let free: Vec<_> =
                map.cells().filter(|&cell| map.is_walkable(cell) && is_free(cell)).collect();
            if free.len() < MOST_BAND {
                return self.report(
                    Fault::NoRoomToDeploy { side: side.clone(), cells: MOST_BAND },
                    place.field("deploy"),
                );
            }
            staged.add_fighter(
                FighterFile {
                    name: side.clone(),
                    side: side.clone(),
                    at: free[0],
                    ..FighterFile::default()
                },
                &map,
            );
        }
        let inside = |problem: Problem| match problem.place {
            Place::Value(path) => problem.fault.at(place.joined(&path)),
            Place::File | Place::Text(_) => problem.fault.at(place.clone()),
        };
        self.problems.extend(staged.check_draft().1.into_iter().map(inside));
    }

    fn recruits(&mut self, chapter: &ChapterFile) {
        let place = self.place.field("joins");
        let ours = || {
            chapter
                .battle
                .fighters
                .iter()
                .filter(|it| it.side == self.file.side)
                .map(|it| it.name.as_str())
        };
        let earlier: HashSet<_> =
            self.file.chapters[..self.index].iter().flat_map(|it| &it.joins).collect();
        let mut problems = Vec::new();
        if self.index == 0 && chapter.joins.is_empty() {
            problems.push(Fault::MissingField("joins").at(self.place.clone()));
        }
        for (index, name) in chapter.joins.iter().enumerate() {
            if ours().all(|it| it != name) {
                problems.push(Fault::unknown(NameKind::Fighter, name, ours()).at(place.nth(index)));
            }
        }
        // The band is known by its names in every later battle.
        for (index, fighter) in chapter.battle.fighters.iter().enumerate() {
            if earlier.contains(&fighter.name) {
                let place = self.place.field("battle").field("fighters").nth(index).field("name");
                problems.push(Fault::RepeatedName(fighter.name.clone()).at(place));
            }
        }
        self.problems.extend(problems);
    }

    /// A road leads only to a later chapter, so every campaign ends.
    fn roads(&mut self, chapter: &ChapterFile) {
        let later = || self.file.chapters[self.index + 1..].iter().map(|it| it.id.as_str());
        for (index, road) in chapter.next.iter().enumerate() {
            let place = self.place.field("next").nth(index);
            self.problems.extend(wording(&road.choice, &place.field("choice")));
            if later().all(|id| id != road.to) {
                self.problems.push(
                    Fault::unknown(NameKind::LaterChapter, &road.to, later()).at(place.field("to")),
                );
            }
            if chapter.next.len() > 1 && road.choice.0.is_empty() {
                self.problems.push(Fault::MissingField("choice").at(place));
            }
        }
    }
}
