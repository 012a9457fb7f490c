//! One band's way through a campaign, and the file that keeps it.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Campaign, Member,
    file::{CampaignFile, ChapterFile},
};
use crate::{
    board::Area,
    rules::{FormatVersion, Seed},
    scenario::{
        ARMOURY, BadFile, Controller, Fault, NameKind, Problem, Scenario, SourceText, ValuePath,
        file::{FighterFile, ScenarioFile},
        write,
    },
};

pub const LEAST_BAND: usize = 3;
pub const MOST_BAND: usize = 6;

/// Where the band is, with respect to its chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leg {
    /// Its battle is yet to be fought, or to be fought again.
    Camp,
    /// Its battle has begun, so the band can no longer be changed.
    Battle,
    /// Its battle is won. A road is to be chosen, unless there is none and the campaign is over.
    Victory,
}

/// The save holds the whole campaign, so that it needs no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Journey", deny_unknown_fields)]
pub struct Journey {
    version: i64,
    seed: Seed,
    /// Whether undo may go back past dice that have been seen.
    pub free_undo: bool,
    pub(super) chapter: usize,
    pub leg: Leg,
    /// The battles begun so far, each of which has its own dice.
    pub(super) attempts: u64,
    /// The chapters won, and the defeats in this one.
    pub won: usize,
    pub defeats: usize,
    pub band: Vec<Member>,
    pub fallen: Vec<String>,
    /// The places that deaths have opened for a new fighter.
    pub(super) vacancies: usize,
    /// Loot that nobody carries yet.
    pub stash: Vec<String>,
    /// The powers, items and translations that the band has brought from earlier battles.
    pub(super) baggage: ScenarioFile,
    pub(super) campaign: Arc<CampaignFile>,
}

impl Journey {
    pub fn begin(campaign: &Campaign, seed: Seed, free_undo: bool) -> Self {
        Self {
            version: FormatVersion::NEWEST.number(),
            seed,
            free_undo,
            chapter: 0,
            leg: Leg::Camp,
            attempts: 0,
            won: 0,
            defeats: 0,
            band: Vec::new(),
            fallen: Vec::new(),
            vacancies: 0,
            stash: Vec::new(),
            baggage: ScenarioFile::default(),
            campaign: campaign.0.clone(),
        }
    }

    /// Reads a save, and checks that its next battle can be played.
    pub fn open(path: &Path) -> Result<Self, BadFile> {
        let source = SourceText::read(path)?;
        let checked = source.parse().map_err(|problem| vec![problem]).and_then(Self::check);
        checked.map_err(|problems| BadFile::new(source.into(), problems))
    }

    fn check(self) -> Result<Self, Vec<Problem>> {
        Campaign::check(CampaignFile::clone(&self.campaign))?;
        if self.chapter >= self.campaign.chapters.len() {
            let fault = Fault::unknown(NameKind::LaterChapter, &self.chapter.to_string(), []);
            return Err(vec![fault.at(ValuePath::top("chapter"))]);
        }
        if self.leg != Leg::Victory {
            self.battle().map_err(|bad| bad.problems)?;
        }
        Ok(self)
    }

    pub fn text(&self) -> Option<String> {
        write::text(self)
    }

    pub fn campaign(&self) -> Campaign {
        Campaign(self.campaign.clone())
    }

    pub fn chapter(&self) -> &ChapterFile {
        &self.campaign.chapters[self.chapter]
    }

    /// The player's side.
    pub fn side(&self) -> &str {
        &self.campaign.side
    }

    pub fn is_won(&self) -> bool {
        self.leg == Leg::Victory && self.chapter().next.is_empty()
    }

    pub fn take_road(&mut self, road: usize) {
        let next =
            self.chapter().next.get(road).and_then(|road| self.campaign().index_of(&road.to));
        if let Some(next) = next.filter(|_| self.leg == Leg::Victory) {
            self.chapter = next;
            self.leg = Leg::Camp;
        }
    }

    /// Whether it is too small to march. The first battle brings its own fighters.
    pub fn is_short_handed(&self) -> bool {
        self.won > 0 && self.band.len() < LEAST_BAND
    }

    pub fn can_enlist(&self) -> bool {
        self.leg == Leg::Camp
            && self.band.len() < MOST_BAND
            && (self.vacancies > 0 || self.is_short_handed())
    }

    /// Whether a newcomer could have this name, which nobody in the campaign has had or will have.
    pub fn is_free_name(&self, name: &str) -> bool {
        let in_battles = self.campaign.chapters.iter().flat_map(|it| &it.battle.fighters);
        let mut names = in_battles
            .chain(self.band.iter().map(|it| &it.sheet))
            .map(|it| &it.name)
            .chain(&self.fallen);
        !name.trim().is_empty() && names.all(|it| it != name)
    }

    pub fn enlist(&mut self, newcomer: Member) {
        if self.can_enlist() && self.is_free_name(&newcomer.sheet.name) {
            self.vacancies = self.vacancies.saturating_sub(1);
            self.band.push(newcomer);
        }
    }

    /// Hands a thing from the stash to one of the band. Armour that it wore goes into the stash.
    pub fn give(&mut self, thing: usize, member: usize) {
        let Some(Member { sheet, .. }) =
            self.band.get_mut(member).filter(|_| thing < self.stash.len())
        else {
            return;
        };
        let name = self.stash.remove(thing);
        if ARMOURY.armor(&name).is_some() {
            sheet.ip = None;
            self.stash.extend(sheet.armor.replace(name));
        } else {
            sheet.items.push(name);
        }
    }

    /// Puts an item of the armoury's back in the stash.
    pub fn take_back(&mut self, member: usize, item: usize) {
        if let Some(Member { sheet, .. }) = self.band.get_mut(member)
            && sheet.items.get(item).is_some_and(|name| ARMOURY.english(name).is_some())
        {
            self.stash.push(sheet.items.remove(item));
        }
    }

    /// Begins the chapter's battle, with new dice.
    pub fn march(&mut self) {
        if self.leg == Leg::Camp && !self.is_short_handed() {
            self.attempts = self.attempts.wrapping_add(1);
            self.leg = Leg::Battle;
        }
    }

    /// Gives up the battle that has begun, which counts as a defeat.
    pub fn retreat(&mut self) {
        if self.leg == Leg::Battle {
            self.leg = Leg::Camp;
            self.defeats += 1;
        }
    }

    /// Whether a scenario is the battle that has begun, or a save of it.
    pub fn is_fighting(&self, scenario: &Scenario) -> bool {
        self.leg == Leg::Battle
            && scenario.file.narration.campaign
            && scenario.seed() == self.battle_seed()
    }

    /// The seed of the battle that has begun.
    pub fn battle_seed(&self) -> Seed {
        Seed(self.seed.0.rotate_left(20).wrapping_add(self.attempts))
    }

    /// A scenario that shows the band as it stands: the battle to come, or the ground just won.
    pub fn staged(&self) -> Option<Scenario> {
        let mut file = self.chapter().battle.clone().set_up();
        if self.leg == Leg::Victory {
            let (first, last) = file.check_draft().0?.opening.field.map.area().corners();
            file.fighters.clear();
            file.update_references(&[]);
            file.deploy.set(self.side().to_owned(), (first, last));
        }
        self.with_band(file).check_draft().0
    }

    /// The chapter's battle, with the band deployed in it.
    pub fn battle(&self) -> Result<Scenario, BadFile> {
        Scenario::from_file("campaign", self.with_band(self.chapter().battle.clone().set_up()))
    }

    fn with_band(&self, mut file: ScenarioFile) -> ScenarioFile {
        let side = &self.campaign.side;
        let own = file.fighters.len();
        let area = file
            .deploy
            .iter()
            .find(|(deployed, _)| deployed == side)
            .map(|&(_, (a, b))| Area::between(a, b));
        let enemy =
            file.fighters.iter().find(|it| it.side != *side).map(|it| it.at).unwrap_or_default();
        if let Some((area, draft)) = area.zip(file.check_draft().0) {
            let is_hidden = file.fighters.iter().any(|it| {
                it.side == *side && it.conditions.contains(&crate::rules::Condition::Hidden)
            });
            for Member { sheet, .. } in &self.band {
                let conditions =
                    is_hidden.then_some(crate::rules::Condition::Hidden).into_iter().collect();
                file.copy_definitions(sheet, &self.baggage);
                file.deploy_fighter(
                    FighterFile { side: side.clone(), conditions, ..sheet.clone() },
                    area,
                    enemy,
                    &draft.opening.field.map,
                );
            }
            file.fighters.rotate_left(own);
        }
        file.copy_translations(&self.baggage);
        file.control.set(side.clone(), Controller::Human);
        file.seed = Some(self.battle_seed());
        file.narration.campaign = true;
        file.narration.dice_are_final = !self.free_undo;
        file
    }
}
