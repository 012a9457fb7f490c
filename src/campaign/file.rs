//! A campaign's file, field for field. Nothing here has been checked.

use serde::{Deserialize, Serialize};

use crate::{
    language::{Language, printable},
    scenario::file::{Pairs, ScenarioFile},
};

/// One text, by the tag of each language that it is written in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Wording(pub Pairs<String, String>);

impl Wording {
    /// In that language, or else in the first.
    pub fn text(&self, language: Language) -> String {
        let wanted = self.0.iter().find(|(tag, _)| Language::from_tag(tag) == Some(language));
        wanted.or(self.0.first()).map(|(_, text)| printable(text)).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
pub struct CampaignFile {
    pub version: i64,
    pub name: Wording,
    #[serde(default)]
    pub description: Wording,
    /// The player's, in every battle.
    pub side: String,
    /// It begins with the first.
    pub chapters: Vec<ChapterFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
pub struct ChapterFile {
    pub id: String,
    /// Told before the battle.
    #[serde(default)]
    pub story: Wording,
    pub battle: ScenarioFile,
    /// The battle's own fighters who stay with the band, if they live.
    #[serde(default)]
    pub joins: Vec<String>,
    /// Told after a victory.
    #[serde(default)]
    pub after: Wording,
    /// Skill points for each of the band.
    #[serde(default)]
    pub points: u32,
    /// The hit points that each regains before the next battle.
    #[serde(default)]
    pub rest: u32,
    /// Items and armour from the armoury.
    #[serde(default)]
    pub loot: Vec<String>,
    /// With none, the campaign is won.
    #[serde(default)]
    pub next: Vec<RoadFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Road", deny_unknown_fields)]
pub struct RoadFile {
    pub to: String,
    /// What the player is offered, where there are several.
    #[serde(default)]
    pub choice: Wording,
}
