//! Lets `Tactical` play a campaign through, to tell how hard it is.

use rayon::prelude::*;

use super::{Campaign, Journey, Leg, callings};
use crate::{
    lab::batch::Progress,
    language::Language,
    play,
    rules::Seed,
    scenario::{ARMOURY, BadFile},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CampaignReport {
    pub runs: u32,
    /// The runs that reached the end with no defeat.
    pub finished: u32,
    /// Indexed by chapter.
    pub chapters: Vec<ChapterTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChapterTotals {
    pub played: u32,
    pub won: u32,
    pub rounds: u32,
    /// Of the band, in the battles that were won.
    pub deaths: u32,
}

/// Each run ends at its first defeat, and takes the roads in turn.
pub fn play_many(
    campaign: &Campaign,
    runs: u32,
    seed: Seed,
    progress: &Progress,
) -> Result<CampaignReport, BadFile> {
    let empty = || CampaignReport {
        chapters: vec![ChapterTotals::default(); campaign.chapters().len()],
        ..CampaignReport::default()
    };
    progress.expect_more(runs.into());
    let play = |mut report: CampaignReport, run: u32| {
        if !progress.is_cancelled() {
            let journey = Journey::begin(
                campaign,
                Seed(seed.0.rotate_left(24).wrapping_add(run.into())),
                false,
            );
            play_one(journey, run as usize, &mut report)?;
            progress.count_run();
        }
        Ok(report)
    };
    (0..runs).into_par_iter().try_fold(empty, play).try_reduce(empty, |a, b| Ok(a.merged(&b)))
}

fn play_one(
    mut journey: Journey,
    mut roads: usize,
    report: &mut CampaignReport,
) -> Result<(), BadFile> {
    report.runs += 1;
    loop {
        journey.prepare_plainly();
        journey.march();
        let scenario = journey.battle()?;
        let mut battle = scenario.battle();
        play::play_out(&mut battle, &scenario.control, None);
        let (totals, fallen) = (&mut report.chapters[journey.chapter], journey.fallen.len());
        if let Some(outcome) = battle.outcome() {
            journey.conclude(&scenario, battle.scene(), outcome);
        }
        totals.played += 1;
        totals.rounds += battle.scene().round.0.unsigned_abs();
        if journey.leg != Leg::Victory {
            return Ok(());
        }
        totals.won += 1;
        totals.deaths += (journey.fallen.len() - fallen) as u32;
        if journey.is_won() {
            report.finished += 1;
            return Ok(());
        }
        let choices = journey.chapter().next.len();
        journey.take_road(roads % choices);
        roads /= choices;
    }
}

impl Journey {
    /// Fills every vacancy, hands out the loot, and spends all points.
    pub fn prepare_plainly(&mut self) {
        let callings = callings(Language::English);
        for (number, mut newcomer) in
            (self.fallen.len()..).zip(callings.into_iter().cycle().take(4 * super::MOST_BAND))
        {
            newcomer.sheet.name = format!("{} {number}", newcomer.sheet.name);
            self.enlist(newcomer);
        }
        self.share_loot();
        self.band.iter_mut().for_each(super::Member::spend_plainly);
    }

    /// Armour goes to the first whom it protects better, and an item to whoever has fewest.
    pub fn share_loot(&mut self) {
        for thing in (0..self.stash.len()).rev() {
            if let Some(member) = self.taker_of(&self.stash[thing]) {
                self.give(thing, member);
            }
        }
    }

    /// Armour that is no better than anyone's does not count.
    pub fn has_useful_loot(&self) -> bool {
        self.stash.iter().any(|loot| self.taker_of(loot).is_some())
    }

    fn taker_of(&self, loot: &str) -> Option<usize> {
        let ip = |name: &str| ARMOURY.armor(name).map(|armor| armor.ip);
        let mut sheets = self.band.iter().map(|it| &it.sheet).enumerate();
        let taker = match ip(loot) {
            Some(new) => {
                sheets.find(|(_, it)| it.armor.as_deref().is_some_and(|old| ip(old) < Some(new)))
            }
            None => sheets.min_by_key(|(_, it)| it.items.len()),
        };
        taker.map(|(member, _)| member)
    }
}

impl CampaignReport {
    fn merged(mut self, other: &Self) -> Self {
        self.runs += other.runs;
        self.finished += other.finished;
        for (ours, theirs) in self.chapters.iter_mut().zip(&other.chapters) {
            ours.played += theirs.played;
            ours.won += theirs.won;
            ours.rounds += theirs.rounds;
            ours.deaths += theirs.deaths;
        }
        self
    }
}
