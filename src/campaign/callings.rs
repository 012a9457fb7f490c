//! What a new fighter starts from: a stock fighter's body and gear, with no skill yet.

use super::Member;
use crate::{
    language::Language,
    scenario::{bestiary, file::FighterFile},
};

pub const NEWCOMER_POINTS: i64 = 90;
const CALLINGS: [&str; 7] =
    ["Swordsman", "Shieldbearer", "Guard", "Blacksmith", "Archer", "Thief", "Priestess"];

/// Each is named after its calling, until it is given a name.
pub fn callings(language: Language) -> Vec<Member> {
    let untrained = |mut sheet: FighterFile| {
        for weapon in &mut sheet.weapons {
            weapon.attack = None;
            weapon.defense = None;
        }
        let shield =
            sheet.shield.map(|_| sheet.dex.unwrap_or(crate::scenario::file::DEFAULT_ATTRIBUTE));
        let sheet = FighterFile {
            shield,
            dodge: None,
            first_aid: None,
            article: false,
            side: String::new(),
            ..sheet
        };
        Member::new(sheet, NEWCOMER_POINTS)
    };
    CALLINGS
        .into_iter()
        .filter_map(bestiary::find)
        .flat_map(|stock| stock.copies(1, language))
        .map(untrained)
        .collect()
}
