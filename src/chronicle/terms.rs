//! The closed sets of values that each have a word in the catalogues.

use crate::{
    board::{Facing, Terrain},
    language::Term,
    rules::{
        Attribute, FighterState, Figure, Immunity, OrderKind, Stat, WeaponLook, damage::DamageKind,
        defense::DefenseKind, odds::Reason, skill_test::Difficulty,
    },
    scenario::{Controller, ExpectedToken, IdleField, Limit, NameKind},
};

macro_rules! terms {
    ($($set:ty => $family:literal,)+) => {
        $(impl Term for $set {
            const FAMILY: &'static str = $family;
        })+

        #[test]
        fn every_value_has_a_word_in_every_language() {
            use strum::IntoEnumIterator;
            let scenario = crate::scenario::Scenario::open("first-fight").expect("a bundled battle");
            for language in crate::language::Language::ALL {
                let voice = super::Voice::new(&scenario, language);
                $(for value in <$set>::iter() {
                    assert!(!voice.term(value).starts_with(concat!($family, "-")), "{value:?}");
                })+
            }
        }
    };
}

terms! {
    Attribute => "attribute",
    Controller => "player",
    DamageKind => "damage",
    Difficulty => "difficulty",
    Facing => "facing",
    FighterState => "state",
    Figure => "body",
    IdleField => "idle",
    Immunity => "immunity",
    NameKind => "kind",
    Limit => "limit",
    WeaponLook => "look",
    DefenseKind => "means",
    Stat => "modified",
    OrderKind => "order",
    Reason => "reason",
    Terrain => "terrain",
    ExpectedToken => "token",
}
