//! The weapons, armour, powers and items that every scenario knows by name.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{
    file::{ItemFile, PowerFile, WeaponFile},
    parse,
};
use crate::{
    language::{Gender, fold, meant},
    rules::{Attribute, Attributes, Score, WeaponLook},
};

/// The name of the one kind of shield.
pub const SHIELD: &str = "Shield";

/// How a weapon is drawn if neither the file nor the armoury says.
pub fn default_look(name: &str, natural: bool, ranged: bool) -> WeaponLook {
    match (natural, ranged) {
        (true, _) => natural_look(name).unwrap_or(WeaponLook::Fist),
        (false, true) => WeaponLook::Bow,
        (false, false) => WeaponLook::Sword,
    }
}

/// What a name says of a natural weapon, by any of its words.
pub fn natural_look(name: &str) -> Option<WeaponLook> {
    const LOOKS: [WeaponLook; 4] =
        [WeaponLook::Claws, WeaponLook::Bite, WeaponLook::Horns, WeaponLook::Sting];
    name.split(|c: char| !c.is_alphabetic()).find_map(|word| meant(word, LOOKS, Into::into))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    pub name: String,
    pub ip: i32,
    pub dex: i32,
    pub agi: i32,
}

impl Armor {
    /// Applies the armour's penalties to its wearer's attributes.
    pub fn apply_penalties(&self, mut attributes: Attributes) -> Attributes {
        for (attribute, penalty) in [(Attribute::Dex, self.dex), (Attribute::Agi, self.agi)] {
            attributes.0[attribute as usize] = Score((attributes[attribute].0 + penalty).max(0));
        }
        attributes
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armoury {
    pub weapons: Vec<WeaponFile>,
    pub armor: Vec<Armor>,
    pub powers: Vec<PowerFile>,
    pub items: Vec<ItemFile>,
    plain_items: Vec<String>,
    /// For each English name: the Portuguese one, and then any other spellings.
    names: HashMap<String, Vec<String>>,
    /// From every folded spelling to the English name.
    #[serde(skip)]
    english: HashMap<String, String>,
}

pub static ARMOURY: LazyLock<Armoury> = LazyLock::new(|| {
    let parsed = parse::options().from_str(include_str!("../../assets/armoury.ron"));
    let mut armoury: Armoury = parsed.expect("the built-in armoury parses");
    for (english, others) in &armoury.names {
        for spelling in others.iter().chain([english]) {
            armoury.english.insert(fold(spelling), english.clone());
        }
    }
    armoury
});

impl Armoury {
    /// The English name for any spelling that the armoury knows.
    pub fn english(&self, spelling: &str) -> Option<&str> {
        self.english.get(&fold(spelling)).map(String::as_str)
    }

    pub fn portuguese(&self, english: &str) -> Option<&str> {
        self.names.get(english)?.first().map(String::as_str)
    }

    /// A name in both languages, for suggestions.
    pub fn spellings<'a>(&'a self, english: &'a str) -> impl Iterator<Item = &'a str> {
        [english].into_iter().chain(self.portuguese(english).filter(|&other| other != english))
    }

    pub fn weapon(&self, spelling: &str) -> Option<&WeaponFile> {
        let name = self.english(spelling)?;
        self.weapons.iter().find(|weapon| weapon.name == name)
    }

    /// A thing that does nothing, and that needs no definition to be carried.
    pub fn plain_item(&self, spelling: &str) -> Option<&str> {
        self.plain_items.iter().map(String::as_str).find(|known| fold(known) == fold(spelling))
    }

    pub fn gender(&self, english: &str) -> Option<Gender> {
        let weapons = self.weapons.iter().map(|weapon| (weapon.name.as_str(), weapon.gender));
        let items = self.items.iter().map(|item| (item.name.as_str(), item.gender));
        let mut things = weapons.chain(items).chain([(SHIELD, Some(Gender::Masculine))]);
        things.find(|&(name, _)| name == english)?.1
    }

    pub fn armor(&self, spelling: &str) -> Option<&Armor> {
        let name = self.english(spelling)?;
        self.armor.iter().find(|armor| armor.name == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_has_a_portuguese_name_that_leads_back_to_it() {
        let weapons = ARMOURY.weapons.iter().map(|entry| &entry.name);
        let armor = ARMOURY.armor.iter().map(|entry| &entry.name);
        let powers = ARMOURY.powers.iter().map(|entry| &entry.name);
        let items = ARMOURY.items.iter().map(|entry| &entry.name);
        for name in weapons.chain(armor).chain(powers).chain(items) {
            let portuguese = ARMOURY.portuguese(name).expect(name);
            assert_eq!(ARMOURY.english(portuguese), Some(name.as_str()));
        }
    }

    #[test]
    fn every_thing_has_a_gender() {
        assert!(ARMOURY.weapons.iter().all(|weapon| weapon.gender.is_some()));
        assert!(ARMOURY.items.iter().all(|item| item.gender.is_some()));
    }

    #[test]
    fn case_accents_and_spacing_do_not_matter() {
        assert_eq!(ARMOURY.english("ESPADA LONGA"), Some("Long sword"));
        assert_eq!(ARMOURY.english("lanca"), Some("Spear"));
        assert_eq!(ARMOURY.english("longsword"), Some("Long sword"));
    }
}
