//! Builds one fighter from its block, with a remark for everything skipped, guessed or defaulted.

use std::collections::{HashMap, HashSet};

use strum::IntoEnumIterator;

use super::{
    ImportError, Imported, Quote, Remark,
    blocks::{StatBlock, without_count},
    cursor::Cursor,
    entry::{Entry, EntryKind, WeaponOrSkill},
    equipment::Equipment,
    markup::tidy,
    numbers::{Amount, Interpretation},
    protection::{self, PrintedProtection},
    traits::Trait,
    vocabulary::{BuiltInSkill, StatField, is_connective},
    weapons::{PendingGear, thrown_weapon},
};
use crate::{
    language::fold,
    rules::{Attribute, damage::DamageKind},
    scenario::{
        Fault, Limit,
        armoury::{ARMOURY, SHIELD},
        file::{DEFAULT_ATTRIBUTE, FighterFile},
    },
};

/// A `FighterFile` being filled in, with what is needed to notice repeated values.
#[derive(Default)]
pub struct FighterBuilder {
    pub fighter: FighterFile,
    pub remarks: Vec<Remark>,
    /// The stats that the block has given so far.
    given: Vec<(StatField, Amount, Quote)>,
    by_kind: Vec<(DamageKind, i64)>,
    pub pending: PendingGear,
    /// The folded names of the skills given so far.
    skills: HashSet<String>,
    /// Each weapon's index in the fighter's list, by folded name.
    pub weapons: HashMap<String, usize>,
}

/// The fighter, and how many of it the block stands for.
pub fn build(block: &StatBlock) -> Result<(Imported, usize), ImportError> {
    let mut builder = FighterBuilder::default();
    let mut copies = 1;
    let title = block.title();
    for (index, entry) in block.entries.iter().enumerate() {
        let quote = || entry.quote(block.text);
        let added = match (&entry.kind, title) {
            (_, Some((at, in_doubt))) if at == index => {
                if in_doubt {
                    builder.remarks.push(Remark::GuessedName(quote()));
                }
                let (name, count) = without_count(block.text_of(index));
                copies = count.unwrap_or(1).max(1);
                builder.set_name(name, entry.line)
            }
            (EntryKind::Stat(stat, amount), _) => builder.add_stat(*stat, *amount, quote()),
            (EntryKind::WeaponOrSkill(named), _) => builder.add_weapon_or_skill(named, quote()),
            (EntryKind::Protection(values), _) => builder.add_protection(values, &quote()),
            (EntryKind::Equipment(equipment), _) => builder.add_equipment(equipment, quote()),
            (EntryKind::Trait(found), _) => {
                let mut before =
                    block.entries[..index].iter().rev().take(2).filter(|it| it.line == entry.line);
                builder.add_trait(found, quote(), before.any(Entry::deals_damage))
            }
            (EntryKind::BlindFighting, _) => {
                builder.fighter.blind_fighting = true;
                Ok(())
            }
            (EntryKind::Name | EntryKind::Heading | EntryKind::Prose, _) => {
                builder.remarks.extend(entry.not_understood(block.text));
                Ok(())
            }
        };
        added.map_err(|fault| ImportError { line: entry.line, fault })?;
    }
    Ok((builder.finish(), copies))
}

pub fn check_limit(limit: Limit, value: i64) -> Result<i64, Fault> {
    if value > limit.max() as i64 { Err(Fault::OverLimit(limit)) } else { Ok(value) }
}

fn check_name_length(name: &str) -> Result<(), Fault> {
    check_limit(Limit::NameLength, name.chars().count() as i64).map(drop)
}

impl FighterBuilder {
    /// Sets the name from a title: up to its first comma, without a trailing connective or
    /// punctuation.
    fn set_name(&mut self, title: &str, line: usize) -> Result<(), Fault> {
        let outside_brackets = |(name, _): &(&str, &str)| !name.contains('(');
        let (name, rest) = title.split_once(',').filter(outside_brackets).unwrap_or((title, ""));
        if rest.contains(char::is_alphanumeric) {
            self.remarks.push(Remark::NotUnderstood(Quote::new(line, rest)));
        }
        let name: String = tidy(name).collect();
        let is_trailing_connective =
            |&(_, last): &(&str, &str)| last.starts_with(char::is_lowercase) && is_connective(last);
        let name = name
            .rsplit_once(' ')
            .filter(is_trailing_connective)
            .map_or(name.as_str(), |(rest, _)| rest);
        name.trim_end_matches([' ', '.', ':', ';', '-']).clone_into(&mut self.fighter.name);
        let mut traits = Cursor::new(name).traits_in_name();
        self.fighter.lifeless |= traits.any(|it| matches!(it, Trait::Lifeless));
        check_name_length(&self.fighter.name)
    }

    /// An amount's value, with a remark if it is not simply what was printed.
    pub fn value(&mut self, amount: Amount, quote: &Quote) -> Result<i64, Fault> {
        let remark = match amount.interpretation {
            Interpretation::Exact => None,
            Interpretation::Middle => Some(Remark::Middle(quote.clone())),
            Interpretation::Guessed | Interpretation::Mentioned => {
                Some(Remark::GuessedValue(quote.clone(), amount.value))
            }
            Interpretation::Mean => Some(Remark::Mean(quote.clone(), amount.value)),
        };
        if let Some(remark) = remark
            && self.remarks.last() != Some(&remark)
        {
            self.remarks.push(remark);
        }
        check_limit(Limit::Number, amount.value)
    }

    /// A skill's value, with a remark if it is too high to be likely.
    pub fn skill(&mut self, amount: Amount, quote: &Quote) -> Result<i64, Fault> {
        const LIKELY: i64 = 200;
        self.remarks.extend((amount.value > LIKELY).then(|| Remark::Unlikely(quote.clone())));
        self.value(amount, quote)
    }

    fn given(&self, stat: StatField) -> Option<i64> {
        self.given.iter().find(|(given, ..)| *given == stat).map(|(_, amount, _)| amount.value)
    }

    fn add_stat(&mut self, stat: StatField, amount: Amount, quote: Quote) -> Result<(), Fault> {
        let is_mentioned = |amount: &Amount| amount.interpretation == Interpretation::Mentioned;
        if let Some(index) = self.given.iter().position(|(given, old, _)| {
            *given == stat && is_mentioned(old) && !is_mentioned(&amount)
        }) {
            let (_, old, mention) = self.given.remove(index);
            self.remarks
                .retain(|remark| *remark != Remark::GuessedValue(mention.clone(), old.value));
            self.remarks.push(Remark::NotUnderstood(mention));
        }
        if stat == StatField::Attacks {
            check_limit(Limit::Attacks, amount.value)?;
        }
        match self.given(stat) {
            Some(known) if known == amount.value => {}
            Some(_) => self.remarks.push(Remark::Repeated(quote)),
            None if amount.value == 0 && matches!(stat, StatField::Hp | StatField::Attacks) => {
                self.remarks.push(Remark::Unused(quote));
            }
            None => {
                let value = self.value(amount, &quote)?;
                if value > stat.most_likely() {
                    self.remarks.push(Remark::Unlikely(quote.clone()));
                }
                self.store(stat, value);
                self.given.push((stat, amount, quote.clone()));
                if let Some((stat, value)) = amount.implied {
                    self.add_stat(stat, Amount::exact(value), quote)?;
                }
            }
        }
        Ok(())
    }

    fn store(&mut self, stat: StatField, value: i64) {
        let fighter = &mut self.fighter;
        match stat {
            StatField::Attribute(attribute) => *fighter.attribute_mut(attribute) = Some(value),
            StatField::Hp => fighter.hp = Some(value),
            StatField::Ip => fighter.ip = Some(value),
            StatField::Attacks => fighter.attacks = Some(value),
            StatField::Level => fighter.level = Some(value),
            StatField::Magic => fighter.magic = value,
            StatField::Faith => fighter.faith = value,
            StatField::Heroic => fighter.heroic = value,
            StatField::Wounds => fighter.wounds = value,
            // It becomes wounds once the maximum is known.
            StatField::CurrentHp => {}
        }
    }

    fn add_protection(&mut self, values: &PrintedProtection, quote: &Quote) -> Result<(), Fault> {
        for &(kind, value) in values {
            match kind {
                None => self.add_stat(StatField::Ip, Amount::exact(value), quote.clone())?,
                Some(kind) if !kind.can_be_warded() => {
                    self.remarks.push(Remark::Unused(quote.clone()))
                }
                Some(kind) if self.by_kind.iter().any(|&(known, _)| known == kind) => {
                    self.remarks.push(Remark::Repeated(quote.clone()))
                }
                Some(kind) => self.by_kind.push((kind, check_limit(Limit::Number, value)?)),
            }
        }
        Ok(())
    }

    fn add_trait(
        &mut self,
        found: &Trait,
        quote: Quote,
        follows_a_weapon: bool,
    ) -> Result<(), Fault> {
        match found {
            Trait::Gender(gender) => self.fighter.gender = self.fighter.gender.or(Some(*gender)),
            Trait::Regenerates(amount) => self.fighter.regenerates = self.value(*amount, &quote)?,
            Trait::Immune(immunities) => {
                for &immunity in immunities {
                    if !self.fighter.immune.contains(&immunity) {
                        self.fighter.immune.push(immunity);
                    }
                }
            }
            Trait::Lifeless => self.fighter.lifeless = true,
            Trait::Flies => self.fighter.flies = true,
            Trait::Poison(poison) => self.add_poison(poison, quote, follows_a_weapon)?,
        }
        Ok(())
    }

    fn add_equipment(&mut self, equipment: &Equipment, quote: Quote) -> Result<(), Fault> {
        /// More of one item than this are surely not for a fight.
        const MOST_ITEMS: i64 = 20;
        match *equipment {
            Equipment::Armor(name) => match &self.fighter.armor {
                Some(worn) if worn == name => {}
                Some(_) => self.remarks.push(Remark::Repeated(quote)),
                None => {
                    self.fighter.armor = Some(name.to_owned());
                    self.remarks.push(Remark::Armor(quote));
                }
            },
            Equipment::Item { name, count } => {
                self.remarks.extend(
                    (count > MOST_ITEMS).then_some(Remark::GuessedValue(quote, MOST_ITEMS)),
                );
                self.fighter.items.extend((0..count.min(MOST_ITEMS)).map(|_| name.to_owned()));
            }
            Equipment::Ammo { count, is_for_a_bow } => {
                self.pending.ammo.push((check_limit(Limit::Number, count)?, is_for_a_bow, quote))
            }
            Equipment::Shield => self.pending.shield = true,
        }
        Ok(())
    }

    fn add_weapon_or_skill(&mut self, named: &WeaponOrSkill, quote: Quote) -> Result<(), Fault> {
        let WeaponOrSkill { name, built_in, usage, .. } = named;
        check_name_length(name)?;
        self.remarks.extend(usage.aside.clone().map(Remark::NotUnderstood));
        if let Some(weapon) = thrown_weapon(name) {
            self.pending.thrown.push(weapon);
            self.remarks.push(Remark::ThrowingSkill(quote));
            return Ok(());
        }
        if built_in.is_none()
            && (named.is_weapon || usage.is_weapon_like() || ARMOURY.weapon(name).is_some())
        {
            return self.add_weapon(named, quote);
        }
        let mut value =
            |amount: Option<Amount>| amount.map(|it| self.skill(it, &quote)).transpose();
        let (first, second) = (value(usage.attack)?, value(usage.defense)?);
        let is_new = match *built_in {
            Some(built_in) => self.add_built_in_skill(built_in, first, second, &quote),
            None if self.skills.insert(fold(name)) => {
                if let Some(value) = first {
                    self.fighter.skills.push((name.clone(), value));
                }
                true
            }
            None => false,
        };
        if !is_new {
            self.remarks.push(Remark::Repeated(quote));
        } else if usage.damage.is_some() || usage.range.is_some() {
            self.remarks.push(Remark::OwnDamage(quote));
        }
        Ok(())
    }

    /// Sets a built-in skill. Returns false if the fighter has it already.
    fn add_built_in_skill(
        &mut self,
        built_in: BuiltInSkill,
        first: Option<i64>,
        second: Option<i64>,
        quote: &Quote,
    ) -> bool {
        let fighter = &mut self.fighter;
        let field = match built_in {
            BuiltInSkill::Dodge => &mut fighter.dodge,
            BuiltInSkill::Shield => &mut fighter.shield,
            BuiltInSkill::FirstAid => &mut fighter.first_aid,
            BuiltInSkill::Brawl => &mut fighter.brawl.attack,
        };
        if field.is_some() {
            return false;
        }
        match (built_in, first, second) {
            (BuiltInSkill::Brawl, ..) => {
                *field = first;
                fighter.brawl.defense = second;
                if second.is_none() {
                    self.remarks.push(Remark::NoBrawlDefense(quote.clone()));
                }
            }
            (_, Some(1..), Some(defense @ 1..)) => {
                *field = second;
                self.remarks.push(Remark::GuessedValue(quote.clone(), defense));
            }
            // Books print these as a pair with one half zero, and not always the same half.
            _ => *field = first.max(second),
        }
        true
    }

    fn finish(mut self) -> Imported {
        protection::store(&self.by_kind, &mut self.fighter);
        if let Some(left) = self.given(StatField::CurrentHp) {
            let maximum = *self.fighter.hp.get_or_insert(left.max(1));
            self.fighter.wounds = (maximum - left).max(0);
        }
        if self.pending.shield && self.fighter.shield.is_none() {
            self.fighter.shield = Some(self.fighter.dex.unwrap_or(DEFAULT_ATTRIBUTE));
            self.remarks.push(Remark::NoSkill(SHIELD.to_owned()));
        }
        self.finish_weapons();
        let has_ip = self.fighter.ip.is_some() || self.fighter.armor.is_some();
        let wanted = Attribute::iter().map(StatField::Attribute);
        let wanted = wanted.chain([StatField::Hp, StatField::Ip, StatField::Attacks]);
        let missing: Vec<_> = wanted
            .filter(|&stat| self.given(stat).is_none() && !(stat == StatField::Ip && has_ip))
            .collect();
        if !missing.is_empty() {
            self.remarks.push(Remark::Defaults(missing));
        }
        Imported { fighter: self.fighter, remarks: self.remarks }
    }
}
