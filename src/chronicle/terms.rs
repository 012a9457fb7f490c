//! The closed sets of values that each have a word in the catalogues.

use crate::{
    board::{Facing, Terrain},
    language::Term,
    rules::{
        Attribute, FighterState, Look, Modified, OrderKind, damage::DamageKind, defense::Means,
        odds::Reason, trial::Difficulty,
    },
    scenario::{Controller, Kind, Limit, Token},
};

macro_rules! terms {
    ($($set:ty => $family:literal,)+) => {
        $(impl Term for $set {
            const FAMILY: &'static str = $family;
        })+

        #[test]
        fn every_value_has_a_word_in_every_language() {
            use strum::IntoEnumIterator;
            for language in crate::language::Language::ALL {
                $(for value in <$set>::iter() {
                    assert!(!language.term(value).starts_with(concat!($family, "-")), "{value:?}");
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
    Kind => "kind",
    Limit => "limit",
    Look => "look",
 Means => "means",
    Modified => "modified",
    OrderKind => "order",
    Reason => "reason",
    Terrain => "terrain",
    Token => "token",
}
