//! An imported fighter's weapons: the printed values, and defaults for the missing ones.

use super::{
    Quote, Remark,
    builder::{FighterBuilder, check_limit},
    usage::Usage,
    vocabulary::is_ranged_weapon,
};
use crate::{
    language::fold,
    rules::{Dice, DiceError},
    scenario::{Fault, Limit, armoury::ARMOURY, file::WeaponFile},
};

/// For a weapon that neither the text nor the armoury gives damage to.
const GUESSED_DAMAGE: Dice = Dice::new(1, 6);

impl FighterBuilder {
    /// Adds a weapon, or merges it with an earlier one of the same name. Some blocks give a
    /// weapon's values among the skills, and its damage further down.
    pub fn add_weapon(&mut self, name: &str, usage: &Usage, quote: Quote) -> Result<(), Fault> {
        let printed = self.printed(name, usage, &quote)?;
        let weapons = &mut self.fighter.weapons;
        let index = *self.weapons.entry(fold(name)).or_insert(weapons.len());
        let Some(known) = weapons.get_mut(index) else {
            weapons.push(printed);
            return Ok(());
        };
        let clashes = [
            merge(&mut known.attack, printed.attack),
            merge(&mut known.defense, printed.defense),
            merge(&mut known.damage, printed.damage),
            merge(&mut known.strength, printed.strength),
            merge(&mut known.range, printed.range),
        ];
        if clashes.contains(&true) {
            self.remarks.push(Remark::Repeated(quote));
        }
        Ok(())
    }

    fn printed(&mut self, name: &str, usage: &Usage, quote: &Quote) -> Result<WeaponFile, Fault> {
        let mut weapon = WeaponFile { name: name.to_owned(), ..WeaponFile::default() };
        weapon.attack = usage.attack.map(|amount| self.value(amount, quote)).transpose()?;
        weapon.defense = usage.defense.map(|amount| self.value(amount, quote)).transpose()?;
        if let Some(damage) = &usage.damage {
            match damage.dice.parse::<Dice>() {
                Ok(dice) => {
                    weapon.damage = Some(dice.to_string());
                    weapon.strength = Some(damage.plus_strength);
                }
                Err(error @ DiceError::TooLarge) => {
                    return Err(Fault::BadDice(damage.dice.trim_end_matches("+0").into(), error));
                }
                Err(DiceError::Malformed) => {
                    self.remarks.push(Remark::NotUnderstood(quote.clone()))
                }
            }
        }
        if let Some((normal, maximum)) = usage.range {
            if maximum.is_none() {
                self.remarks.push(Remark::GuessedRange(name.to_owned()));
            }
            weapon.range = Some((normal, check_limit(Limit::Number, maximum.unwrap_or(normal))?));
        }
        Ok(weapon)
    }

    pub fn finish_weapons(&mut self) {
        if self.fighter.weapons.is_empty() && self.fighter.brawl.attack.is_none() {
            self.remarks.push(Remark::NoWeapons);
        }
        for weapon in &mut self.fighter.weapons {
            complete(weapon, &mut self.remarks);
        }
    }
}

/// Sets `known` if it is empty. Returns true if it already holds a different value.
fn merge<T: PartialEq>(known: &mut Option<T>, new: Option<T>) -> bool {
    match (&known, new) {
        (Some(old), Some(new)) => *old != new,
        (Some(_), None) => false,
        (None, new) => {
            *known = new;
            false
        }
    }
}

fn complete(weapon: &mut WeaponFile, remarks: &mut Vec<Remark>) {
    let known = ARMOURY.weapon(&weapon.name);
    let name = || weapon.name.clone();
    if weapon.damage.is_none() {
        weapon.damage = known.map_or(Some(GUESSED_DAMAGE.to_string()), |it| it.damage.clone());
        remarks.push(match known {
            Some(_) => Remark::ArmouryDamage(name()),
            None => Remark::GuessedDamage(name(), GUESSED_DAMAGE),
        });
    }
    if weapon.range.is_none() {
        weapon.range = known.and_then(|known| known.range);
        if weapon.range.is_some() {
            remarks.push(Remark::ArmouryRange(name()));
        } else if weapon.name.split_whitespace().any(is_ranged_weapon) {
            remarks.push(Remark::NoRange(name()));
        }
    }
    if weapon.attack.is_none() {
        remarks.push(Remark::NoSkill(name()));
    } else if weapon.defense.is_none() {
        weapon.defense = Some(0);
        if weapon.range.is_none() {
            remarks.push(Remark::NoDefense(name()));
        }
    }
}
