//! Who fights: the player's party, and a host of enemies whose strength can be turned.

use std::sync::LazyLock;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::{Random, Site};
use crate::{
    language::{Gender, Term},
    scenario::{bestiary, file::FighterFile},
};

static FORCES: LazyLock<Forces> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/skirmish.ron")).expect("the built-in forces parse")
});

#[derive(Deserialize)]
struct Forces {
    party: Vec<Vec<String>>,
    women: Vec<String>,
    men: Vec<String>,
    escorted: String,
    hosts: Vec<Host>,
}

#[derive(Deserialize)]
pub struct Host {
    pub kind: HostKind,
    sites: Vec<Site>,
    leaders: Vec<String>,
    ranks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HostKind {
    Bandits,
    Pirates,
    Deserters,
    Goblins,
    Undead,
    Beasts,
}

impl Term for HostKind {
    const FAMILY: &'static str = "host";
}

/// How strong the enemy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// With the leader.
    pub count: usize,
    /// Added to each skill, and as a percentage to the hit points.
    pub edge: i32,
}

fn stock(kind: &str) -> FighterFile {
    let sheet = bestiary::find(kind).map(|stock| stock.sheet().clone()).unwrap_or_default();
    FighterFile { like: Some(kind.to_owned()), ..sheet }
}

/// Fighters with names of their own, for the places after those that are `taken`.
pub fn party(taken: &[FighterFile], size: usize, random: &mut Random) -> Vec<FighterFile> {
    let mut names = [&FORCES.women, &FORCES.men].map(|names| {
        let mut free: Vec<_> =
            names.iter().filter(|&name| taken.iter().all(|it| it.name != *name)).collect();
        free.shuffle(random);
        free
    });
    let places = FORCES.party.iter().cycle().take(size).skip(taken.len());
    let member = |kinds: &Vec<String>| {
        let sheet = stock(kinds.choose(random)?);
        let name = names[usize::from(sheet.gender == Some(Gender::Masculine))].pop()?.clone();
        Some(FighterFile { name, article: false, ..sheet })
    };
    places.filter_map(member).collect()
}

/// One who is to be brought through, and too stout to outrun anybody.
pub fn escorted() -> FighterFile {
    FighterFile { con: Some(4), agi: Some(8), hp: Some(14), ..stock(&FORCES.escorted) }
}

impl Host {
    pub fn at(site: Site, random: &mut Random) -> &'static Self {
        let found: Vec<_> = FORCES.hosts.iter().filter(|host| host.sites.contains(&site)).collect();
        found.choose(random).copied().unwrap_or(&FORCES.hosts[0])
    }

    /// The leader first, and the others numbered by kind.
    pub fn muster(&self, party: usize, Strength { count, edge }: Strength) -> Vec<FighterFile> {
        let leader = &self.leaders[(party / 2).min(self.leaders.len() - 1)];
        let kinds: Vec<_> =
            [leader].into_iter().chain(self.ranks.iter().cycle()).take(count).collect();
        let fighter = |(index, &kind): (usize, &&String)| {
            let mut sheet = with_edge(stock(kind), edge);
            let alike = |list: &[&String]| list.iter().filter(|&&it| it == kind).count();
            if alike(&kinds) > 1 {
                sheet.name = format!("{kind} {}", alike(&kinds[..=index]));
            }
            sheet
        };
        kinds.iter().enumerate().map(fighter).collect()
    }
}

fn with_edge(mut sheet: FighterFile, edge: i32) -> FighterFile {
    const LEAST_SKILL: i64 = 10;
    let edge = i64::from(edge);
    let weapons =
        sheet.weapons.iter_mut().flat_map(|weapon| [&mut weapon.attack, &mut weapon.defense]);
    let skills = weapons.chain([&mut sheet.shield, &mut sheet.dodge]).flatten();
    for skill in skills.filter(|skill| **skill > 0) {
        *skill = (*skill + edge).max(LEAST_SKILL);
    }
    sheet.hp = sheet.hp.map(|hp| ((hp * (100 + edge) + 50) / 100).max(1));
    sheet
}
