//! A fighter and its weapons, as a file gives them.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{ActiveEffectFile, MountFile, Pairs, is_default};
use crate::{
    board::{Cell, Facing},
    language::Gender,
    rules::{Attribute, Condition, Effect, Figure, Immunity, WeaponLook, damage::DamageKind},
    scenario::bestiary,
};

/// The value of an attribute that a file leaves out.
pub const DEFAULT_ATTRIBUTE: i64 = 10;

/// Declares a fighter's optional fields. Each that a file writes replaces that of the stock fighter
/// which it is `like`, even with the default value.
macro_rules! fighter_fields {
    ($($field:ident: $kind:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize)]
        #[serde(rename = "Fighter")]
        pub struct FighterFile {
            pub name: String,
            /// Parsing takes it away once it has been followed, so that a save never depends on
            /// the bestiary. If it is still there, it names nobody.
            #[serde(skip_serializing_if = "is_default")]
            pub like: Option<String>,
            pub side: String,
            pub at: Cell,
            $(#[serde(skip_serializing_if = "is_default")] pub $field: $kind,)*
        }

        #[derive(Deserialize)]
        #[serde(rename = "Fighter", deny_unknown_fields)]
        struct WrittenFighter {
            name: Option<String>,
            like: Option<String>,
            side: String,
            at: Cell,
            $(#[serde(default, deserialize_with = "written")] $field: Option<$kind>,)*
        }

        impl<'de> Deserialize<'de> for FighterFile {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let written = WrittenFighter::deserialize(deserializer)?;
                let name = written.name.or(written.like.clone()).ok_or(D::Error::missing_field("name"))?;
                let stock = written.like.as_ref().and_then(|like| bestiary::base_for(like, &name));
                let stock = stock.unwrap_or_default();
                Ok(Self {
                    name,
                    like: written.like,
                    side: written.side,
                    at: written.at,
                    $($field: written.$field.unwrap_or(stock.$field),)*
                })
            }
        }
    };
}

/// Tells a field that is written as `None` from one that is left out.
fn written<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fighter_fields! {
    facing: Facing,
    gender: Option<Gender>,
    article: bool,
    con: Option<i64>,
    str: Option<i64>,
    dex: Option<i64>,
    agi: Option<i64>,
    int: Option<i64>,
    will: Option<i64>,
    per: Option<i64>,
    cha: Option<i64>,
    level: Option<i64>,
    hp: Option<i64>,
    wounds: i64,
    armor: Option<String>,
    ip: Option<i64>,
    wards: Pairs<DamageKind, i64>,
    weapons: Vec<WeaponFile>,
    shield: Option<i64>,
    shield_stowed: bool,
    dodge: Option<i64>,
    brawl: SkillPair,
    attacks: Option<i64>,
    blind_fighting: bool,
    conditions: Vec<Condition>,
    aiming_at: Option<String>,
    first_aid: Option<i64>,
    skills: Pairs<String, i64>,
    magic: i64,
    faith: i64,
    powers: Vec<String>,
    items: Vec<String>,
    holding: Option<String>,
    horse: Option<MountFile>,
    heroic: i64,
    regenerates: i64,
    immune: Vec<Immunity>,
    lifeless: bool,
    flies: bool,
    arrives: Option<i64>,
    figure: Option<Figure>,
    known_as: Option<String>,
    effects: Vec<ActiveEffectFile>,
}

impl FighterFile {
    pub fn attribute(&self, attribute: Attribute) -> Option<i64> {
        match attribute {
            Attribute::Con => self.con,
            Attribute::Str => self.str,
            Attribute::Dex => self.dex,
            Attribute::Agi => self.agi,
            Attribute::Int => self.int,
            Attribute::Will => self.will,
            Attribute::Per => self.per,
            Attribute::Cha => self.cha,
        }
    }

    pub fn attribute_mut(&mut self, attribute: Attribute) -> &mut Option<i64> {
        match attribute {
            Attribute::Con => &mut self.con,
            Attribute::Str => &mut self.str,
            Attribute::Dex => &mut self.dex,
            Attribute::Agi => &mut self.agi,
            Attribute::Int => &mut self.int,
            Attribute::Will => &mut self.will,
            Attribute::Per => &mut self.per,
            Attribute::Cha => &mut self.cha,
        }
    }
}

record! {
    #[derive(Copy, Default)]
    SkillPair as "Skills" {} optional {
        attack: Option<i64>,
        defense: Option<i64>,
    }
}

record! {
    #[derive(Default)]
    WeaponFile as "Weapon" {
        name: String,
    } optional {
        attack: Option<i64>,
        defense: Option<i64>,
        points: SkillPair,
        damage: Option<String>,
        range: Option<(i64, i64)>,
        kind: Option<DamageKind>,
        strength: Option<bool>,
        off_hand: bool,
        stowed: bool,
        two_handed: Option<bool>,
        look: Option<WeaponLook>,
        gender: Option<Gender>,
        natural: bool,
        thrown: Option<(i64, i64)>,
        ammo: Option<i64>,
        on_hit: Option<OnHitFile>,
    }
}

record! {
    OnHitFile as "OnHit" {
        effect: Effect<String>,
    } optional {
        resist: Option<Attribute>,
    }
}
