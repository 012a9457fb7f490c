//! What a battle leaves the band with.

use super::{Journey, Leg, MOST_BAND, Member};
use crate::{
    combat::Outcome,
    rules::{Fighter, Scene},
    scenario::{ARMOURY, Scenario, file::FighterFile},
};

impl Journey {
    /// Takes in the end of the battle that has begun, and ignores any other. A defeat changes nothing
    /// but the dice.
    pub fn conclude(&mut self, scenario: &Scenario, end: &Scene, outcome: Outcome) {
        if !self.is_fighting(scenario) {
            return;
        }
        if !matches!(outcome, Outcome::Victory(side) if end.side_name(side) == self.campaign.side) {
            return self.retreat();
        }
        let chapter = self.chapter().clone();
        let joining = scenario.file.fighters.iter().filter(|it| chapter.joins.contains(&it.name));
        let mut band = std::mem::take(&mut self.band);
        band.extend(joining.map(|sheet| Member::new(sheet.clone(), 0)));
        for Member { sheet, points, .. } in band {
            let Some(fighter) = end.fighters.iter().find(|it| it.name() == sheet.name) else {
                continue;
            };
            if !fighter.health.is_alive() && !fighter.is_to_come() {
                self.fallen.push(sheet.name);
                self.vacancies += 1;
            } else if self.band.len() < MOST_BAND {
                self.baggage.copy_definitions(&sheet, &scenario.file);
                let sheet = rested(sheet, end, fighter, chapter.rest.into());
                self.band.push(Member::new(sheet, points.saturating_add(chapter.points.into())));
            }
        }
        self.baggage.copy_translations(&scenario.file);
        self.stash.extend(
            chapter.loot.iter().filter_map(|name| ARMOURY.english(name)).map(str::to_owned),
        );
        self.leg = Leg::Victory;
        self.won += 1;
        self.defeats = 0;
    }
}

/// The sheet with the wounds that a rest leaves, and without the items that were used. Weapons and
/// arrows are gathered up, and points of magic, faith and heroism come back.
fn rested(mut sheet: FighterFile, end: &Scene, fighter: &Fighter, rest: i64) -> FighterFile {
    let now = FighterFile::of(end, fighter);
    // The fallen are brought round before the rest begins.
    let wounds = now.wounds.min(i64::from(fighter.health.maximum.0) - 1);
    // Training needs final values, where a file may have given points spent.
    let trained = FighterFile::cast_entry(end, fighter).weapons;
    for (weapon, trained) in
        sheet.weapons.iter_mut().zip(trained).filter(|(it, _)| it.points != Default::default())
    {
        weapon.attack = trained.attack;
        weapon.defense = trained.defense;
        weapon.points = Default::default();
    }
    let holding = sheet.holding.clone().filter(|_| now.holding.is_some());
    let items = now.items.into_iter().chain(now.holding.filter(|_| holding.is_none())).collect();
    FighterFile {
        wounds: (wounds - rest).max(0),
        items,
        holding,
        conditions: Vec::new(),
        aiming_at: None,
        arrives: None,
        ..sheet
    }
}
