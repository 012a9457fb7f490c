//! An imported fighter's weapons: the printed values, and defaults for the missing ones.

use super::{
    Quote, Remark,
    builder::{FighterBuilder, check_limit},
    entry::WeaponOrSkill,
    equipment::singular,
    traits::PrintedPoison,
    usage::{DamageForm, Usage},
    vocabulary::{is_among, is_connective},
    weapon_names::{is_a_bow, is_group, is_natural, usual_range},
};
use crate::{
    language::fold,
    rules::{
        Attributes, Dice, DiceError, Effect, Hp, Round, Score, WeaponLook, damage::DamageKind,
    },
    scenario::{
        Fault, Limit,
        armoury::{ARMOURY, natural_look},
        file::{DEFAULT_ATTRIBUTE, OnHitFile, WeaponFile},
    },
};

/// For a weapon that neither the text nor the armoury gives damage to.
const GUESSED_DAMAGE: Dice = Dice::new(1, 6);
const GUESSED_THROW: (i64, i64) = (10, 20);
const GUESSED_POISON: Dice = Dice::new(1, 3);
const MOST_COPIES: i64 = 10;

/// What belongs to a weapon that may be printed further on.
#[derive(Default)]
pub struct PendingGear {
    /// Each count, and whether it is of arrows.
    pub ammo: Vec<(i64, bool, Quote)>,
    /// The keys of the weapons that it has a skill at throwing.
    pub thrown: Vec<String>,
    pub shield: bool,
    /// How many there are of each weapon, by its key.
    counts: Vec<(String, i64)>,
    /// The index of the weapon that was named last.
    latest: Option<usize>,
}

/// The same for every spelling and number of a weapon's name.
fn key(name: &str) -> String {
    let one = singular(name);
    fold(ARMOURY.english(name).or(ARMOURY.english(&one)).unwrap_or(&one))
}

/// The key of the weapon in a skill such as "Arremesso de Adaga".
pub fn thrown_weapon(skill: &str) -> Option<String> {
    let (first, rest) = skill.split_once(' ')?;
    let weapon = rest
        .split_once(' ')
        .filter(|(word, _)| is_connective(word))
        .map_or(rest, |(_, weapon)| weapon);
    is_among(first, "arremesso,arremessar,throw").then(|| key(weapon))
}

impl FighterBuilder {
    /// Adds a weapon, or merges it with an earlier one of the same name. Some blocks give a
    /// weapon's values among the skills, and its damage further down.
    pub fn add_weapon(&mut self, named: &WeaponOrSkill, quote: Quote) -> Result<(), Fault> {
        let WeaponOrSkill { name, usage, count, .. } = named;
        let printed = self.printed(name, usage, &quote)?;
        if *count > 1 {
            self.pending.counts.push((key(name), MOST_COPIES.min(*count)));
            self.remarks.extend(
                (*count > MOST_COPIES).then(|| Remark::GuessedValue(quote.clone(), MOST_COPIES)),
            );
        }
        let weapons = &mut self.fighter.weapons;
        let index = *self.weapons.entry(key(name)).or_insert(weapons.len());
        self.pending.latest = Some(index);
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
            merge(&mut known.thrown, printed.thrown),
            merge(&mut known.kind, printed.kind),
        ];
        if clashes.contains(&true) {
            self.remarks.push(Remark::Repeated(quote));
        }
        Ok(())
    }

    fn printed(&mut self, name: &str, usage: &Usage, quote: &Quote) -> Result<WeaponFile, Fault> {
        let mut weapon = WeaponFile {
            name: crate::language::capitalised(name),
            natural: is_natural(name),
            kind: usage.kind,
            ..WeaponFile::default()
        };
        weapon.attack = usage.attack.map(|amount| self.skill(amount, quote)).transpose()?;
        weapon.defense = usage.defense.map(|amount| self.skill(amount, quote)).transpose()?;
        if let Some(damage) = &usage.damage {
            match damage.dice.parse::<Dice>() {
                Ok(dice) => {
                    weapon.damage = Some(dice.to_string());
                    weapon.strength = Some(damage.plus_strength);
                    self.remarks.extend(match damage.form {
                        DamageForm::Flat => Some(Remark::FlatDamage(quote.clone(), dice)),
                        DamageForm::Scanned => Some(Remark::ScannedDice(quote.clone(), dice)),
                        DamageForm::Dice => {
                            is_unlikely(dice).then(|| Remark::Unlikely(quote.clone()))
                        }
                    });
                }
                Err(error @ DiceError::TooLarge) => {
                    return Err(Fault::BadDice(damage.dice.trim_end_matches("+0").into(), error));
                }
                Err(DiceError::Malformed) => {
                    self.remarks.push(Remark::NotUnderstood(quote.clone()))
                }
            }
        }
        for (printed, field) in
            [(usage.range, &mut weapon.range), (usage.thrown, &mut weapon.thrown)]
        {
            let Some((normal, maximum)) = printed else { continue };
            if maximum.is_none() {
                self.remarks.push(Remark::GuessedRange(name.to_owned()));
            }
            *field = Some((normal, check_limit(Limit::Number, maximum.unwrap_or(normal))?));
        }
        // A dagger with a range is a dagger that can be thrown.
        if ARMOURY.weapon(name).is_some_and(|known| known.range.is_none()) {
            weapon.thrown = weapon.thrown.or(weapon.range.take());
        }
        Ok(weapon)
    }

    /// It belongs to the weapon just before it, or else to a sting or a bite if it has figures.
    pub fn add_poison(
        &mut self,
        poison: &PrintedPoison,
        quote: Quote,
        follows_a_weapon: bool,
    ) -> Result<(), Fault> {
        let weapons = &mut self.fighter.weapons;
        let venomous = || {
            weapons.iter().position(|it| {
                matches!(natural_look(&it.name), Some(WeaponLook::Sting | WeaponLook::Bite))
            })
        };
        let index = match (follows_a_weapon, poison.dice) {
            (true, _) => self.pending.latest,
            (false, Some(_)) => venomous().or(self.pending.latest),
            (false, None) => None,
        };
        let Some(weapon) =
            index.and_then(|index| weapons.get_mut(index)).filter(|it| it.on_hit.is_none())
        else {
            self.remarks.push(Remark::NoWeaponFor(quote));
            return Ok(());
        };
        let dice = poison.dice.unwrap_or(GUESSED_POISON);
        let rounds = check_limit(Limit::Rounds, poison.rounds.unwrap_or(1))? as i32;
        if poison.dice.is_none() || poison.rounds.is_none() {
            self.remarks.push(Remark::GuessedPoison(quote, dice, rounds));
        }
        let effect = Effect::Poison { dice: dice.to_string(), rounds: Round(rounds) };
        weapon.on_hit = Some(OnHitFile { effect, resist: poison.resist });
        Ok(())
    }

    pub fn finish_weapons(&mut self) {
        let Self { fighter, remarks, pending, .. } = self;
        if fighter.weapons.is_empty() && fighter.brawl.attack.is_none() {
            remarks.push(Remark::NoWeapons);
        }
        let strength = Attributes([Score(fighter.str.unwrap_or(DEFAULT_ATTRIBUTE) as i32); 8])
            .strength_bonus();
        for weapon in &mut fighter.weapons {
            if weapon.thrown.is_none() && pending.thrown.contains(&key(&weapon.name)) {
                weapon.thrown = Some(GUESSED_THROW);
                remarks.push(Remark::NoRange(
                    weapon.name.clone(),
                    GUESSED_THROW.0,
                    GUESSED_THROW.1,
                ));
            }
            complete(weapon, strength, remarks);
        }
        for (count, is_for_a_bow, quote) in pending.ammo.drain(..) {
            let unloaded =
                fighter.weapons.iter_mut().filter(|it| it.range.is_some() && it.ammo.is_none());
            match unloaded.min_by_key(|it| is_a_bow(&it.name) != is_for_a_bow) {
                Some(weapon) => weapon.ammo = Some(count),
                None => remarks.push(Remark::NoWeaponFor(quote)),
            }
        }
        // The first weapon is the one in hand, and a group is no weapon to hold.
        fighter.weapons.sort_by_key(|weapon| is_group(&weapon.name));
        let copies = |weapon: WeaponFile| {
            let count = pending
                .counts
                .iter()
                .find(|(counted, _)| *counted == key(&weapon.name) && !weapon.natural);
            std::iter::repeat_n(weapon, count.map_or(1, |&(_, count)| count as usize))
        };
        fighter.weapons =
            std::mem::take(&mut fighter.weapons).into_iter().flat_map(copies).collect();
    }
}

fn is_unlikely(dice: Dice) -> bool {
    dice.count > 12
        || dice.bonus.abs() > 30
        || ![1, 2, 3, 4, 6, 8, 10, 12, 20].contains(&dice.die.0)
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

fn complete(weapon: &mut WeaponFile, strength: Hp, remarks: &mut Vec<Remark>) {
    let known = ARMOURY.weapon(&weapon.name);
    let name = || weapon.name.clone();
    // Printed dice are final, unless they are the armoury's own in spite of a strength bonus.
    if known.is_some_and(|known| known.damage == weapon.damage && known.range.is_none())
        && strength != Hp::ZERO
    {
        weapon.strength = Some(true);
    }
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
        } else if let Some((normal, maximum)) = usual_range(&weapon.name) {
            weapon.range = Some((normal, maximum));
            remarks.push(Remark::NoRange(name(), normal, maximum));
        }
    }
    if known.is_none() && !weapon.natural && usual_range(&weapon.name).is_some() {
        weapon.kind = weapon.kind.or(Some(DamageKind::Ballistic));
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
