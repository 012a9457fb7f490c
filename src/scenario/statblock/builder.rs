//! Builds one fighter from its block, with a remark for everything skipped, guessed or defaulted.

use std::collections::{HashMap, HashSet};

use strum::IntoEnumIterator;

use super::{
    ImportError, Imported, Quote, Remark,
    blocks::StatBlock,
    entry::{EntryKind, WeaponOrSkill},
    markup::tidy,
    numbers::{Amount, Interpretation},
    vocabulary::{BuiltInSkill, StatField, is_connective},
};
use crate::{
    language::fold,
    rules::Attribute,
    scenario::{Fault, Limit, armoury::ARMOURY, file::FighterFile},
};

/// A `FighterFile` being filled in, with what is needed to notice repeated values.
#[derive(Default)]
pub struct FighterBuilder {
    pub fighter: FighterFile,
    pub remarks: Vec<Remark>,
    /// The stats that the block has given so far.
    given: Vec<(StatField, i64)>,
    /// The folded names of the skills given so far.
    skills: HashSet<String>,
    /// Each weapon's index in the fighter's list, by folded name.
    pub weapons: HashMap<String, usize>,
}

pub fn build(block: &StatBlock) -> Result<Imported, ImportError> {
    let mut builder = FighterBuilder::default();
    let title = block.title();
    for (index, entry) in block.entries.iter().enumerate() {
        let quote = || entry.quote(block.text);
        let added = match (&entry.kind, title) {
            (_, Some((at, in_doubt))) if at == index => {
                if in_doubt {
                    builder.remarks.push(Remark::GuessedName(quote()));
                }
                builder.set_name(block.text_of(index), entry.line)
            }
            (EntryKind::Stat(stat, amount), _) => builder.add_stat(*stat, *amount, quote()),
            (EntryKind::WeaponOrSkill(named), _) => builder.add_weapon_or_skill(named, quote()),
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
    Ok(builder.finish())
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
        check_name_length(&self.fighter.name)
    }

    /// An amount's value, with a remark if it is not simply what was printed.
    pub fn value(&mut self, amount: Amount, quote: &Quote) -> Result<i64, Fault> {
        let remark = match amount.interpretation {
            Interpretation::Exact => None,
            Interpretation::Middle => Some(Remark::Middle(quote.clone())),
            Interpretation::Guessed => Some(Remark::GuessedValue(quote.clone(), amount.value)),
            Interpretation::WithoutHeroic => Some(Remark::Heroic(quote.clone())),
        };
        if let Some(remark) = remark
            && self.remarks.last() != Some(&remark)
        {
            self.remarks.push(remark);
        }
        check_limit(Limit::Number, amount.value)
    }

    fn given(&self, stat: StatField) -> Option<i64> {
        self.given.iter().find(|(given, _)| *given == stat).map(|&(_, value)| value)
    }

    fn add_stat(&mut self, stat: StatField, amount: Amount, quote: Quote) -> Result<(), Fault> {
        if stat == StatField::Attacks {
            check_limit(Limit::Attacks, amount.value)?;
        }
        match self.given(stat) {
            Some(known) if known == amount.value => {}
            Some(_) => self.remarks.push(Remark::Repeated(quote)),
            None if stat == StatField::Heroic => self.remarks.push(Remark::Heroic(quote)),
            None if amount.value == 0 && matches!(stat, StatField::Hp | StatField::Attacks) => {
                self.remarks.push(Remark::Unused(quote));
            }
            None => {
                let value = self.value(amount, &quote)?;
                self.given.push((stat, value));
                self.store(stat, value);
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
            StatField::Heroic => {}
        }
    }

    fn add_weapon_or_skill(&mut self, named: &WeaponOrSkill, quote: Quote) -> Result<(), Fault> {
        let WeaponOrSkill { name, built_in, usage } = named;
        check_name_length(name)?;
        self.remarks.extend(usage.aside.clone().map(Remark::NotUnderstood));
        if built_in.is_none() && (usage.is_weapon_like() || ARMOURY.weapon(name).is_some()) {
            return self.add_weapon(name, usage, quote);
        }
        let mut value =
            |amount: Option<Amount>| amount.map(|it| self.value(it, &quote)).transpose();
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
        self.finish_weapons();
        let wanted = Attribute::iter().map(StatField::Attribute);
        let wanted = wanted.chain([StatField::Hp, StatField::Ip, StatField::Attacks]);
        let missing: Vec<_> = wanted.filter(|&stat| self.given(stat).is_none()).collect();
        if !missing.is_empty() {
            self.remarks.push(Remark::Defaults(missing));
        }
        Imported { fighter: self.fighter, remarks: self.remarks }
    }
}
